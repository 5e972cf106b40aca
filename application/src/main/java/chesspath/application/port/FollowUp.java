package chesspath.application.port;

import java.util.Map;
import java.util.function.Function;

/**
 * Works out what a format's output needs besides a query's route. It runs on the thread that
 * answered the query.
 */
public interface FollowUp {
  /**
   * The {@link Result#values}. A {@link chesspath.domain.NotationException} or a {@link
   * chesspath.domain.Refusal} rejects the record.
   *
   * @param others answers any other query
   */
  Map<String, String> values(Result answered, Function<Query, Result> others);
}
