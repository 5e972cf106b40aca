package example;

import chesspath.application.port.BadInput;
import chesspath.application.port.CaseLimits;
import chesspath.application.port.CaseWriter;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Layout;
import chesspath.application.port.Overrides;
import chesspath.application.port.Query;
import chesspath.application.port.QueryReader;
import chesspath.application.port.Range;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.Words;
import chesspath.domain.Board;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A grasshopper jumps like a knight across a meadow with rectangular ponds. A line has the meadow's
 * rows and columns, the start, the target, the number of ponds, and two corners of each pond.
 * Squares are a row and a column, from 1.
 */
public final class PondsFormat implements InputFormat, CaseWriter {
  private static final int MAX_NUMBER = 1000;

  @Override
  public String name() {
    return "ponds";
  }

  @Override
  public String description() {
    return "a grasshopper among rectangular ponds, one meadow a line";
  }

  /** Tells what the numbers of a square mean, so that messages name squares as the input does. */
  @Override
  public Coordinates coordinates() {
    return Coordinates.RC1;
  }

  @Override
  public QueryReader open(InputStream in) {
    Words words = new Words(in);
    return sink -> {
      if (words.peek() == null) {
        return false;
      }
      long line = words.line();
      int rows = number(words, 1);
      int columns = number(words, 1);
      String from = number(words, 1) + "," + number(words, 1);
      String to = number(words, 1) + "," + number(words, 1);
      sink.add(new Query(line, null, from, to, Overrides.ofBoard(meadow(words, rows, columns))));
      return true;
    };
  }

  private record Pond(int top, int left, int bottom, int right) {
    boolean covers(int row, int column) {
      return row >= top && row <= bottom && column >= left && column <= right;
    }
  }

  private static Board meadow(Words words, int rows, int columns) throws IOException {
    List<Pond> ponds = new ArrayList<>();
    for (int left = number(words, 0); left > 0; left--) {
      ponds.add(new Pond(number(words, 1), number(words, 1), number(words, 1), number(words, 1)));
    }
    return Board.of(
        columns,
        rows,
        square -> ponds.stream().anyMatch(pond -> pond.covers(rows - square.y(), square.x() + 1)));
  }

  private static int number(Words words, int least) throws IOException {
    String word = words.next();
    int number = word != null && word.matches("\\d{1,9}") ? Integer.parseInt(word) : -1;
    if (number < least || number > MAX_NUMBER) {
      throw new BadInput(words.line(), "expected a number from " + least + " to " + MAX_NUMBER);
    }
    return number;
  }

  @Override
  public Layout layout() {
    return new PondsLayout();
  }

  @Override
  public Optional<CaseWriter> caseWriter() {
    return Optional.of(this);
  }

  /** Tells stress and generate what to vary: the cases in a file, the sides and the walls. */
  @Override
  public CaseLimits limits() {
    Range side = new Range(1, 100);
    return CaseLimits.of(
        new Range(1, 50),
        new CaseLimits.Sizes(side, side, false, 10_000),
        new Range(0, MAX_NUMBER));
  }

  /** Writes each wall as a pond of one square. */
  @Override
  public void write(List<Case> cases, TextBuffer out) {
    for (Case query : cases) {
      SquareNames names = query.names();
      List<Square> ponds = names.board().walls();
      out.add(names.board().height()).add(' ').add(names.board().width());
      addSquare(query.from(), names, out);
      addSquare(query.to(), names, out);
      out.add(' ').add(ponds.size());
      for (Square pond : ponds) {
        addSquare(pond, names, out);
        addSquare(pond, names, out);
      }
      out.add('\n');
    }
  }

  private static void addSquare(Square square, SquareNames names, TextBuffer out) {
    out.add(' ').add(names.first(square)).add(' ').add(names.second(square));
  }
}
