package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.CaseWriter;
import chesspath.application.port.Range;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Board;
import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes cases by a problem's templates, and tells from those and its limits what can be varied.
 */
final class ProblemWriter implements CaseWriter {
  /** For a number that the file gives no limits. */
  private static final Range SOME = new Range(1, 20);

  private static final Range ANY_NUMBER = new Range(0, Integer.MAX_VALUE);

  private final ProblemFile problem;
  private final Template input;

  ProblemWriter(ProblemFile problem) {
    this.problem = problem;
    input = problem.input();
  }

  @Override
  public CaseLimits limits() {
    boolean many = input.has("cases") || problem.until() != null;
    Range walls =
        input.has("grid") && problem.legend().signOf("wall") >= 0
            ? limit("walls", ANY_NUMBER)
            : Range.ZERO;
    Range enemies =
        input.has("grid") && !problem.enemyLetters().isEmpty()
            ? limit("enemies", ANY_NUMBER)
            : Range.ZERO;
    Map<String, Range> numbers = new TreeMap<>();
    for (Template.Part part : input.parts()) {
      String name = part.kind() == Template.Kind.PLACEHOLDER ? part.text() : "grid";
      if (Placeholders.isSquares(name)) {
        Range count =
            part.argument().isEmpty()
                ? new Range(1, 1)
                : limit(part.argument(), new Range(0, SOME.most()));
        numbers.remove(part.argument());
        walls = name.equals("walls") ? count : walls;
        enemies =
            name.equals("walls")
                ? enemies
                : new Range(enemies.least() + count.least(), enemies.most() + count.most());
      } else if (!Placeholders.isEnd(name)
          && !Placeholders.SIZES.contains(name)
          && !List.of("grid", "cases").contains(name)) {
        numbers.put(name, limit(name, SOME));
      }
    }
    return new CaseLimits(
        many ? limit("cases", SOME) : new Range(1, 1),
        sizes(),
        walls,
        enemies,
        enemyLetters(),
        numbers,
        ProblemFile.readsBoard(problem.header()),
        problem.promises());
  }

  /** Enemies that every case has come first, since a generator takes the letters in turn. */
  private String enemyLetters() {
    StringBuilder single = new StringBuilder();
    input.parts().stream()
        .filter(
            part ->
                part.kind() == Template.Kind.PLACEHOLDER
                    && Placeholders.ENEMIES.containsKey(part.text())
                    && part.argument().isEmpty())
        .forEach(part -> single.append(Placeholders.ENEMIES.get(part.text())));
    problem
        .enemyLetters()
        .chars()
        .filter(letter -> single.indexOf(Character.toString(letter)) < 0)
        .forEach(single::appendCodePoint);
    return single.toString();
  }

  private CaseLimits.@Nullable Sizes sizes() {
    if (Placeholders.SIZES.stream().noneMatch(input::has)) {
      return null;
    }
    long area =
        Math.min(
            limit("area", new Range(1, Long.MAX_VALUE)).most(),
            input.has("grid") || problem.asksForDistances() ? 1 << 24 : Long.MAX_VALUE);
    return new CaseLimits.Sizes(
        side("width", problem.board().width()),
        side("height", problem.board().height()),
        input.has("side"),
        area);
  }

  private Range side(String name, int fixed) {
    Range range =
        input.has("side")
            ? limit("side", SOME)
            : input.has(name) ? limit(name, SOME) : new Range(fixed, fixed);
    return new Range(
        Math.max(1, range.least()), Math.max(1, Math.min(Board.MAX_SIDE, range.most())));
  }

  private Range limit(String name, Range fallback) {
    return problem.limits().getOrDefault(name, fallback);
  }

  @Override
  public Case fit(Case proposed) {
    return proposed.between(
        fit("from", proposed.from(), proposed.names()), fit("to", proposed.to(), proposed.names()));
  }

  private Square fit(String end, Square square, SquareNames names) {
    WrittenSquare fixed = problem.fixedEnd(end, names.board());
    if (fixed != null) {
      return names.locate(fixed);
    }
    if (!names.readsPairs() || names.coordinates() == Coordinates.USUAL) {
      return square;
    }
    return PackedSquare.unpack(
        names.locate(
            within(end, ".1", names.first(square)), within(end, ".2", names.second(square))));
  }

