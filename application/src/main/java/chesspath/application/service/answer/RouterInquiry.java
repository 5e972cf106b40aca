package chesspath.application.service.answer;

import chesspath.application.port.Inquiry;
import chesspath.domain.Box;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.route.Answer;
import chesspath.domain.route.Choices;
import chesspath.domain.route.Detail;
import chesspath.domain.route.Diameter;
import chesspath.domain.route.DistanceMap;
import chesspath.domain.route.Goal;
import chesspath.domain.route.Router;
import java.math.BigInteger;
import java.util.List;

/** Asks the router that gave a result. */
record RouterInquiry(Router router, Square from, Goal goal) implements Inquiry {
  @Override
  public BigInteger count() {
    Answer answer = router.solve(from, goal, Detail.COUNT);
    if (answer instanceof Answer.Refused refused) {
      throw new Refusal(refused.reason());
    }
    return answer instanceof Answer.Solved solved
        ? solved.pathCount().orElseThrow()
        : BigInteger.ZERO;
  }

  @Override
  public DistanceMap distances(long mostMoves) {
    return router.distances(from, mostMoves);
  }

  @Override
  public Diameter diameter() {
    return router.diameter();
  }

  @Override
  public List<Choices> choices(Box region, int mostPositions) {
    return router.choices(from, goal, region, mostPositions);
  }
}
