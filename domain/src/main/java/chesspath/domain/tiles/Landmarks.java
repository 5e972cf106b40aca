package chesspath.domain.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The landmarks of one board. They are added one by one as searches run up enough work to pay for
 * them, so that a short job builds none. They change how fast answers come, never the answers.
 */
final class Landmarks {
  private static final int MOST = 16;

  /**
   * In searches of the whole board: the work before the first landmark, and before each further.
   */
  private static final double WORK_BEFORE_FIRST = 12;

  private static final double WORK_BEFORE_NEXT = 0.25;

  /** Some tens of milliseconds. On a small board a wasted landmark costs less than waiting does. */
  private static final long UNNOTICED_WORK = 1_500_000;

  private final TileGrid grid;
  private final long budgetBytes;
  private final AtomicLong searchWork = new AtomicLong();
  private final AtomicBoolean building = new AtomicBoolean();
  private volatile List<Landmark> all = List.of();

  Landmarks(TileGrid grid, long budgetBytes) {
    this.grid = grid;
    this.budgetBytes = budgetBytes;
  }

  List<Landmark> all() {
    return all;
  }

  /** Records the work of a search from a square, and adds a landmark if one is due. */
  void account(long work, long from, PairSearch waves) {
    List<Landmark> known = all;
    long bytesEach = known.isEmpty() ? 128L * grid.size : known.get(0).field.trail.bytes();
    long workEach = Math.max(grid.size, bytesEach / 16);
    double beforeFirst = Math.max((double) workEach, workEach * WORK_BEFORE_FIRST - UNNOTICED_WORK);
    boolean due =
        searchWork.addAndGet(work) > beforeFirst + workEach * WORK_BEFORE_NEXT * known.size();
    if (due
        && known.size() < Math.min(MOST, budgetBytes / (bytesEach + 8L * grid.size))
        && building.compareAndSet(false, true)) {
      try {
        List<Landmark> more = new ArrayList<>(all);
        more.add(new Landmark(waves.fieldFrom(site(more, from))));
        all = List.copyOf(more);
      } finally {
        building.set(false);
      }
    }
  }

  /** The square farthest from all landmarks, among those that share one with the given square. */
  private long site(List<Landmark> known, long from) {
    Landmark[] connected =
        known.stream().filter(it -> it.field.level(from) >= 0).toArray(Landmark[]::new);
    if (connected.length == 0) {
      return from;
    }
    int best = grid.tile(from);
    int widest = 0;
    for (int tile = 0; tile < grid.size; tile++) {
      int gap = gap(connected, tile);
      if (gap > widest && connected[0].nearest(tile) < Landmark.FAR) {
        widest = gap;
        best = tile;
      }
    }
    Trail trail = connected[0].field.trail;
    return grid.square(best, Long.numberOfTrailingZeros(trail.squares(trail.newest(best))));
  }

  private static int gap(Landmark[] landmarks, int tile) {
    int gap = Landmark.FAR;
    for (Landmark landmark : landmarks) {
      gap = Math.min(gap, landmark.nearest(tile));
    }
    return gap;
  }
}
