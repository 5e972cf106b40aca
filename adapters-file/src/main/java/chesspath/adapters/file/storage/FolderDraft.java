package chesspath.adapters.file.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.application.port.Destination;
import chesspath.application.port.FileFailure;
import chesspath.application.port.Storage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** New files in one folder, hidden until all of them are written. */
final class FolderDraft implements Storage.FileSet {
  private final Path folder;
  private final Guard guard;
  private final Set<Path> older;
  private final Map<Path, Destination.Draft> drafts = new LinkedHashMap<>();

  /** The folders that were not there, the innermost first. */
  private final Deque<Path> madeFolders = new ArrayDeque<>();

  FolderDraft(Path folder, Predicate<String> ofOlderSet, Guard guard) {
    this.folder = folder;
    this.guard = guard;
    guard.protectFolder(folder);
    try (Stream<Path> entries = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      older =
          entries
              .filter(
                  file ->
                      ofOlderSet.test(folder.relativize(file).toString())
                          && Files.isRegularFile(file))
              .collect(Collectors.toCollection(TreeSet::new));
    } catch (IOException failure) {
      throw new FileFailure("read", folder.toString(), failure);
    }
    older.forEach(guard::checkMayReplace);
  }

  @Override
  public void add(String name, String text) {
    Path file = folder.resolve(name);
    guard.claim(file, name);
    List<Path> missing = new ArrayList<>();
    for (Path above = file.getParent();
        above != null && !Files.exists(above);
        above = above.getParent()) {
      missing.add(0, above);
    }
    missing.forEach(madeFolders::push);
    try {
      Destination.Draft draft = new FileDestination(file, true).open();
      drafts.put(file, draft);
      try (OutputStream out = draft.stream()) {
        out.write(text.getBytes(UTF_8));
      }
    } catch (IOException failure) {
      throw new FileFailure("write", file.toString(), failure);
    }
  }

  @Override
  public void commit() {
    try {
      for (Destination.Draft draft : drafts.values()) {
        draft.commit(true);
      }
      older.removeAll(drafts.keySet());
      for (Path file : older) {
        Files.deleteIfExists(file);
      }
      madeFolders.clear();
    } catch (IOException failure) {
      throw new FileFailure("write", folder.toString(), failure);
    }
  }

  @Override
  public void close() {
    try {
      for (Destination.Draft draft : drafts.values()) {
        draft.close();
      }
    } catch (IOException failure) {
      throw new FileFailure("write", folder.toString(), failure);
    }
    madeFolders.forEach(made -> made.toFile().delete());
  }
}
