package chesspath.domain.route;

import chesspath.domain.Box;
import chesspath.domain.Chessman;
import chesspath.domain.PackedSquare;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.SquareSet;
import chesspath.domain.internal.rules.Terrain;
import chesspath.domain.internal.state.StateSpace;
import chesspath.domain.internal.tiles.TileGrid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The states of one mover on its way to a goal. Searches and {@link Replay} both go by it. */
final class RouteSpace implements StateSpace {
  /** A stage's objects, with the attacked squares of a chessboard. */
  private static final int BYTES_PER_STAGE = 900;

  private static final int RANKS = Form.Rank.values().length;

  private final Mover mover;
  private final Goal goal;
  private final Account account;
  private final long from;
  private final SquareSet ends;

  /** Of all stages but the start, which only a change of form can lead back to. */
  private final Map<Stage.Key, Integer> numbers = new HashMap<>();

  private final List<Stage> stages = new ArrayList<>();
  private final Stage start;

  /** The stars, and the enemies that may be taken. */
  private final List<Square> items;

  /** A bit for each of them that the route must land on. */
  private final long requiredItems;

  private final @Nullable Landings landings;

  /** Takes a mover that has left its start. */
  RouteSpace(Mover mover, Square from, Goal goal, Account account) {
    this.mover = mover;
    this.goal = goal;
    this.account = account;
    this.from = PackedSquare.of(from);
    ends = SquareSet.of(goal.ends());
    List<Square> takeable = goal.allowsCaptures() ? takeableEnemies(mover) : List.of();
    items = goal.isPlain() ? List.of() : items(takeable, goal.stars(), from);
    long required = 0;
    for (int item = 0; item < items.size(); item++) {
      required |=
          goal.has(CaptureAll.class) || goal.stars().contains(items.get(item)) ? 1L << item : 0;
    }
    requiredItems = required;
    landings = Landings.of(mover.generator, items);
    Stage.Left left = new Stage.Left(goal.objectives(), takeable).after(from);
    Stage.Key key = new Stage.Key(-1L, left.besidesItems(), new Forms(mover).first(this.from));
    start = new Stage(0, left, key, mover.generator.terrain());
    stages.add(start);
    for (Objective objective : goal.objectives()) {
      objective.check(situation(start, this.from));
    }
  }

  private static List<Square> takeableEnemies(Mover mover) {
    return mover.generator.terrain().bystanders().men().stream()
        .filter(man -> man.isBlack() != mover.isBlack() && !man.isKing())
        .map(Chessman::square)
        .toList();
  }

  private static List<Square> items(List<Square> enemies, List<Square> stars, Square from) {
    Set<Square> items = new LinkedHashSet<>(enemies);
    items.addAll(stars);
    items.remove(from);
    if (items.size() > Limits.MAX_TAKEABLE) {
      throw new Refusal(
          "the goal is past the limit of "
              + Limits.MAX_TAKEABLE
              + " stars and enemies that may be taken");
    }
    return List.copyOf(items);
  }

  Stage start() {
    return start;
  }

  @Override
  public Box bounds() {
    return mover.generator.terrain().bounds();
  }

  @Override
  public long mostPositions() {
    return mover.isPlain || TileGrid.fits(bounds())
        ? Limits.MAX_POSITIONS
        : Limits.MAX_SCATTERED_POSITIONS;
  }

  @Override
  public int startStage() {
    return start.number;
  }

  @Override
  public long startSquare() {
    return from;
  }

  @Override
  public boolean startsAtGoal() {
    return meetsGoal(start, from);
  }

  @Override
  public void forEachNext(int number, long square, Visitor visitor) {
    Stage stage = stages.get(number);
    long[] known = landings == null ? null : landings.from(square, stage);
    if (known != null) {
      for (long to : known) {
        visitor.visit(numberAfter(stage, to), to);
      }
      return;
    }
    for (int way = 0; way < stage.ways().length; way++) {
      int own = 1 << way;
      stage.ways()[way].forEachLanding(
          square,
          to -> {
            int used = stage.key.moves().overlap ? stage.waysThatJoin(square, to) : own;
            int next = numberAfter(inFormAfter(stage, used, to), to);
            return visitor.visit(next, to) && next == number;
          });
    }
  }

  /**
   * The stage that a legal move leads to, which these of its {@link Stage#waysThatJoin ways} can
   * make.
   */
  Stage after(Stage stage, int ways, long to) {
    return stages.get(numberAfter(inFormAfter(stage, ways, to), to));
  }

