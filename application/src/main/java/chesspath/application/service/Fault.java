package chesspath.application.service;

import chesspath.application.usecase.Verdict;

/** Ends the judging of an output at its first fault. */
final class Fault extends RuntimeException {
  final Verdict verdict;

  Fault(Verdict.Kind kind, String message) {
    super(message, null, false, false);
    verdict = new Verdict(kind, message);
  }
}
