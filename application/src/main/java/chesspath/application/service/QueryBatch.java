package chesspath.application.service;

import chesspath.application.port.Query;
import chesspath.application.port.QuerySink;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Consecutive records of one input, in arrays that are used again. */
final class QueryBatch implements QuerySink {
  private static final int MAX_CHARACTERS = 1 << 18;

  /** A record that its reader could not read. */
  record Unread(@Nullable String id, String reason) {}

  long[] lines = new long[16];
  long[] starts = new long[16];
  long[] targets = new long[16];
  boolean[] lettered = new boolean[16];

  /** A {@link Query}, an {@link Unread}, or null for a record that is all in the other arrays. */
  @Nullable Object[] written = new Object[16];

  int size;
  private long characters;

  void clear() {
    if (characters > 0) {
      Arrays.fill(written, 0, size, null);
    }
    size = 0;
    characters = 0;
  }

  boolean hasRoom(int wanted) {
    return size < wanted && characters < MAX_CHARACTERS;
  }

  @Override
  public void add(long line, long from, long to, boolean asLetters) {
    if (size == lines.length) {
      grow();
    }
    lines[size] = line;
    starts[size] = from;
    targets[size] = to;
    lettered[size++] = asLetters;
  }

  @Override
  public void add(Query query) {
    addWritten(query.line(), query, query.id());
    characters += query.overrides().length() + query.from().length() + query.to().length();
  }

  @Override
  public void reject(long line, @Nullable String id, String reason) {
    addWritten(line, new Unread(id, reason), id);
  }

  private void addWritten(long line, Object record, @Nullable String id) {
    add(line, 0, 0, false);
    written[size - 1] = record;
    characters += 1 + (id == null ? 0 : id.length());
  }

  private void grow() {
    lines = Arrays.copyOf(lines, 2 * size);
    starts = Arrays.copyOf(starts, 2 * size);
    targets = Arrays.copyOf(targets, 2 * size);
    lettered = Arrays.copyOf(lettered, 2 * size);
    written = Arrays.copyOf(written, 2 * size);
  }
}
