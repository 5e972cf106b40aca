package chesspath.domain.internal.tiles;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;

/**
 * The landmarks of the ALT algorithm (Goldberg and Harrelson, 2005), each chosen as far as can be
 * from the others. They give lower bounds that know the walls. Each costs a search of the board, so
 * they are added one by one as queries run up enough work to pay for them.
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

  private final AtomicLong searchWork = new AtomicLong();
  private final AtomicBoolean building = new AtomicBoolean();
  private volatile List<Landmark> all = List.of();

  Landmarks(TileGrid grid) {
    this.grid = grid;
  }

  List<Landmark> all() {
    return all;
  }

  /**
   * Records the work of a search, and tells whether the caller is now to {@link #add} a landmark.
   */
  boolean isDueAfter(long work) {
    List<Landmark> known = all;
    long bytesEach =
        known.isEmpty() ? 128L * grid.size : known.get(0).field.account.bytes() - 8L * grid.size;
    long workEach = Math.max(grid.size, bytesEach / 16);
    double beforeFirst = Math.max((double) workEach, workEach * WORK_BEFORE_FIRST - UNNOTICED_WORK);
    return searchWork.addAndGet(work) > beforeFirst + workEach * WORK_BEFORE_NEXT * known.size()
        && known.size() < MOST
        && building.compareAndSet(false, true);
  }

  /** Adds a landmark that a square can be reached from. If this fails, no other is ever due. */
  void add(long near, LongFunction<Landmark> search) {
    List<Landmark> more = new ArrayList<>(all);
    more.add(search.apply(site(more, near)));
    all = List.copyOf(more);
    building.set(false);
  }

  /** The square farthest from the landmarks that reach the given one; or that one, if none does. */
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
    return connected[0].farthestSquare(best);
  }

  private static int gap(Landmark[] landmarks, int tile) {
    int gap = Landmark.FAR;
    for (Landmark landmark : landmarks) {
      gap = Math.min(gap, landmark.nearest(tile));
    }
    return gap;
  }
}
