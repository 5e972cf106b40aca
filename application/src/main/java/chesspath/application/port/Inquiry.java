package chesspath.application.port;

import chesspath.domain.Box;
import chesspath.domain.route.Choices;
import chesspath.domain.route.Diameter;
import chesspath.domain.route.DistanceMap;
import java.math.BigInteger;
import java.util.List;

/**
 * Further questions about the piece, the board, the start and the goal of a result. Each may throw
 * {@link chesspath.domain.Refusal}.
 */
public interface Inquiry {
  /** The number of shortest routes. */
  BigInteger count();

  /** From the start, where squares that take more moves count as out of reach. */
  DistanceMap distances(long mostMoves);

  Diameter diameter();

  /** See {@code Router.choices}. */
  List<Choices> choices(Box region, int mostPositions);
}
