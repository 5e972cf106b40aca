package chesspath.adapters.file.text;

import chesspath.application.port.BadInput;
import chesspath.application.port.Lines;
import chesspath.application.port.Origin;
import chesspath.application.port.Overrides;
import chesspath.application.port.Query;
import chesspath.application.port.QueryReader;
import chesspath.application.port.QuerySink;
import chesspath.domain.Messages;
import chesspath.domain.notation.Blanks;
import chesspath.domain.notation.SquareScanner;
import chesspath.domain.notation.WrittenSquare;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Reads a file that holds two squares in all, on one line or two. */
final class OneQueryReader implements QueryReader {
  private final Lines lines;

  OneQueryReader(InputStream in) {
    lines = new Lines(in);
  }

  @Override
  public boolean next(QuerySink sink) throws IOException {
    SquareScanner scanner = new SquareScanner();
    List<WrittenSquare> written = new ArrayList<>();
    long firstLine = 1;
    while (lines.next()) {
      String error = SquareLines.scan(lines, scanner);
      if (error != null) {
        throw new BadInput(lines.number(), error);
      }
      firstLine = written.isEmpty() && scanner.count() > 0 ? lines.number() : firstLine;
      written.addAll(scanner.squares());
      if (written.size()
          > (written.isEmpty() || written.get(0) instanceof WrittenSquare.Index ? 4 : 2)) {
        throw new BadInput(
            lines.number(),
            Messages.quote(Blanks.strip(lines.text()))
                + " makes more than two squares; the file holds one query, and --format pairs reads many");
      }
    }
    List<WrittenSquare> squares = WrittenSquare.pairUp(written);
    if (squares.size() != 2) {
      throw new BadInput(
          firstLine,
          "found " + Messages.count(squares.size(), "square") + "; expected two, one a line");
    }
    sink.add(
        new Query(new Origin(firstLine, null), squares.get(0), squares.get(1), Overrides.NONE));
    return false;
  }
}
