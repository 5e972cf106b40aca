package chesspath.domain.route;

import static java.util.Objects.requireNonNull;

import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.state.RouteLister;
import chesspath.domain.internal.state.RouteTree;
import chesspath.domain.internal.state.StateSearch;
import chesspath.domain.internal.state.StateSpace;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers any goal by a search of its {@link RouteSpace}. */
record SearchedRoutes(Mover mover, Square from, Goal goal) implements Routes {
  @Override
  public Answer solve(Set<Detail> details, long longestPath) {
    return mover.ledger.run(scratch -> solve(details, longestPath, scratch));
  }

  private Answer solve(Set<Detail> details, long longestPath, Account scratch) {
    if (details.isEmpty() && GraphWhenItPays.suits(mover, from, goal)) {
      Square to = goal.target().orElseThrow();
      return Routes.withoutDetails(mover.graph.use(graph -> graph.moves(from, to, scratch)), to);
    }
    boolean counts = details.contains(Detail.COUNT);
    StateSearch search =
        search(counts ? StateSearch::forAllRoutes : StateSearch::forOneRoute, scratch);
    if (search == null) {
      return new Answer.Unreachable();
    }
    boolean wantsPath = details.contains(Detail.PATH) && search.moves() <= longestPath;
    boolean hasPath =
        search.hasTheUsualPath()
            || !(wantsPath || goal.target().isEmpty() || mover.piece().isPawn());
    List<Square> path =
        (hasPath ? search : requireNonNull(search(StateSearch::forOneRoute, scratch))).path();
    return new Answer.Solved(
        search.moves(),
        wantsPath ? path : List.of(),
        counts ? Optional.of(search.count()) : Optional.empty(),
        path.get(search.moves()),
        mover.promotion(path, goal));
  }

  @Override
  public Optional<RouteTree> tree() {
    return mover.ledger.run(
        scratch ->
            Optional.ofNullable(search(StateSearch::forAllRoutes, scratch))
                .map(RouteLister::treeOf));
  }

  /** The search once it has found a route, or null if there is none. */
  private @Nullable StateSearch search(
      BiFunction<StateSpace, Account, StateSearch> kind, Account scratch) {
    RouteSpace space = new RouteSpace(mover, from, goal, scratch);
    // On a large board the search would run into its limit before it found this out.
    List<Square> takeable = space.start().left.takeable();
    Predicate<Square> isOutOfReach =
        CaptureOutlook.outOfReach(mover, from, takeable, scratch).or(this::isClosed);
    if (Stream.of(
                goal.stars(), goal.via(), goal.has(CaptureAll.class) ? takeable : List.<Square>of())
            .flatMap(List::stream)
            .anyMatch(isOutOfReach)
        || (!goal.ends().isEmpty() && goal.ends().stream().allMatch(isOutOfReach))) {
      return null;
    }
    StateSearch search = kind.apply(space, scratch);
    return search.moves() < 0 ? null : search;
  }

  /** Whether a square is a wall, or holds a piece of the mover's own side. */
  private boolean isClosed(Square square) {
    Terrain terrain = mover.generator.terrain();
    return !terrain.isEmpty(PackedSquare.of(square)) && !terrain.hasEnemy(PackedSquare.of(square));
  }
}
