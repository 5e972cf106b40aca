package chesspath.application.port;

/** The whole numbers from one to another, both included. */
public record Range(long least, long most) {
  public static final Range ZERO = new Range(0, 0);

  public boolean contains(long number) {
    return number >= least && number <= most;
  }

  /** The nearest number of the range. */
  public long clamp(long number) {
    return Math.max(least, Math.min(most, number));
  }

  @Override
  public String toString() {
    return least + ".." + most;
  }
}
