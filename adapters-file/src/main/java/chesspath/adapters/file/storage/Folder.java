package chesspath.adapters.file.storage;

import chesspath.application.port.UsageException;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Finds the inputs in a folder and its subfolders, in name order. Hidden entries are none. */
final class Folder {
  private static final List<String> ENDINGS = List.of(".in", ".txt");

  private final Predicate<String> claimed;
  private final Predicate<Path> leftOut;
  private final List<FileSource> found = new ArrayList<>();
  private final Deque<Path> above = new ArrayDeque<>();

  private Folder(Predicate<String> claimed, Predicate<Path> leftOut) {
    this.leftOut = leftOut;
    this.claimed = claimed;
  }

  static List<FileSource> inputs(Path folder, Predicate<String> claimed, Predicate<Path> leftOut) {
    Folder search = new Folder(claimed, leftOut);
    search.enter(folder);
    if (search.found.isEmpty()) {
      throw new UsageException(
          "no .in, .txt, .csv, .tsv, .json, .jsonl or .ndjson file in " + folder);
    }
    return search.found;
  }

  private void enter(Path folder) {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      Path real = folder.toRealPath();
      // A link back to a folder above holds nothing new.
      if (above.contains(real)) {
        return;
      }
      listing.forEach(entries::add);
      above.push(real);
    } catch (IOException failure) {
      found.add(new FileSource(folder, failure));
      return;
    }
    Collections.sort(entries);
    for (Path entry : entries) {
      String name = String.valueOf(entry.getFileName()).toLowerCase(Locale.ROOT);
      // Office's lock files start with ~$.
      if (name.startsWith(".") || name.startsWith("~$") || leftOut.test(entry)) {
        continue;
      }
      if (Files.isDirectory(entry)) {
        enter(entry);
      } else if (isInput(name) && (Files.isRegularFile(entry) || !Files.exists(entry))) {
        // A pipe would hold up the run; a broken link is kept, so that it is reported.
        found.add(new FileSource(entry, null));
      }
    }
    above.pop();
  }

  private boolean isInput(String name) {
    return ENDINGS.contains(name.substring(Math.max(0, name.lastIndexOf('.'))))
        || claimed.test(name);
  }
}
