package chesspath.application.service.solve;

import chesspath.application.port.Source;
import chesspath.application.service.batch.OpenInput;

/** Estimates how much of a job has been read, giving each input the same weight. */
final class ProgressEstimator {
  /** The bytes of a short record, for a guess before their usual length is known. */
  private static final int RECORD_BYTES = 16;

  /**
   * A first record that took more reading than this holds a board, and the guess would be far off.
   */
  private static final int FIRST_READ_BYTES = 1 << 18;

  /** No more than this waits in a pipe, which says nothing of what is still to come. */
  private static final int PIPE_BYTES = 1 << 17;

  private final int inputs;
  private int finished;
  private long records;
  private long size;

  /** The size, also of a stream that is a redirected file; else 0. */
  private long bytesInSight;

  /** The bytes read before the latest read, and the records that they held. */
  private long earlierBytes;

  private long earlierRecords;
  private long latestBytes;

  ProgressEstimator(int inputs) {
    this.inputs = inputs;
  }

  /** About how many records the input in hand has in all; 0 if that cannot be told. */
  long expectedRecords() {
    if (records == 0) {
      return 0;
    }
    if (earlierBytes == 0) {
      return latestBytes > FIRST_READ_BYTES ? 0 : bytesInSight / RECORD_BYTES;
    }
    return (long) ((double) bytesInSight * earlierRecords / earlierBytes);
  }

  /** The share, or -1 if it cannot be told, after an input has given some more records. */
  double share(Source source, OpenInput reading, int added) {
    if (reading.hasEnded()) {
      records = earlierBytes = earlierRecords = latestBytes = 0;
      return (double) ++finished / inputs;
    }
    if (records == 0) {
      size = source.size();
      bytesInSight = size >= 0 || reading.bytesInSight() > PIPE_BYTES ? reading.bytesInSight() : 0;
    }
    records += added;
    if (reading.bytesRead() > latestBytes) {
      earlierBytes = latestBytes;
      earlierRecords = records;
      latestBytes = reading.bytesRead();
    }
    if (size <= 0 || earlierBytes == 0) {
      return inputs == 1 ? -1 : (double) finished / inputs;
    }
    // Readers read far ahead of slow queries, so count in records of the usual length.
    double used = (double) earlierBytes * records / earlierRecords;
    return (finished + Math.min(1, used / size)) / inputs;
  }
}
