package chesspath.application.port;

/** A request that makes no sense as a whole, whatever the records say. */
public final class UsageException extends RuntimeException {
  public UsageException(String message) {
    super(message);
  }
}
