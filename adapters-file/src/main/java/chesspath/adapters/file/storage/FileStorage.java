package chesspath.adapters.file.storage;

import static java.util.Objects.requireNonNull;

import chesspath.adapters.file.board.BoardFile;
import chesspath.application.port.Destination;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Source;
import chesspath.application.port.Storage;
import chesspath.application.port.UsageException;
import chesspath.domain.Messages;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The file system, and the standard streams that {@code -} stands for. */
public final class FileStorage implements Storage {
  private static final String STANDARD = "-";

  private final Source standardInput;
  private final Destination standardOutput;

  public FileStorage(Source standardInput, Destination standardOutput) {
    this.standardInput = new PipeSource(standardInput);
    this.standardOutput = standardOutput;
  }

  @Override
  public Source source(String name) {
    return name.equals(STANDARD) ? standardInput : new FileSource(path(name), null);
  }

  @Override
  public Destination destination(String name, OverwritePolicy policy) {
    return destination(name, guard(policy));
  }

  private Destination destination(String name, Guard guard) {
    if (name.equals(STANDARD)) {
      guard.checkIsNoInput(Path.of("/dev/stdout"), standardOutput.name());
      return standardOutput;
    }
    if (Files.isDirectory(path(name))) {
      throw new UsageException(name + " is a folder; expected a file to write");
    }
    guard.claim(path(name), name);
    return new FileDestination(path(name), false);
  }

  @Override
  public FileSet newFiles(String folder, Predicate<String> ofOlderSet, OverwritePolicy policy) {
    return new FolderDraft(outputFolder(folder), ofOlderSet, guard(policy));
  }

  @Override
  public List<Source> filesIn(String folder, String ending) {
    if (!Files.isDirectory(path(folder))) {
      throw new UsageException(folder + " is not a folder");
    }
    return List.copyOf(
        Folder.inputs(
            path(folder),
            name -> true,
            entry -> !Files.isDirectory(entry) && !entry.toString().endsWith(ending)));
  }

  @Override
  public boolean exists(String name) {
    return Files.isRegularFile(path(name));
  }

  /** An input, and its place below the folder that it was found in. */
  private record Found(Source source, Path relative) {}

  @Override
  public List<Transfer> plan(
      List<String> inputs,
      String output,
      ReportFormat report,
      Predicate<String> claimed,
      OverwritePolicy policy) {
    String extension = report.extension();
    Guard guard = guard(policy);
    List<Found> found = new ArrayList<>();
    boolean anyFolder = false;
    for (String input : inputs) {
      Path path = readPath(input);
      if (Files.isDirectory(path)) {
        anyFolder = true;
        guard.protectFolder(path);
        Predicate<Path> leftOut = guard(policy)::protects;
        if (!output.equals(STANDARD) && Files.exists(path(output))) {
          leftOut = leftOut.or(new EarlierOutputs(path(output), report)::include);
        }
        for (FileSource file : Folder.inputs(path, claimed, leftOut)) {
          guard.protectFile(file.path());
          found.add(new Found(file, path.relativize(file.path())));
        }
      } else {
        guard.protectFile(path);
        found.add(new Found(source(input), requireNonNull(path.getFileName())));
      }
    }
    boolean named = anyFolder || inputs.size() > 1;
    if (isFolder(output, anyFolder && !output.toLowerCase(Locale.ROOT).endsWith("." + extension))) {
      return oneEach(found, outputFolder(output), extension, guard, named);
    }
    List<Source> sources = new ArrayList<>();
    for (Found input : found) {
      sources.add(input.source);
    }
    return List.of(new Transfer(sources, destination(output, guard), named));
  }

  private static boolean isFolder(String output, boolean expected) {
    if (output.equals(STANDARD)) {
      return false;
    }
    Path path = path(output);
    boolean device = Files.exists(path) && !Files.isRegularFile(path);
    return Files.isDirectory(path) || output.endsWith("/") || (expected && !device);
  }

  private static List<Transfer> oneEach(
      List<Found> found, Path folder, String extension, Guard guard, boolean named) {
    List<Transfer> transfers = new ArrayList<>();
    for (Found input : found) {
      String name = String.valueOf(input.relative.getFileName());
      String stem = name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
      Path output = folder.resolve(input.relative.resolveSibling(path(stem + "." + extension)));
      guard.claim(output, input.source.name());
      transfers.add(new Transfer(List.of(input.source), new FileDestination(output, true), named));
    }
    return transfers;
  }

  private static Path outputFolder(String name) {
    if (name.equals(STANDARD) || (Files.exists(path(name)) && !Files.isDirectory(path(name)))) {
      throw new UsageException(name + " is not a folder");
    }
    return path(name);
  }

  @Override
  public Optional<BoardInFile> board(String name, @Nullable String wallSigns) {
    File file = new File(name);
    return file.exists() && !file.isDirectory()
        ? Optional.of(BoardFile.read(source(name), wallSigns))
        : Optional.empty();
  }

  private static Guard guard(OverwritePolicy policy) {
    Guard guard = new Guard(policy.force());
    for (String name : policy.read()) {
      if (name.equals(STANDARD) || new File(name).exists()) {
        guard.protectFile(readPath(name));
      }
    }
    return guard;
  }

  /** Where the system shows standard input as a file, so that a redirected one is known too. */
  private static Path readPath(String name) {
    return path(name.equals(STANDARD) ? "/dev/stdin" : name);
  }

  private static Path path(String name) {
    try {
      if (name.isEmpty()) {
        throw new UsageException("a file name is empty");
      }
      return Path.of(name);
    } catch (InvalidPathException bad) {
      throw new UsageException(
          Messages.quote(name) + " is not a file name here: " + bad.getReason());
    }
  }
}
