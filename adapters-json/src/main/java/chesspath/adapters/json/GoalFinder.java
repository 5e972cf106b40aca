package chesspath.adapters.json;

import chesspath.application.port.Origin;
import chesspath.application.port.Query;
import chesspath.application.port.QueryReader;
import chesspath.application.port.QuerySink;
import java.io.IOException;

/** Reads records only to learn whether one has a goal. */
final class GoalFinder implements QuerySink {
  private long seen;
  private boolean found;

  private GoalFinder() {}

  /** Looks at no more than so many records. */
  static boolean findsIn(QueryReader reader, long records) throws IOException {
    GoalFinder finder = new GoalFinder();
    boolean more = true;
    while (more && !finder.found && finder.seen < records) {
      more = reader.next(finder);
    }
    return finder.found;
  }

  @Override
  public void add(Query query) {
    seen++;
    found |= !query.goal().isEmpty();
  }

  @Override
  public void add(long line, long from, long to, boolean fixed) {
    seen++;
  }

  @Override
  public void reject(Origin origin, String reason) {
    seen++;
  }

  @Override
  public int room() {
    return 1;
  }
}
