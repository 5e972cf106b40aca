package chesspath.application.port;

import chesspath.domain.Board;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Turns the names that users give into things to read and write; {@code -} is a standard stream. It
 * throws {@link UsageException} rather than let a run damage a file, and {@link FileFailure}.
 */
public interface Storage {
  /**
   * The inputs of one report.
   *
   * @param named whether results say which input they came from
   */
  record Transfer(List<Source> sources, Destination destination, boolean named) {}

  /**
   * What a run must leave alone.
   *
   * @param read other files that the run reads; names that are not files are passed over
   * @param force whether existing files in an input folder or a test set may be replaced
   */
  record Care(List<String> read, boolean force) {}

  Source source(String name);

  Destination destination(String name, Care care);

  /** Destinations for new files in a folder, which is made if it is missing. */
  List<Destination> newFiles(String folder, List<String> names, Care care);

  /**
   * Pairs files and folders with their output, which is one report or a folder of them.
   *
   * @param extension for the reports in an output folder
   * @param claimed tells other names, in lower case, that a folder's inputs may have
   */
  List<Transfer> plan(
      List<String> inputs, String output, String extension, Predicate<String> claimed, Care care);

  /** The board in a file, or empty if there is no such file. */
  Optional<Board> board(String name);
}
