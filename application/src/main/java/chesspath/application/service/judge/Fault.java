package chesspath.application.service.judge;

import chesspath.application.usecase.Verdict;

/** Ends the judging of an output at its first fault. */
public final class Fault extends RuntimeException {
  private final Verdict.Kind kind;

  public Fault(Verdict.Kind kind, String message) {
    super(message, null, false, false);
    this.kind = kind;
  }

  public Verdict verdict() {
    return new Verdict(kind, String.valueOf(getMessage()));
  }
}
