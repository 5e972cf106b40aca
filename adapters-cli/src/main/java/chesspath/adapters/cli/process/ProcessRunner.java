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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;

/**
 * Runs a command, with no shell. Its streams are files in a folder for each case, so a program that
 * never reads or never stops writing cannot block anything.
 */
public final class ProcessRunner implements ProgramRunner {
  private static final long POLL_MILLIS = 10;
  private static final int KEPT_ERROR_BYTES = 4000;
  private static final Duration BUILD_TIME = Duration.ofSeconds(60);

  /** Debugging output is no fault, until it threatens the disk. */
  private static final long MAX_ERROR_BYTES = 64 << 20;

  private final ChildProcesses children = new ChildProcesses();
  private final Thread onExit = new Thread(this::close);
  private @Nullable Path scratch;
  private long cases;
  private boolean closed;

  @Inject
  ProcessRunner() {}

  private record Started(Process process, Path folder) {}

  @Override
  public Program prepare(List<String> command, boolean inOwnFolder) {
    Optional<Language> language = Language.of(command.get(0));
    List<String> ready = new ArrayList<>(command);
    if (language.isPresent()) {
      ready.remove(0);
      ready.addAll(0, build(language.get(), Path.of(command.get(0)).toAbsolutePath()));
    }
    return (input, files, timeout, maxOutputBytes) ->
        run(ready, inOwnFolder, input, files, timeout, maxOutputBytes);
  }

  /** Builds a source file, and returns the command that runs it. */
  private List<String> build(Language language, Path source) {
    try {
      Path folder = newFolder();
      List<String> compiler = language.buildCommand(source, folder);
      Run build;
      try {
        build = run(compiler, false, "", Optional.empty(), BUILD_TIME, KEPT_ERROR_BYTES << 10);
      } catch (NotRunnable noCompiler) {
        // That is no fault of the submission's, so it must not become its verdict.
        throw new UsageException(
            source.getFileName() + " needs " + compiler.get(0) + ", which is not installed");
      }
      if (build.ending() != Ending.EXITED || build.exitCode() != 0) {
        String errors =
            build
                .errors()
                .replace(folder + File.separator, "")
                .replace(source.getParent() + File.separator, "");
        throw new NotRunnable(
            "it does not compile: "
                + (build.ending() == Ending.EXITED
                    ? language.firstError(errors)
                    : "the compiler did not finish"));
      }
      return language.runCommand(source, folder);
    } catch (IOException failure) {
      throw unlessClosed(new FileFailure("build", source.toString(), failure));
    }
  }

  private Run run(
      List<String> command,
      boolean inOwnFolder,
      String input,
      Optional<CaseWriter.FileNames> files,
      Duration timeout,
      int maxOutputBytes) {
    try {
      Started started = start(command, inOwnFolder || files.isPresent(), input, files);
      Path folder = started.folder;
      Path answer =
          files
              .map(names -> folder.resolve("work").resolve(names.output()))
              .orElse(folder.resolve("out"));
      Ending ending;
      try {
        ending = await(started, answer, timeout, maxOutputBytes);
      } finally {
        children.end(started.process, String.valueOf(folder.getFileName()));
      }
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

  private synchronized Started start(
      List<String> command, boolean inOwnFolder, String input, Optional<CaseWriter.FileNames> files)
      throws IOException {
    Path folder = newFolder();
    ProcessBuilder builder = new ProcessBuilder(command);
    if (inOwnFolder) {
      Path work = Files.createDirectory(folder.resolve("work"));
      if (files.isPresent()) {
        Files.writeString(work.resolve(files.get().input()), input);
      }
      Relocation.moveTo(
          work,
          builder,
          files.map(names -> List.of(names.input(), names.output())).orElse(List.of()));
    }
    builder.redirectInput(Files.writeString(folder.resolve("in"), input).toFile());
    builder
        .redirectOutput(folder.resolve("out").toFile())
        .redirectError(folder.resolve("err").toFile());
    try {
      return new Started(children.start(builder, String.valueOf(folder.getFileName())), folder);
    } catch (IOException failure) {
      String name = command.get(0);
      boolean isHere =
          !inOwnFolder && new File(name).getParent() == null && new File(name).isFile();
      throw new NotRunnable(
          "cannot start "
              + Messages.quote(name)
              + ": "
              + (isHere
                  ? "it is not on the PATH; write "
                      + Messages.quote("./" + name)
                      + " for the one in this folder"
                  : requireNonNullElse(failure.getCause(), failure).getMessage()));
    }
  }

  private synchronized Path newFolder() throws IOException {
    return Files.createDirectory(unlessClosed(this).scratch().resolve(String.valueOf(++cases)));
  }

  private Path scratch() throws IOException {
    if (scratch == null) {
      Runtime.getRuntime().addShutdownHook(onExit);
      scratch = Files.createTempDirectory("chesspath-stress-");
    }
    return scratch;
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
