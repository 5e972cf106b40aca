package chesspath.application.service.judge;

import chesspath.application.usecase.Verdict;

/** Ends the judging of an output at its first fault. */
public final class Fault extends RuntimeException {
  public final transient Verdict verdict;

  public Fault(Verdict.Kind kind, String message) {
    this(new Verdict(kind, message));
  }

  Fault(Verdict verdict) {
    super(verdict.message(), null, false, false);
    this.verdict = verdict;
  }
}
