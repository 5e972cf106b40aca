package chesspath.application.service;

import chesspath.application.port.Origin;
import chesspath.application.port.Query;
import chesspath.application.port.QuerySink;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Consecutive records of one input, in arrays that are used again. */
final class QueryBatch implements QuerySink {
  private static final int MAX_CHARACTERS = 1 << 18;

  /** A record that its reader could not read. */
  record Unread(Origin origin, String reason) {}

  /** Three words a record: twice its line, plus 1 if it was lettered; its start; its target. */
  private long[] words = new long[3 * 16];

  /** A {@link Query}, an {@link Unread}, or null for a record that is all in its words. */
  @Nullable Object[] written = new Object[16];

  int size;
  private int wanted;
  private long characters;

  /** Empties the batch, to be filled with about so many records. */
  void clear(int records) {
    wanted = records;
    // Growing here keeps the call out of the loops that fill it, where it would slow each turn.
    while (written.length <= records) {
      grow();
    }
    if (characters > 0) {
      Arrays.fill(written, 0, size, null);
    }
    size = 0;
    characters = 0;
  }

  /** Whether no record has an id, overrides or an error. */
  boolean isBare() {
    return characters == 0;
  }

  @Override
  public int room() {
    return characters < MAX_CHARACTERS ? wanted - size : 0;
  }

  @Override
  public void add(long line, long from, long to, boolean asLetters) {
    int at = 3 * size++;
    if (at == words.length) {
      grow();
    }
    long[] into = words;
    into[at] = line << 1 | (asLetters ? 1 : 0);
    into[at + 1] = from;
    into[at + 2] = to;
  }

  long line(int at) {
    return words[3 * at] >> 1;
  }

  boolean isLettered(int at) {
    return (words[3 * at] & 1) == 1;
  }

  long start(int at) {
    return words[3 * at + 1];
  }

  long target(int at) {
    return words[3 * at + 2];
  }

  @Override
  public void add(Query query) {
    addWritten(query.origin(), query);
    characters += query.overrides().bytes();
  }

  @Override
  public void reject(Origin origin, String reason) {
    addWritten(origin, new Unread(origin, reason));
  }

  private void addWritten(Origin origin, Object record) {
    add(origin.line(), 0, 0, false);
    written[size - 1] = record;
    characters += 1 + origin.length();
  }

  Origin origin(int at) {
    if (written[at] instanceof Query query) {
      return query.origin();
    }
    return written[at] instanceof Unread unread ? unread.origin : new Origin(line(at), null);
  }

  private void grow() {
    words = Arrays.copyOf(words, 2 * words.length);
    written = Arrays.copyOf(written, 2 * written.length);
  }
}
