package chesspath.domain.route;

import chesspath.domain.Box;
import chesspath.domain.PackedSquare;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.internal.state.RouteTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A position on a shortest route, and what a move from it to each square would do.
 *
 * @param promotion what a pawn has become so far
 * @param best for each move that stays on a shortest route, the place of its position in the list
 *     of all
 * @param longer the other legal moves
 * @param objections for the rest
 */
public record Choices(
    Square square,
    Optional<Piece> promotion,
    Map<Square, Integer> best,
    List<Square> longer,
    Map<Square, Objection> objections) {
  /** A position that has been met, and how. */
  private record Met(Replay replay, long state, int movesMade) {}

  /** See {@link Router#choices}. Without routes there is the start alone. */
  static List<Choices> along(Optional<RouteTree> routes, Replay start, Box region, int most) {
    List<Met> met =
        new ArrayList<>(List.of(new Met(start, routes.map(RouteTree::start).orElse(0L), 0)));
    Map<List<Long>, Integer> places = new HashMap<>();
    List<Choices> all = new ArrayList<>();
    while (all.size() < met.size()) {
      Met one = met.get(all.size());
      if (met.size() > most || !region.contains(PackedSquare.of(one.replay.at()))) {
        return List.of();
      }
      Map<Square, Integer> best = new LinkedHashMap<>();
      RouteTree tree = routes.filter(found -> one.movesMade < found.moves()).orElse(null);
      if (tree != null) {
        for (long state : tree.branches().after(one.state, one.movesMade)) {
          Replay next = one.replay.copy();
          next.moveTo(PackedSquare.unpack(tree.squares().applyAsLong(state)));
          int place =
              places.computeIfAbsent(
                  List.of(state, (long) one.movesMade, (long) next.stageNumber()),
                  key -> met.size());
          if (place == met.size()) {
            met.add(new Met(next, state, one.movesMade + 1));
          }
          best.put(next.at(), place);
        }
      }
      all.add(at(one.replay, best, region));
    }
    return all;
  }

  private static Choices at(Replay replay, Map<Square, Integer> best, Box region) {
    Choices choices =
        new Choices(
            replay.at(), replay.promotion(), best, new ArrayList<>(), new LinkedHashMap<>());
    for (int y = region.minY(); y <= region.maxY(); y++) {
      for (int x = region.minX(); x <= region.maxX(); x++) {
        Square square = new Square(x, y);
        if (!square.equals(replay.at()) && !best.containsKey(square)) {
          replay
              .objectionTo(square)
              .ifPresentOrElse(
                  objection -> choices.objections.put(square, objection),
                  () -> choices.longer.add(square));
        }
      }
    }
    return choices;
  }
}
