package chesspath.application.usecase;

import chesspath.application.port.Result;
import chesspath.domain.Square;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one output, with the first fault in the problem's own terms.
 *
 * @param blamed the query whose answer is at fault, if one is
 */
public record Verdict(Kind kind, String message, @Nullable Blamed blamed) {
  /** Whose fault it is, if anyone's. */
  public enum Kind {
    ACCEPTED,
    WRONG_ANSWER,
    WRONG_FORMAT,
    /** The input, the jury's answer or the checker is at fault, and not the contestant. */
    FAILED
  }

  /**
   * A query that was answered wrongly.
   *
   * @param number of its case, from 1
   * @param route the start of the route that the output gave, up to its fault; empty if it gave
   *     none
   */
  public record Blamed(long number, Result query, List<Square> route) {}

  public Verdict(Kind kind, String message) {
    this(kind, message, null);
  }
}
