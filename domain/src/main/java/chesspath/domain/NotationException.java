package chesspath.domain;

/** Text that is not a square, a piece or a board. The message says where, and what was expected. */
public final class NotationException extends IllegalArgumentException {
  public NotationException(String message) {
    super(message);
  }

  /** The message. */
  public String reason() {
    return String.valueOf(getMessage());
  }
}
