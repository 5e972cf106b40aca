package chesspath.application.port;

import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import java.util.List;
import java.util.Optional;

/** Writes test inputs in a format. It must be stateless. */
public interface CaseWriter {
  /**
   * One query.
   *
   * @param names its board, and how to write the squares
   */
  record Case(SquareNames names, Square from, Square to) {}

  /** The names of the files that a contestant's program reads and writes. */
  record FileNames(String input, String output) {}

  /** Writes one whole input. */
  void write(List<Case> cases, TextBuffer out);

  /** Whether an input can hold more than one query. */
  default boolean holdsMany() {
    return true;
  }

  /** Empty when programs use standard input and output. */
  default Optional<FileNames> fileNames() {
    return Optional.empty();
  }
}
