package chesspath.application.port;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One report in the making: a beginning, the encoded results in input order, and an end. */
public interface Report {
  /**
   * An encoder for one thread, which gets some of the results of one input.
   *
   * @param layout the text report of that input's format, if it has one of its own
   */
  ResultEncoder encoder(@Nullable Layout layout) throws IOException;

  default void begin(TextBuffer out) throws IOException {}

  /** ASCII text to put between two results. */
  default String separator() {
    return "";
  }

  /** Called once all encoders are done, so that it may use what they have gathered. */
  default void end(Summary summary, TextBuffer out) throws IOException {}
}
