package chesspath.application.port;

import static java.util.Objects.requireNonNullElse;

import chesspath.domain.Messages;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.Locale;

/** A file that could not be read or written. The message names it and says why. */
public final class FileFailure extends RuntimeException {
  private final IOException failure;

  /** Takes "read" or "write", and the name that the user knows the file by. */
  public FileFailure(String verb, String name, IOException failure) {
    super("cannot " + verb + " " + Messages.printable(name) + ": " + reason(failure), failure);
    this.failure = failure;
  }

  public IOException failure() {
    return failure;
  }

  private static String reason(IOException failure) {
    if (failure instanceof FileSystemException known) {
      // These name the file again in their messages, and most say why only by their type.
      String type = known.getClass().getSimpleName().replace("Exception", "");
      return requireNonNullElse(
          known.getReason(), type.replaceAll("\\B([A-Z])", " $1").toLowerCase(Locale.ROOT));
    }
    return Messages.printable(requireNonNullElse(failure.getMessage(), failure.toString()));
  }
}
