package chesspath.application.port;

import java.io.IOException;

/** Input from which reading cannot resume. It ends its file with one rejected record. */
public final class BadInput extends IOException {
  private final long line;

  public BadInput(long line, String reason) {
    super(reason);
    this.line = line;
  }

  public long line() {
    return line;
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
