package chesspath.adapters.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.FileFailure;
import chesspath.application.port.ProgramRunner;
import chesspath.application.port.UsageException;
import chesspath.domain.Messages;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Runs a command, with no shell. Its streams are files in a folder for each case, so a program that
 * never reads or never stops writing cannot block anything.
 */
public final class ProcessRunner implements ProgramRunner {
  private static final long POLL_MILLIS = 10;
  private static final int KEPT_ERROR_BYTES = 2000;

  /** Debugging output is no fault, until it threatens the disk. */
  private static final long MAX_ERROR_BYTES = 64 << 20;

  private final List<String> command;
  private final ChildProcesses children = new ChildProcesses();
  private final Thread onExit = new Thread(this::close);
  private @Nullable Path scratch;
  private long cases;
  private boolean closed;

  public ProcessRunner(List<String> command) {
    this.command = List.copyOf(command);
  }

  private record Started(Process process, Path folder) {}

  @Override
  public Run run(
      String input, Optional<CaseWriter.FileNames> files, Duration timeout, int maxOutputBytes) {
    try {
      Started started = start(input, files);
      Path folder = started.folder;
      Path answer =
          files
              .map(names -> folder.resolve("work").resolve(names.output()))
              .orElse(folder.resolve("out"));
      Ending ending = await(started, answer, timeout, maxOutputBytes);
      children.end(started.process, String.valueOf(folder.getFileName()));
      boolean written = Files.isRegularFile(answer);
      Run run =
          new Run(
              ending == Ending.EXITED && !written ? Ending.NO_OUTPUT_FILE : ending,
              started.process.exitValue(),
              written ? head(answer, maxOutputBytes) : "",
              head(folder.resolve("err"), KEPT_ERROR_BYTES));
      delete(folder.toFile());
      return unlessClosed(run);
    } catch (IOException failure) {
      throw unlessClosed(new FileFailure("run", command.get(0), failure));
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /** What becomes of a run that closing cut short says nothing about the program. */
  private synchronized <T> T unlessClosed(T outcome) {
    if (closed) {
      throw new CancellationException();
    }
    return outcome;
  }

  private synchronized Started start(String input, Optional<CaseWriter.FileNames> files)
      throws IOException {
    Path folder =
        Files.createDirectory(unlessClosed(this).scratch().resolve(String.valueOf(++cases)));
    ProcessBuilder builder = new ProcessBuilder(command);
    if (files.isPresent()) {
      Path work = Files.createDirectory(folder.resolve("work"));
      Files.writeString(work.resolve(files.get().input()), input);
      builder
          .directory(work.toFile())
          .command(command.stream().map(word -> anchored(word, files.get())).toList());
    }
    builder.redirectInput(Files.writeString(folder.resolve("in"), input).toFile());
    builder
        .redirectOutput(folder.resolve("out").toFile())
        .redirectError(folder.resolve("err").toFile());
    try {
      return new Started(children.start(builder, String.valueOf(folder.getFileName())), folder);
    } catch (IOException failure) {
      throw new UsageException(
          "cannot start "
              + Messages.quote(command.get(0))
              + ": "
              + requireNonNullElse(failure.getCause(), failure).getMessage());
    }
  }

  private Path scratch() throws IOException {
    if (scratch == null) {
      Runtime.getRuntime().addShutdownHook(onExit);
      scratch = Files.createTempDirectory("chesspath-stress-");
    }
    return scratch;
  }

  /** A word that names a file here must still name it from the case's folder. */
  private static String anchored(String word, CaseWriter.FileNames files) {
    boolean isFile =
        !word.isEmpty()
            && !word.equals(files.input())
            && !word.equals(files.output())
            && new File(word).exists();
    return isFile ? new File(word).getAbsolutePath() : word;
  }

  private static Ending await(Started started, Path answer, Duration timeout, int maxOutputBytes)
      throws InterruptedException {
    long deadline = System.nanoTime() + timeout.toNanos();
    while (true) {
      boolean exited = started.process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
      long chatter =
          started.folder.resolve("out").toFile().length()
              + started.folder.resolve("err").toFile().length();
      if (answer.toFile().length() > maxOutputBytes || chatter > maxOutputBytes + MAX_ERROR_BYTES) {
        return Ending.FLOODED;
      }
      if (exited || System.nanoTime() - deadline > 0) {
        return exited ? Ending.EXITED : Ending.TIMED_OUT;
      }
    }
  }

  private static String head(Path file, int bytes) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(bytes), UTF_8);
    }
  }

  /** Deletes links, and never what they lead to. */
  private static void delete(File file) {
    if (!file.delete() && Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)) {
      file.setReadable(true);
      file.setWritable(true);
      file.setExecutable(true);
      for (File child : requireNonNullElse(file.listFiles(), new File[0])) {
        delete(child);
      }
      file.delete();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    children.endAll();
    if (scratch != null) {
      delete(scratch.toFile());
    }
  }
}