  /** Wraps a number into its limits, which keeps near squares near. */
  private int within(String end, String part, long number) {
    Range range = limit(end + part, limit(end, new Range(number, number)));
    return (int)
        (range.least() + Math.floorMod(number - range.least(), range.most() - range.least() + 1));
  }

  @Override
  public void write(List<Case> cases, TextBuffer out) {
    write(problem.header(), cases.get(0), cases.size(), out);
    cases.forEach(one -> write(problem.body(), one, cases.size(), out));
    if (problem.until() != null && !problem.until().equals(ProblemFile.END)) {
      out.add(problem.until()).add('\n');
    }
  }

  private void write(Template template, Case one, int cases, TextBuffer out) {
    List<Template.Part> parts = new ArrayList<>(template.parts());
    // An empty list takes no line or space of its own.
    for (int i = parts.size() - 2; i > 0; i--) {
      if (!parts.get(i).argument().isEmpty()
          && squares(parts.get(i).text(), one).isEmpty()
          && parts.get(i - 1).kind() == Template.Kind.SPACE) {
        parts.set(
            i - 1,
            new Template.Part(
                Template.Kind.SPACE,
                Cursor.beforeEmptyList(parts.get(i - 1).text(), parts.get(i + 1)),
                ""));
      }
    }
    new Template(parts).write(out, part -> write(part.text(), one, cases, out));
  }

  private void write(String name, Case one, int cases, TextBuffer out) {
    if (Placeholders.isEnd(name)) {
      Squares.write(name.startsWith("from") ? one.from() : one.to(), name, one.names(), out);
    } else if (Placeholders.isSquares(name)) {
      List<Square> squares = squares(name, one);
      for (int i = 0; i < squares.size(); i++) {
        if (i > 0) {
          problem.between().squares().write(out, none -> {});
        }
        Squares.write(squares.get(i), name, one.names(), out);
      }
    } else if (name.equals("grid")) {
      writeGrid(one, out);
    } else {
      out.add(name.equals("cases") ? cases : number(name, one));
    }
  }

  private long number(String name, Case one) {
    if (Placeholders.SIZES.contains(name)) {
      return name.equals("height") ? one.board().height() : one.board().width();
    }
    for (Template.Part list : input.parts()) {
      if (list.argument().equals(name)) {
        return squares(list.text(), one).size();
      }
    }
    return requireNonNull(one.numbers().get(name));
  }

  private static List<Square> squares(String list, Case one) {
    Character letter = Placeholders.ENEMIES.get(list);
    return letter == null
        ? one.board().walls()
        : one.board().position().stream()
            .flatMap(position -> position.men().stream())
            .filter(man -> man.letter() == letter)
            .map(Chessman::square)
            .toList();
  }

  private void writeGrid(Case one, TextBuffer out) {
    Legend legend = problem.legend();
    Map<Square, Integer> marks = new HashMap<>();
    for (String enemy : Placeholders.ENEMIES.keySet()) {
      squares(enemy, one).forEach(square -> marks.put(square, legend.signOf(enemy)));
    }
    marks.put(one.to(), legend.signOf("to"));
    marks.merge(one.from(), legend.signOf("from"), (to, from) -> from < 0 ? to : from);
    int[] open = legend.signsOf("open");
    int[] walls = legend.signsOf("wall");
    String separator =
        problem.between().grid().parts().stream()
            .map(Template.Part::text)
            .collect(Collectors.joining());
    StringBuilder row = new StringBuilder();
    for (int y = one.board().height() - 1; y >= 0; y--) {
      row.setLength(0);
      for (int x = 0; x < one.board().width(); x++) {
        int mark = marks.getOrDefault(new Square(x, y), -1);
        // Where a role has several signs, a program must meet each of them.
        int[] signs = walls.length > 0 && one.board().isWall(x, y) ? walls : open;
        row.append(x > 0 ? separator : "")
            .appendCodePoint(mark >= 0 ? mark : signs[(x + y / 2) % signs.length]);
      }
      out.add(row.append(y > 0 ? "\n" : "").toString());
    }
  }
}
