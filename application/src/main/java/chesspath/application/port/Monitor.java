package chesspath.application.port;

/** Hears how a job is going, in input order. */
public interface Monitor {
  Monitor SILENT = new Monitor() {};

  default void rejected(String source, long line, String reason) {}

  /** An input could not be read; the others go on. */
  default void unreadable(FileFailure failure) {}

  /** A report was not written, so that the older one in its place is not lost. */
  default void keptOlder(String destination, String reason) {}

  /**
   * So many queries are done.
   *
   * @param share of the whole job, from 0 to 1; negative if it is not known
   */
  default void progress(long done, double share) {}
}
