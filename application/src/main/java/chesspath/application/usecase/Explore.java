package chesspath.application.usecase;

import chesspath.application.port.Destination;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.domain.notation.WrittenSquare;

/** Answers one question for a person. */
public interface Explore {
  /** Writes one route with its path and count, as far as those are within their limits. */
  Result route(
      Setting setting,
      WrittenSquare from,
      WrittenSquare to,
      ReportFormat report,
      Destination destination);

  /**
   * Writes the moves from one square to every square.
   *
   * @throws chesspath.domain.Refusal if the start is impossible or the board too large
   */
  void distances(
      Setting setting, WrittenSquare from, ReportFormat.Distances report, Destination destination);
}
