package chesspath.application.usecase;

/** The judgement of one output, with the first fault in the problem's own terms. */
public record Verdict(Kind kind, String message) {
  /** Whose fault it is, if anyone's. */
  public enum Kind {
    ACCEPTED,
    WRONG_ANSWER,
    WRONG_FORMAT,
    /** The input, the jury's answer or the checker is at fault, and not the contestant. */
    FAILED
  }
}
