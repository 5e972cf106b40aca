package chesspath.application.port;

import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes test inputs in a format. It must be stateless. */
public interface CaseWriter {
  /**
   * One query.
   *
   * @param names its board, and how to write the squares
   * @param numbers a value for each of {@link CaseLimits#numbers}
   */
  record Case(SquareNames names, Square from, Square to, Map<String, Long> numbers) {
    public Case(SquareNames names, Square from, Square to) {
      this(names, from, to, Map.of());
    }

    public Board board() {
      return names.board();
    }

    public Case between(Square start, Square target) {
      return new Case(names, start, target, numbers);
    }

    public Case on(Board board) {
      return new Case(new SquareNames(board, names.coordinates()), from, to, numbers);
    }
  }

  /** The names of the files that a contestant's program reads and writes. */
  record FileNames(String input, String output) {}

  /** Writes one whole input. */
  void write(List<Case> cases, TextBuffer out);

  default CaseLimits limits() {
    return CaseLimits.MANY_QUERIES;
  }

  /** The case with the ends that the format leaves it, if it fixes or limits any. */
  default Case fit(Case proposed) {
    return proposed;
  }

  /** Where a case may have walls, besides on its board. */
  default Box wallArea(Case one) {
    return Box.of(one.board());
  }

  /** Why a query may not be in a test, for conditions that {@link #limits} cannot state. */
  default Optional<String> objectionTo(Result query) {
    return Optional.empty();
  }

  /** About how many numbers and signs its smallest input has. */
  default double leastSize() {
    return 1;
  }

  /** Empty when programs use standard input and output. */
  default Optional<FileNames> fileNames() {
    return Optional.empty();
  }
}
