package chesspath.adapters.file.text;

import chesspath.application.port.BadInput;
import chesspath.application.port.Lines;
import chesspath.application.port.QueryReader;
import chesspath.application.port.QuerySink;
import chesspath.domain.Blanks;
import chesspath.domain.Messages;
import chesspath.domain.Packed;
import chesspath.domain.SquareScanner;
import java.io.IOException;
import java.io.InputStream;

/** Reads a file that holds two squares in all, on one line or two. */
final class OneQueryReader implements QueryReader {
  private final Lines lines;

  OneQueryReader(InputStream in) {
    lines = new Lines(in);
  }

  @Override
  public boolean next(QuerySink sink) throws IOException {
    SquareScanner scanner = new SquareScanner();
    long[] squares = new long[2];
    int count = 0;
    long firstLine = 1;
    boolean lettered = true;
    while (lines.next()) {
      String error = PairsReader.scan(lines, scanner);
      if (error != null) {
        throw new BadInput(lines.number(), error);
      }
      if (count + scanner.count() > 2) {
        throw new BadInput(
            lines.number(),
            Messages.quote(Blanks.strip(lines.text()))
                + " makes more than two squares; the file holds one query, and --format pairs reads many");
      }
      for (int i = 0; i < scanner.count(); i++) {
        firstLine = count == 0 ? lines.number() : firstLine;
        squares[count++] = scanner.square(i);
      }
      lettered &= scanner.wasLettered();
    }
    if (count < 2) {
      String found = count == 0 ? "no square" : "only '" + Packed.unpack(squares[0]) + "'";
      throw new BadInput(firstLine, "found " + found + "; expected two squares, one a line");
    }
    sink.add(firstLine, squares[0], squares[1], lettered);
    return false;
  }
}
