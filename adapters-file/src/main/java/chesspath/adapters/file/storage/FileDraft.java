package chesspath.adapters.file.storage;

import chesspath.application.port.Destination;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** A hidden file beside the target, which takes its place in one step or is deleted. */
final class FileDraft implements Destination.Draft {
  /**
   * The drafts to delete if the process is told to end. It is also the lock for {@link #ending}.
   */
  private static final Set<Path> UNFINISHED = new HashSet<>();

  private static boolean ending;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(FileDraft::deleteUnfinished));
  }

  private final Path target;
  private final Path hidden;
  private final OutputStream stream;

  FileDraft(Path target) throws IOException {
    this.target = target;
    boolean replaces = Files.exists(target);
    if (replaces && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
    hidden =
        target.resolveSibling(
            ".chesspath-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    synchronized (UNFINISHED) {
      if (ending) {
        throw new InterruptedIOException("the run was stopped");
      }
      stream = Files.newOutputStream(hidden, StandardOpenOption.CREATE_NEW);
      UNFINISHED.add(hidden);
    }
    if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
      // Before anything is written, so that a private file's successor is never readable.
      Files.setPosixFilePermissions(hidden, Files.getPosixFilePermissions(target));
    }
  }

  @Override
  public OutputStream stream() {
    return stream;
  }

  @Override
  public void commit(boolean replace) throws IOException {
    stream.close();
    if (replace || !Files.exists(target)) {
      Files.move(hidden, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      stream.close();
    } finally {
      hidden.toFile().delete();
      synchronized (UNFINISHED) {
        UNFINISHED.remove(hidden);
      }
    }
  }

  private static void deleteUnfinished() {
    synchronized (UNFINISHED) {
      ending = true;
      UNFINISHED.forEach(path -> path.toFile().delete());
    }
  }
}
