package chesspath.application.service.batch;

import chesspath.application.port.Source;
import java.io.IOException;

/** Estimates how many records an input has, from its size and the length of those so far. */
public final class ProgressEstimator {
  /** The bytes of a short record, for a guess before their usual length is known. */
  private static final int RECORD_BYTES = 16;

  /**
   * A first record that took more reading than this holds a board, and the guess would be far off.
   */
  private static final int FIRST_READ_BYTES = 1 << 18;

  /** No more than this waits in a pipe, which says nothing of what is still to come. */
  private static final int PIPE_BYTES = 1 << 17;

  /** 0 if it is not known. */
  private long size;

  private long records;

  /** The bytes read before the latest read, and the records that they held. */
  private long earlierBytes;

  private long earlierRecords;
  private long latestBytes;

  /** Takes a source that has just been opened. A stream may be a redirected file. */
  void start(Source source) throws IOException {
    long inSight = source.bytesInSight();
    size = source.size() >= 0 || inSight > PIPE_BYTES ? inSight : 0;
  }

  /** Takes some more records, and the bytes that have been read in all. */
  void add(int added, long bytesRead) {
    records += added;
    if (bytesRead > latestBytes) {
      earlierBytes = latestBytes;
      earlierRecords = records;
      latestBytes = bytesRead;
    }
  }

  /** About how many records there are in all; 0 if that cannot be told. */
  public long expectedRecords() {
    if (earlierBytes == 0) {
      return latestBytes > FIRST_READ_BYTES ? 0 : size / RECORD_BYTES;
    }
    return (long) ((double) size * earlierRecords / earlierBytes);
  }

  /**
   * How much of the input is done, or -1. Readers read far ahead of slow queries, so it counts
   * records.
   */
  public double share() {
    return earlierBytes == 0 || expectedRecords() == 0
        ? -1
        : Math.min(1, (double) records / expectedRecords());
  }
}
