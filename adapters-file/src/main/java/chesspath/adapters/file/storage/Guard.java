package chesspath.adapters.file.storage;

import chesspath.application.port.FileFailure;
import chesspath.application.port.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Refuses an output that would damage a file, before anything is written. */
final class Guard {
  private final Set<Object> inputs = new HashSet<>();
  private final List<Path> keptFolders = new ArrayList<>();
  private final Map<Path, String> taken = new HashMap<>();
  private final boolean force;

  Guard(boolean force) {
    this.force = force;
  }

  void protectFile(Path input) {
    identity(input).ifPresent(inputs::add);
  }

  boolean protects(Path file) {
    return !inputs.isEmpty() && identity(file).filter(inputs::contains).isPresent();
  }

  /** Existing files in it are replaced only by force. */
  void protectFolder(Path folder) {
    keptFolders.add(real(folder));
  }

  /** Throws {@link UsageException} if the file is one of the inputs. */
  void checkIsNoInput(Path output, String name) {
    if (protects(output)) {
      throw new UsageException(name + " is also an input of this run, and is not overwritten");
    }
  }

  /** Throws {@link UsageException} unless the output may be written, for this input alone. */
  void claim(Path output, String input) {
    checkMayReplace(output);
    String rival = taken.put(real(output), input);
    if (rival != null) {
      throw new UsageException(rival + " and " + input + " would both be written to " + output);
    }
  }

  /** Throws {@link UsageException} if a file is there that must stay. */
  void checkMayReplace(Path output) {
    checkIsNoInput(output, output.toString());
    if (!force && Files.isRegularFile(output)) {
      Path real = real(output);
      Path folder = real(output.toAbsolutePath().resolveSibling(""));
      if (keptFolders.stream().anyMatch(kept -> real.startsWith(kept) || folder.startsWith(kept))) {
        throw new UsageException(output + " exists; add --force to replace it");
      }
    }
  }

  /** The same for every name and link of one regular file; empty for anything else. */
  private static Optional<Object> identity(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return !file.isRegularFile()
          ? Optional.empty()
          : Optional.of(file.fileKey() != null ? file.fileKey() : path.toRealPath());
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  static Path real(Path path) {
    try {
      return Files.exists(path) ? path.toRealPath() : FileDestination.followLinks(path).normalize();
    } catch (IOException failure) {
      throw new FileFailure("write", path.toString(), failure);
    }
  }
}
