package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.Range;
import chesspath.domain.Board;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers from the parts of a problem's input what may vary from case to case. */
final class Variety {
  /** For a list of queries or of a goal's squares that the file gives no limits. */
  static final Range FEW = new Range(1, 6);

  static final Range ANY_NUMBER = new Range(0, Integer.MAX_VALUE);
  private static final Range ONCE = new Range(1, 1);
  private static final long LARGEST_GRID = 1 << 24;

  final ProblemFile problem;
  final Map<String, Range> numbers = new TreeMap<>();
  final Map<String, Range> sides = new HashMap<>();
  boolean drawsEverySquare;

  private Range walls = Range.ZERO;
  private Range enemies = Range.ZERO;

  /** Enemies that every case has come first, since a generator takes the letters in turn. */
  private String enemyLetters = "";

  /** How often the part at hand comes in a case. */
  private Range times = ONCE;

  private double leastSize;

  Variety(ProblemFile problem) {
    this.problem = problem;
    drawsEverySquare = problem.output().isTable();
    repeat(ONCE, problem.input().header());
    double ofHeader = leastSize;
    repeat(ONCE, problem.input().body());
    leastSize = ofHeader + (leastSize - ofHeader) * (double) Math.max(1, cases().least());
  }

  void repeat(Range rounds, List<InputPart> parts) {
    Range outer = times;
    times = product(times, rounds);
    parts.forEach(part -> part.describe(this));
    times = outer;
  }

  private static Range product(Range one, Range other) {
    return new Range(
        ANY_NUMBER.clamp(one.least() * ANY_NUMBER.clamp(other.least())),
        ANY_NUMBER.clamp(one.most() * ANY_NUMBER.clamp(other.most())));
  }

  Range limit(String name, Range fallback) {
    return problem.limits().widest(name, fallback);
  }

  private Range limited(String name, Range count) {
    Range limit = limit(name, count);
    return new Range(limit.clamp(count.least()), limit.clamp(count.most()));
  }

  /** Notes that the part at hand has so many numbers or signs at least. */
  void addSize(double size) {
    leastSize += size * (double) times.least();
  }

  void addGridSize() {
    addSize(
        (double) side("width", problem.board().width()).least()
            * (double) side("height", problem.board().height()).least());
  }

  /** Notes that it has so many squares of a role. */
  void add(Role role, Range each) {
    if (role.equals(Role.WALL)) {
      walls = limited("walls", product(times, each));
    } else if (role.kind() == Role.Kind.ENEMY) {
      Range count = limited(role.countName(), product(times, each));
      enemies = new Range(enemies.least() + count.least(), enemies.most() + count.most());
      for (Role kind :
          role.equals(Role.SPELT_ENEMY) ? problem.input().speltEnemies() : List.of(role)) {
        char letter = requireNonNull(kind.enemy()).letter();
        enemyLetters = count.least() > 0 ? letter + enemyLetters : enemyLetters + letter;
      }
    }
  }

  double leastSize() {
    return leastSize;
  }

  private Range cases() {
    return problem.input().hasManyCases() ? limit("cases", InputLimits.SOME) : ONCE;
  }

  CaseLimits limits() {
    return new CaseLimits(
        cases(),
        sides.isEmpty() ? null : sizes(),
        walls,
        enemyLetters.isEmpty() ? Range.ZERO : limited("enemies", enemies),
        enemyLetters,
        numbers,
        problem.input().sharesBoard(),
        problem.guarantees().promises());
  }

  private CaseLimits.Sizes sizes() {
    long area =
        Math.min(
            limit("area", new Range(1, Long.MAX_VALUE)).most(),
            drawsEverySquare ? LARGEST_GRID : Long.MAX_VALUE);
    return new CaseLimits.Sizes(
        side("width", problem.board().width()),
        side("height", problem.board().height()),
        sides.containsKey("side"),
        area);
  }

  private Range side(String name, int fixed) {
    Range range = sides.getOrDefault("side", sides.getOrDefault(name, new Range(fixed, fixed)));
    return new Range(
        Math.max(1, range.least()), Math.max(1, Math.min(Board.MAX_SIDE, range.most())));
  }
}
