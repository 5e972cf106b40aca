package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.BadInput;
import chesspath.application.port.Range;
import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.Square;
import chesspath.domain.notation.WrittenSquare;
import java.io.IOException;
import java.util.BitSet;

/** Reads the header or a case of an input, placeholder by placeholder. */
final class TemplateReader {
  private static final int MOST_LISTED_SQUARES = 1 << 21;
  private static final Template LINE_END = Template.literal("\n");

  private final ProblemFile problem;
  private final Cursor text;
  private final boolean exact;

  TemplateReader(ProblemFile problem, Cursor text, boolean exact) {
    this.problem = problem;
    this.text = text;
    this.exact = exact;
  }

  /** Throws {@link Cursor.Mismatch} or {@link BadInput} where the input does not fit. */
  void read(Template template, CaseValues values) throws IOException {
    for (int i = 0; i < template.parts().size(); i++) {
      Template.Part part = template.parts().get(i);
      String name = part.text();
      if (part.kind() != Template.Kind.PLACEHOLDER) {
        text.expect(part);
      } else if (name.equals("from") || name.equals("to")) {
        values.ends.put(name, limited(name, Squares.read(text, problem.coordinates(), part)));
      } else if (Placeholders.isEnd(name)) {
        values.endParts.put(
            name, limitedPart(name, Squares.readPart(text, problem.coordinates(), part)));
      } else if (name.equals("grid")) {
        readGrid(values);
      } else if (Placeholders.isSquares(name)) {
        if (readSquares(part, values) == 0 && i > 0) {
          text.skipEmptyList(template.parts().get(i + 1));
        }
      } else {
        values.numbers.put(name, limited(name, text.number(part)));
      }
    }
  }

  /** Throws {@link BadInput} if limits count, and a number is past its own. */
  long limited(String name, long number) throws BadInput {
    Range limit = exact ? problem.limits().get(name) : null;
    if (limit != null && !limit.contains(number)) {
      throw new BadInput(text.line(), name + " is " + number + ", outside its limits " + limit);
    }
    return number;
  }

  private WrittenSquare limited(String end, WrittenSquare square) throws BadInput {
    if (exact && square instanceof WrittenSquare.Pair pair) {
      limitedPart(end + ".1", String.valueOf(pair.first()));
      limitedPart(end + ".2", String.valueOf(pair.second()));
    } else if (square instanceof WrittenSquare.Index lone) {
      limited(end, lone.index());
    }
    return square;
  }

  private String limitedPart(String name, String part) throws BadInput {
    if (exact && !Character.isLetter(part.charAt(0))) {
      limited(name, limited(name.substring(0, name.indexOf('.')), Long.parseLong(part)));
    }
    return part;
  }

  /** Memory follows the squares that are there, and never their count. */
  private long readSquares(Template.Part part, CaseValues values) throws IOException {
    long count = values.numbers.getOrDefault(part.argument(), 1L);
    if (count < 0 || count > MOST_LISTED_SQUARES) {
      throw new BadInput(
          text.line(),
          part.argument()
              + " is "
              + count
              + "; expected from 0 to the limit of "
              + Messages.number(MOST_LISTED_SQUARES)
              + " for "
              + part);
    }
    Character enemy = Placeholders.ENEMIES.get(part.text());
    for (int i = 0; i < count; i++) {
      if (i > 0) {
        text.expect(problem.between().squares());
      }
      WrittenSquare square = Squares.read(text, problem.coordinates(), part);
      if (enemy == null) {
        values.walls.add(square);
      } else {
        values.enemies.add(new CaseValues.Enemy(square, enemy));
      }
    }
    return count;
  }

  private void readGrid(CaseValues values) throws IOException {
    long width = values.width(problem.board());
    long height = values.height(problem.board());
    if (Math.min(width, height) < 1
        || Math.max(width, height) > Board.MAX_SIDE
        || !Board.isDrawable(width, height)) {
      throw new BadInput(
          text.line(),
          "no {grid} can be "
              + width
              + "x"
              + height
              + "; its sides start at 1, and its area has a limit, that of 16,384 x 16,384");
    }
    BitSet walls = new BitSet();
    for (int row = 0; row < height; row++) {
      if (row > 0) {
        text.expect(LINE_END);
      }
      readRow((int) width, (int) height - 1 - row, row * (int) width, walls, values);
    }
    values.grid = Board.ofWalls((int) width, (int) height, walls);
    limited("walls", walls.cardinality());
  }

  private void readRow(int width, int y, int firstBit, BitSet walls, CaseValues values)
      throws IOException {
    boolean separated = !problem.between().grid().parts().isEmpty();
    long firstLine = text.nextLine();
    for (int x = 0; x < width; x++) {
      if (x > 0 && separated) {
        text.expect(problem.between().grid());
      }
      int sign = text.peekSign();
      String role = sign < 0 ? null : problem.legend().roleOf(sign);
      if (role == null) {
        throw text.mismatch("one of " + problem.legend() + " for {grid}");
      }
      text.skipSign(sign);
      switch (role) {
        case "open" -> {}
        case "wall" -> walls.set(firstBit + x);
        default -> mark(role, sign, new WrittenSquare.Fixed(new Square(x, y)), values);
      }
    }
    // Otherwise a short or a long row would shift all that follows.
    if (text.isInWord()
        && problem.legend().roleOf(requireNonNull(text.peek()).codePointAt(0)) != null) {
      throw new BadInput(
          firstLine, "this row of {grid} does not have " + Messages.count(width, "sign"));
    }
  }

  private static void mark(String role, int sign, WrittenSquare square, CaseValues values) {
    Character enemy = Placeholders.ENEMIES.get(role);
    if (enemy != null) {
      values.enemies.add(new CaseValues.Enemy(square, enemy));
    } else if (values.ends.put(role, square) != null) {
      values.fault = "the grid has more than one '" + Character.toString(sign) + "'";
    }
  }
}