  @SuppressWarnings("EnumOrdinal") // It is only a place in a cache.
  private Stage inFormAfter(Stage stage, int used, long landing) {
    if (stage.key.moves().form instanceof Form.Fixed) {
      return stage;
    }
    if (stage.otherForms == null) {
      stage.otherForms = new Stage[RANKS << stage.ways().length];
    }
    @Nullable Stage[] known = stage.otherForms;
    Form.Rank rank = mover.rankOf(landing);
    Stage other = known[used * RANKS + rank.ordinal()];
    if (other == null) {
      Stage.Key key =
          new Stage.Key(
              stage.key.itemsLeft(), stage.key.others(), stage.key.moves().after(used, rank));
      Integer number = key.equals(start.key) ? Integer.valueOf(start.number) : numbers.get(key);
      other = stages.get(number != null ? number : add(key, stage.left, stage.terrain));
      known[used * RANKS + rank.ordinal()] = other;
    }
    return other;
  }

  private int numberAfter(Stage stage, long square) {
    int place = stage.placeOf(square);
    if (place < 0) {
      return stage.number;
    }
    if (stage.next[place] == 0) {
      Square landing = PackedSquare.unpack(square);
      int item = items.indexOf(landing);
      Stage.Key key =
          new Stage.Key(
              stage.key.itemsLeft() & ~(item < 0 ? 0 : 1L << item),
              Stage.after(stage.key.others(), landing),
              stage.key.moves());
      Integer known = numbers.get(key);
      stage.next[place] = known != null ? known : addAfter(key, stage, square);
    }
    return stage.next[place];
  }

  private int addAfter(Stage.Key key, Stage before, long landing) {
    Stage.Left left = before.left.after(PackedSquare.unpack(landing));
    boolean captures = left.takeable().size() < before.left.takeable().size();
    Terrain terrain = captures ? before.terrain.afterTaking(landing) : before.terrain;
    account.chargeSmall(captures ? terrain.attacked().bytes() : 0);
    return add(key, left, terrain);
  }

  private int add(Stage.Key key, Stage.Left left, Terrain terrain) {
    Limits.checkSearch(stages.size(), Limits.MAX_STAGES, "sets of positions");
    account.chargeSmall(BYTES_PER_STAGE);
    numbers.put(key, stages.size());
    stages.add(new Stage(stages.size(), left, key, terrain));
    return stages.size() - 1;
  }

  @Override
  public int leastMovesLeft(int number) {
    return requiredItems == 0
        ? 0
        : Long.bitCount(stages.get(number).key.itemsLeft() & requiredItems);
  }

  @Override
  public Status status(int number, long square) {
    Stage stage = stages.get(number);
    Terrain terrain = stage.terrain;
    if (terrain.canStop(square)) {
      return meetsGoal(stage, square) ? Status.GOAL : Status.ON_THE_WAY;
    }
    // An enemy that is still there can be taken only where the goal names the end.
    boolean mayEnd =
        terrain.mayOnlyEndOn(square) && (ends.contains(square) || terrain.isEmpty(square));
    return mayEnd && meetsGoal(stage, square) ? Status.GOAL : Status.FORBIDDEN;
  }

  /** {@link Goal#EMPTY} is never met, so a search for it covers all states. */
  private boolean meetsGoal(Stage stage, long square) {
    return (goal.target().isPresent() || !goal.isPlain())
        && (goal.target().isEmpty() || PackedSquare.of(goal.target().get()) == square)
        && firstUnmet(stage, square) == null;
  }

  Situation situation(Stage stage, long square) {
    return new Situation(stage, square, mover.names(), ends);
  }

  private @Nullable Objective firstUnmet(Stage stage, long square) {
    Situation end = situation(stage, square);
    for (Objective objective : stage.left.objectives()) {
      if (!objective.isMet(end)) {
        return objective;
      }
    }
    return null;
  }

  /** What is wrong with ending the route on a square, if anything. */
  Optional<String> objectionToEnding(Stage stage, Square square) {
    if (!goal.target().orElse(square).equals(square)) {
      return Optional.of(
          "ends on the wrong square, "
              + mover.names().name(square)
              + " and not "
              + mover.names().name(goal.target().get()));
    }
    long packed = PackedSquare.of(square);
    Objective unmet = firstUnmet(stage, packed);
    return unmet == null
        ? Optional.empty()
        : Optional.of(unmet.complaint(situation(stage, packed)));
  }
}
