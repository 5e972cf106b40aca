package chesspath.domain.internal.memory;

/** The budget has no room for something, at least not now. */
public final class Shortage extends RuntimeException {
  public Shortage() {
    super(null, null, false, false);
  }
}
