package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.Range;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Square;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A case that is being written, or one round of a repeat in it. */
final class Writing {
  /** The lists of queries and of goals in one input have about so many items at most. */
  private static final long ROOM = 1 << 18;

  final ProblemFile problem;
  final CaseWriter.Case one;
  final TextBuffer text;

  /** How many its input has. */
  final int cases;

  /** Those that have been written. */
  final Map<String, Long> numbers;

  private final CaseSquares source;
  private final Map<String, Range> freeNumbers;
  private final Map<Role, List<Square>> squares;
  private final @Nullable Writing outer;
  private final long room;
  private final boolean isFirst;

  /**
   * @param freeNumbers the range of each number that a case has a value for
   */
  Writing(
      ProblemFile problem,
      Map<String, Range> freeNumbers,
      CaseWriter.Case one,
      int cases,
      TextBuffer text) {
    this.problem = problem;
    this.freeNumbers = freeNumbers;
    this.one = one;
    this.cases = cases;
    this.text = text;
    numbers = new HashMap<>();
    squares = new HashMap<>();
    outer = null;
    source = new CaseSquares(problem, one);
    room = ROOM / cases;
    isFirst = true;
  }

  private Writing(Writing outer, long room, boolean isFirst) {
    problem = outer.problem;
    freeNumbers = outer.freeNumbers;
    one = outer.one;
    cases = outer.cases;
    text = outer.text;
    numbers = outer.numbers;
    squares = new HashMap<>(2);
    this.outer = outer;
    source = outer.source;
    this.room = room;
    this.isFirst = isFirst;
  }

  Writing round(int round, long rounds) {
    return new Writing(this, room / rounds, isFirst && round == 0);
  }

  void write(List<InputPart> parts) {
    parts.forEach(part -> part.write(this));
  }

  long number(String name) {
    return requireNonNull(numbers.get(name));
  }

  Range limit(String name, Range fallback) {
    return problem.limits().of(name, numbers::get, fallback);
  }

  /** The case's value of a number. Later rounds have others, which are no greater. */
  long freeNumber(String name) {
    Range range = freeNumbers.getOrDefault(name, InputLimits.SOME);
    long value = range.clamp(one.numbers().getOrDefault(name, range.least()));
    return isFirst
        ? value
        : range.clamp(
            value
                - (long)
                    (source.random().nextDouble() * ((double) value - (double) range.least() + 1)));
  }

  /** How many rounds a list of made-up squares may have. */
  long room() {
    return Math.max(1, Math.min(room, source.room()));
  }

  void give(Role role, List<Square> share) {
    squares.put(role, share);
  }

  /** The squares of a role that are to be written here. */
  List<Square> squares(Role role) {
    return squares.computeIfAbsent(role, outer != null ? outer::squares : source::of);
  }

  /** The same, with more that are made up if there are too few. */
  List<Square> atLeast(Role role, int count) {
    if (squares(role).size() < count) {
      List<Square> more = new ArrayList<>(squares(role));
      while (more.size() < count) {
        more.add(source.another(role, numbers::get));
      }
      give(role, more);
    }
    return squares(role);
  }
}
