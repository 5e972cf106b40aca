package chesspath.domain.tiles;

import chesspath.domain.Packed;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Fields of the squares that many queries have as one end. A square gets its field once its queries
 * have cost a fair part of one, so that any number of them cost about one search.
 */
final class Hubs {
  private static final int MOST_WATCHED = 1 << 14;

  private record Tally(long work, int queries) {}

  private final Map<Long, Tally> tallies = new HashMap<>();
  private final Map<Long, Field> fields = new LinkedHashMap<>(16, 0.75f, true);
  private final long workToQualify;
  private final long budgetBytes;
  private long bytes;

  Hubs(TileGrid grid, long budgetBytes) {
    workToQualify = 2L * grid.size;
    this.budgetBytes = budgetBytes;
  }

  synchronized @Nullable Field field(long square) {
    return fields.get(Packed.key(square));
  }

  /** Records the work of a query, and tells whether this end of it has just earned a field. */
  synchronized boolean qualifies(long square, long work) {
    Tally before = tallies.remove(Packed.key(square));
    Tally tally =
        before == null ? new Tally(work, 1) : new Tally(before.work + work, before.queries + 1);
    // When fields no longer fit, a new one must also pay for the one that it pushes out.
    if (tally.queries >= 4 && tally.work >= workToQualify * (bytes > budgetBytes / 2 ? 8 : 1)) {
      return true;
    }
    if (tallies.size() == MOST_WATCHED) {
      tallies.clear();
    }
    tallies.put(Packed.key(square), tally);
    return false;
  }

  synchronized Field keep(long square, Field field) {
    if (fields.putIfAbsent(Packed.key(square), field) == null) {
      bytes += field.trail.bytes();
    }
    for (Iterator<Field> oldest = fields.values().iterator();
        bytes > budgetBytes && fields.size() > 1; ) {
      bytes -= oldest.next().trail.bytes();
      oldest.remove();
    }
    return field;
  }
}
