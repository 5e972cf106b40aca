package chesspath.contract;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Layout;
import chesspath.application.port.Lines;
import chesspath.application.port.QueryBuilder;
import chesspath.application.port.QueryReader;
import chesspath.application.port.RecordField;
import chesspath.application.port.Referee;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.Words;
import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.notation.Blanks;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** For tests: a line is "FROM TO", with an optional piece and id after it. */
public final class SimpleFormat implements InputFormat, CaseWriter {
  /** The moves, or "error", and then any count and path. */
  public static final Layout LAYOUT =
      new Layout() {
        @Override
        public boolean hasOrigin() {
          return false;
        }

        @Override
        public void encodeAnswer(Result result, TextBuffer out) {
          out.add(result.error().isEmpty() ? "" + result.moves() : "error")
              .addDetails(result)
              .add('\n');
        }

        @Override
        public void read(Words output, Referee referee) throws IOException {
          referee.moves(output);
          referee.details(output);
        }
      };

  @Override
  public String name() {
    return "simple";
  }

  @Override
  public String description() {
    return "for tests";
  }

  @Override
  public QueryReader open(InputStream in) {
    Lines lines = new Lines(in);
    return sink -> {
      if (!lines.next()) {
        return false;
      }
      List<String> words = Blanks.words(lines.text());
      if (words.size() < 2) {
        sink.reject(lines.number(), null, "expected two squares, but found " + lines.text());
      } else if (words.size() == 2) {
        sink.add(
            lines.number(),
            PackedSquare.of(Square.parse(words.get(0))),
            PackedSquare.of(Square.parse(words.get(1))),
            !words.get(1).contains(","));
      } else {
        QueryBuilder query = new QueryBuilder();
        query.set(RecordField.FROM, words.get(0));
        query.set(RecordField.TO, words.get(1));
        if (!words.get(2).equals("-")) {
          query.set(RecordField.PIECE, words.get(2));
        }
        if (words.size() > 3) {
          query.set(RecordField.ID, words.get(3));
        }
        query.handOver(lines.number(), sink);
      }
      return true;
    };
  }

  @Override
  public Optional<CaseWriter> caseWriter() {
    return Optional.of(this);
  }

  @Override
  public void write(List<Case> cases, TextBuffer out) {
    cases.forEach(
        query ->
            out.add(query.from(), query.names()).add(' ').add(query.to(), query.names()).add('\n'));
  }
}
