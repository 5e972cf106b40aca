package chesspath.application.service.solve;

import java.io.IOException;

/** One thread's way from the records of one input to the bytes of a report. */
interface BatchEncoder {
  /** Writes the result of each record in a range, after a separator, and counts it. */
  void encode(EncodedBatch batch, int first, int end) throws IOException;
}
