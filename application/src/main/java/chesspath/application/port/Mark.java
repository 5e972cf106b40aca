package chesspath.application.port;

/**
 * How one submission did.
 *
 * @param verdict that of its first fault
 * @param reason that fault in words; empty if it has none
 */
public record Mark(String submission, int passed, int tests, Code verdict, String reason) {
  /** The verdicts of online judges. */
  public enum Code {
    /** Accepted. */
    AC,
    /** Wrong answer. */
    WA,
    /** Presentation error: the output is not in the layout. */
    PE,
    /** Time limit exceeded. */
    TLE,
    /** Run-time error. */
    RTE,
    /** Compilation error. */
    CE
  }
}
