package chesspath.adapters.cli.terminal;

import java.io.InputStream;
import java.io.OutputStream;

/**
 * The standard streams of a run.
 *
 * @param colour whether the user lets a terminal show colours
 */
public record Streams(
    InputStream in,
    OutputStream out,
    OutputStream err,
    boolean outIsTerminal,
    boolean errIsTerminal,
    boolean colour) {
  /** Streams that show nothing. */
  public static Streams silent(InputStream in) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    return new Streams(in, nowhere, nowhere, false, false, false);
  }
}
