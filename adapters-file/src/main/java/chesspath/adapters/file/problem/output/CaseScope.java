package chesspath.adapters.file.problem.output;

import static java.util.Objects.requireNonNull;

import chesspath.adapters.file.problem.expression.Scope;
import chesspath.application.port.Origin;
import chesspath.application.port.Query;
import chesspath.application.port.Result;
import chesspath.domain.NotationException;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The facts of a whole case: those that its queries share, and each query as a member. */
final class CaseScope implements Scope {
  /** The answers of a larger case, such as a table of distances, are worked out anew each time. */
  private static final int MOST_KEPT = 1 << 18;

  private final Scope shared;
  private final List<Scope> members;

  /**
   * @param answered one of the queries
   */
  CaseScope(Facts facts, Result answered, List<Query> queries, Function<Query, Result> answerer) {
    Origin.InputCase inCase = requireNonNull(answered.ofCase());
    shared = facts.of(answered);
    Map<Integer, Scope> kept = new HashMap<>(Map.of(inCase.place(), shared));
    members =
        new AbstractList<>() {
          @Override
          public Scope get(int place) {
            Scope member = kept.get(place);
            if (member == null) {
              Result result = answerer.apply(queries.get(place));
              if (result.status() == Result.Status.REJECTED) {
                throw new NotationException(
                    "the case has no output, since one of its queries is rejected");
              }
              member = facts.of(result);
              if (size() <= MOST_KEPT) {
                kept.put(place, member);
              }
            }
            return member;
          }

          @Override
          public int size() {
            return inCase.queries();
          }
        };
  }

  @Override
  public Object value(String name) {
    int place = Facts.placeOf(name);
    if (place > members.size()) {
      throw new NotationException("the case has no query for " + name);
    }
    return place == 0
        ? shared.value(name)
        : members.get(place - 1).value(name.substring(0, name.indexOf('.')));
  }

  @Override
  public long within(long moves) {
    return shared.within(moves);
  }

  @Override
  public List<Scope> members() {
    return members;
  }
}
