package chesspath.adapters.file.storage;

import chesspath.application.port.Destination;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file that appears whole or not at all. Devices and pipes are written directly. */
record FileDestination(Path path, boolean makesFolders) implements Destination {
  private static final int MOST_LINKS = 40;

  @Override
  public String name() {
    return path.toString();
  }

  @Override
  public Draft open() throws IOException {
    if (isDescriptor(path) || (Files.exists(path) && !Files.isRegularFile(path))) {
      return new DirectDraft(Files.newOutputStream(path, StandardOpenOption.APPEND));
    }
    Path target = followLinks(path);
    Path folder = target.resolveSibling("");
    if (makesFolders && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return new FileDraft(target);
  }

  @Override
  public boolean holdsOlderOutput() {
    return !isDescriptor(path) && Files.isRegularFile(path);
  }

  /** These lead to a file that the caller holds open, and that must not be swapped for another. */
  private static boolean isDescriptor(Path path) {
    String name = path.toString();
    return name.startsWith("/dev/std") || name.startsWith("/dev/fd/") || name.startsWith("/proc/");
  }

  /** Where a path leads, even if nothing is there yet. */
  static Path followLinks(Path path) throws IOException {
    Path target = path.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemLoopException(path.toString());
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  private record DirectDraft(OutputStream stream) implements Draft {
    @Override
    public void close() throws IOException {
      stream.close();
    }
  }
}
