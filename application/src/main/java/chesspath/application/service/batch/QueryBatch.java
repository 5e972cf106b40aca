package chesspath.application.service.batch;

import chesspath.application.port.Origin;
import chesspath.application.port.Query;
import chesspath.application.port.QuerySink;
import chesspath.application.service.answer.Answerer;
import chesspath.application.service.answer.MutableResult;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Consecutive records of one input, in arrays that are used again. */
public final class QueryBatch implements QuerySink {
  private static final int MAX_BYTES = 1 << 18;

  /**
   * For each record, three words: twice its line, plus 1 if its squares are fixed; its start; its
   * target.
   */
  private long[] words = new long[3 * 16];

  /** Null for a record that is all in its words. */
  private @Nullable Query[] queries = new Query[16];

  private int size;
  private int wanted;
  private long bytes;

  /** Empties the batch, to be filled with about so many records. */
  void clear(int records) {
    wanted = records;
    // Growing here keeps the call out of the loops that fill it, where it would slow each turn.
    while (queries.length <= records) {
      grow();
    }
    if (bytes > 0) {
      Arrays.fill(queries, 0, size, null);
    }
    size = 0;
    bytes = 0;
  }

  @Override
  public int room() {
    return bytes - firstBytes() < MAX_BYTES ? wanted - size : 0;
  }

  /** The first record's board does not count, so that queries on one large board share a batch. */
  private long firstBytes() {
    Query first = bytes < MAX_BYTES ? null : queries[0];
    return first == null ? 0 : first.overrides().bytes();
  }

  @Override
  public void add(long line, long from, long to, boolean fixed) {
    int at = 3 * size++;
    if (at == words.length) {
      grow();
    }
    long[] into = words;
    into[at] = line << 1 | (fixed ? 1 : 0);
    into[at + 1] = from;
    into[at + 2] = to;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Only the very same board takes no more memory.
  public void add(Query query) {
    Query previous = size == 0 ? null : queries[size - 1];
    add(query.origin().line(), 0, 0, false);
    queries[size - 1] = query;
    bytes += 1 + query.origin().length();
    bytes +=
        previous != null && previous.overrides() == query.overrides()
            ? 0
            : query.overrides().bytes();
  }

  @Override
  public void reject(Origin origin, String reason) {
    add(Query.rejected(origin, reason));
  }

  private void grow() {
    words = Arrays.copyOf(words, 2 * words.length);
    queries = Arrays.copyOf(queries, 2 * queries.length);
  }

  /** The share of its records that override nothing. */
  public double plainShare() {
    int others = 0;
    for (int at = 0; bytes > 0 && at < size; at++) {
      Query query = queries[at];
      others += query == null || query.overrides().withoutGoal().isEmpty() ? 0 : 1;
    }
    return 1 - (double) others / Math.max(1, size);
  }

  public int size() {
    return size;
  }

  /** Fills a result with the origin and the answer of the record at a place. */
  public void answer(int at, Answerer answerer, MutableResult result) {
    Query query = queries[at];
    if (query != null) {
      answerer.answer(query, result);
    } else {
      result.origin(line(at));
      answerer.answer(from(at), to(at), isFixed(at), result);
    }
  }

  /** The record at a place, or null if it is only a line and two packed squares. */
  public @Nullable Query query(int at) {
    return queries[at];
  }

  public long line(int at) {
    return words[3 * at] >> 1;
  }

  public boolean isFixed(int at) {
    return (words[3 * at] & 1) == 1;
  }

  public long from(int at) {
    return words[3 * at + 1];
  }

  public long to(int at) {
    return words[3 * at + 2];
  }
}
