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
    boolean colour) {}
