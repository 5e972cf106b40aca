package chesspath.domain.internal.index;

import static java.util.Objects.requireNonNull;

import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import chesspath.domain.internal.rules.MoveGenerator;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first half of building a {@link HubIndex}: the cuts, which tell what the rest will cost. */
public final class IndexPlan {

  private final SquareGraph squares;
  private final Graph forward;
  private final @Nullable Graph backward;
  private final List<Region> regions;
  private final Account account;
  private final long distances;

  /**
   * Cuts up a board.
   *
   * @param room the bytes that the labels may take
   * @throws Shortage if the account has no room, or the board no cuts that are narrow enough
   */
  public IndexPlan(MoveGenerator generator, Account account, long room) {
    this.account = account;
    squares = new SquareGraph(generator.terrain(), account);
    boolean reversible = generator.isReversible();
    Graph moves = squares.connect(generator::forEachFrom, account);
    Graph movesBack = reversible ? null : squares.connect(generator::forEachBefore, account);
    Graph either =
        reversible
            ? moves
            : squares.connect(
                (square, visitor) -> {
                  generator.forEachFrom(square, visitor);
                  generator.forEachBefore(square, visitor);
                },
                account);
    Dissection dissection = new Dissection(either, room / (reversible ? 2 : 4));
    Ordering order = Ordering.of(dissection.order);
    squares.renumber(order);
    forward = moves.among(order, 0, order.size);
    backward = movesBack == null ? null : movesBack.among(order, 0, order.size);
    regions = List.copyOf(dissection.regions);
    distances = Region.distancesOf(regions);
  }

  /** About how many times labelling will look at a move. */
  public long work() {
    return distances * forward.edges() / Math.max(1, forward.size()) * (backward == null ? 1 : 2);
  }

  /** Throws {@link Shortage} if the labels do not fit. */
  public HubIndex build() {
    Region[] regionOf = new Region[forward.size()];
    int firstLabel = 0;

    for (Region region : regions) {
      Arrays.fill(regionOf, region.firstOwn, region.end, region);
      region.firstLabel = firstLabel;

      firstLabel += (int) region.distances();
    }
    HubIndex narrow = build(regionOf, /* wide= */ false);
    return narrow != null ? narrow : requireNonNull(build(regionOf, /* wide= */ true));
  }

  /** Null if the labels overflow. */
  private @Nullable HubIndex build(Region[] regionOf, boolean wide) {
    Account room = account.part();
    Labels fromHubs = new Labels(forward, regions, regionOf, wide, room);
    Labels toHubs =
        backward == null || fromHubs.overflows
            ? fromHubs
            : new Labels(backward, regions, regionOf, wide, room);
    if (toHubs.overflows) {
      room.close();
      return null;
    }
    return new HubIndex(squares, forward, regionOf, toHubs, fromHubs, room);
  }
}
