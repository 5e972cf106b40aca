package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.adapters.file.problem.template.Cursor;
import chesspath.adapters.file.problem.template.Template;
import chesspath.application.port.BadInput;
import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.Square;
import chesspath.domain.notation.WrittenSquare;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rows of a board in an input, from the top, as the signs of a legend. */
record GridPart(Legend legend, Template separator) implements InputPart {
  private static final Template LINE_END = Template.literal("\n");

  @Override
  public void read(Reading in) throws IOException {
    long width = in.values().width(in.problem().board());
    long height = in.values().height(in.problem().board());
    if (Math.min(width, height) < 1
        || Math.max(width, height) > Board.MAX_SIDE
        || !Board.isDrawable(width, height)) {
      throw new BadInput(
          in.text().line(),
          "no {grid} can be "
              + width
              + "x"
              + height
              + "; its sides start at 1, and its area has a limit, that of 16,384 x 16,384");
    }
    BitSet walls = new BitSet();
    for (int row = 0; row < height; row++) {
      if (row > 0) {
        in.text().expect(LINE_END);
      }
      readRow(
          in.text(), (int) width, (int) height - 1 - row, row * (int) width, walls, in.values());
    }
    in.values().setGrid(Board.ofWalls((int) width, (int) height, walls));
    in.limited("walls", walls.cardinality());
  }

  private void readRow(Cursor text, int width, int y, int firstBit, BitSet walls, CaseValues values)
      throws IOException {
    boolean separated = !separator.parts().isEmpty();
    long firstLine = text.nextLine();
    for (int x = 0; x < width; x++) {
      if (x > 0 && separated) {
        text.expect(separator);
      }
      int sign = text.peekSign();
      List<Role> roles = sign < 0 ? List.of() : legend.rolesOf(sign);
      if (roles.isEmpty()) {
        throw text.mismatch("one of " + legend + " for {grid}");
      }
      text.skipSign(sign);
      switch (roles.get(0).kind()) {
        case OPEN -> {}
        case WALL -> walls.set(firstBit + x);
        default -> mark(roles, sign, new WrittenSquare.Fixed(new Square(x, y)), values);
      }
    }
    // Otherwise a short or a long row would shift all that follows.
    if (text.isInWord() && !legend.rolesOf(requireNonNull(text.peek()).codePointAt(0)).isEmpty()) {
      throw new BadInput(
          firstLine, "this row of {grid} does not have " + Messages.count(width, "sign"));
    }
  }

  /** The first of two signs for both ends is the start. */
  private static void mark(List<Role> roles, int sign, WrittenSquare square, CaseValues values) {
    boolean isForBoth = roles.size() == 2 && roles.get(1).isEnd();
    for (Role role :
        isForBoth ? List.of(values.end(Role.FROM) == null ? Role.FROM : Role.TO) : roles) {
      if (role.isEnd() && values.end(role) != null) {
        values.reject(
            "the grid has more than "
                + (isForBoth ? "two" : "one")
                + " '"
                + Character.toString(sign)
                + "'");
      }
      values.add(role, square);
    }
  }

  @Override
  public void write(Writing out) {
    Board board = out.one.board();
    // By rank, then by file.
    Map<Integer, Map<Integer, Integer>> marks = new HashMap<>();
    for (Role role : marked()) {
      int sign = legend.signsOf(role)[0];
      long wish =
          role.kind() == Role.Kind.GOAL
              ? Math.min(out.freeNumber(role.name()), out.room())
              : out.squares(role).size();
      int count =
          role.isEnd() ? 1 : (int) out.limit(role.countName(), Variety.ANY_NUMBER).clamp(wish);
      out.atLeast(role, count).stream()
          .limit(count)
          .filter(square -> board.contains(square.x(), square.y()))
          .forEach(
              square ->
                  marks.computeIfAbsent(square.y(), y -> new HashMap<>()).put(square.x(), sign));
    }
    int[] open = legend.signsOf(Role.OPEN);
    int[] walls = legend.signsOf(Role.WALL);
    String between = separator.toString();
    int[] row = new int[board.width()];
    StringBuilder line = new StringBuilder();
    for (int y = board.height() - 1; y >= 0; y--) {
      for (int x = 0; x < row.length; x++) {
        // Where a role has several signs, a program must meet each of them.
        int[] signs = walls.length > 0 && board.isWall(x, y) ? walls : open;
        row[x] = signs[(x + y / 2) % signs.length];
      }
      marks.getOrDefault(y, Map.of()).forEach((x, sign) -> row[x] = sign);
      line.setLength(0);
      for (int x = 0; x < row.length; x++) {
        line.append(x > 0 ? between : "").appendCodePoint(row[x]);
      }
      out.text.add(line.append(y > 0 ? "\n" : "").toString());
    }
  }

  /** The roles whose squares a writer lists one by one. */
  private List<Role> marked() {
    return legend.roles().stream()
        .filter(
            role ->
                !role.equals(Role.OPEN)
                    && !role.equals(Role.WALL)
                    && legend.signsOf(role).length > 0)
        .toList();
  }

  @Override
  public void describe(Variety variety) {
    variety.drawsEverySquare = true;
    variety.addGridSize();
    if (legend.roles().contains(Role.WALL)) {
      variety.add(Role.WALL, Variety.ANY_NUMBER);
    }
    for (Role role : marked()) {
      if (role.kind() == Role.Kind.GOAL) {
        variety.numbers.put(role.name(), variety.limit(role.name(), Variety.FEW));
      } else {
        variety.add(role, Variety.ANY_NUMBER);
      }
    }
  }
}
