package chesspath.domain;

/** A query that gets no answer, because it is impossible or past a limit. The message says why. */
public final class Refusal extends RuntimeException {
  public Refusal(String reason) {
    // A batch can hold millions of these, and nobody reads their stack traces.
    super(reason, null, false, false);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
