package chesspath.contract;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Lines;
import chesspath.application.port.Overrides;
import chesspath.application.port.Query;
import chesspath.application.port.QueryReader;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Blanks;
import chesspath.domain.Board;
import chesspath.domain.Packed;
import chesspath.domain.Square;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** For tests: a line is "FROM TO", with an optional piece and id after it. */
public final class SimpleFormat implements InputFormat, CaseWriter {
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
            Packed.of(Square.parse(words.get(0))),
            Packed.of(Square.parse(words.get(1))),
            !words.get(1).contains(","));
      } else {
        Overrides piece = new Overrides(words.get(2), null, null, null, null);
        sink.add(
            new Query(
                lines.number(),
                words.size() > 3 ? words.get(3) : null,
                words.get(0),
                words.get(1),
                words.get(2).equals("-") ? Overrides.NONE : piece));
      }
      return true;
    };
  }

  @Override
  public Optional<CaseWriter> caseWriter() {
    return Optional.of(this);
  }

  @Override
  public void write(List<Case> cases, Board board, TextBuffer out) {
    cases.forEach(query -> out.add(query.from(), board).add(' ').add(query.to(), board).add('\n'));
  }
}
