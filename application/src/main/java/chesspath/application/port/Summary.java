package chesspath.application.port;

/** How many records came to what, and how many inputs could not be read. */
public record Summary(long solved, long unreachable, long rejected, long unreadable) {
  public static final Summary NOTHING = new Summary(0, 0, 0, 0);

  /** Of one record. */
  public static Summary of(Result.Status status) {
    return switch (status) {
      case SOLVED -> new Summary(1, 0, 0, 0);
      case UNREACHABLE -> new Summary(0, 1, 0, 0);
      case REJECTED -> new Summary(0, 0, 1, 0);
    };
  }

  public long queries() {
    return solved + unreachable + rejected;
  }

  public Summary plus(Summary other) {
    return new Summary(
        solved + other.solved,
        unreachable + other.unreachable,
        rejected + other.rejected,
        unreadable + other.unreadable);
  }
}
