package chesspath.acceptance;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The zip, unpacked once outside the checkout, in a folder with a space in its name. */
final class Installation {
  static final String VERSION = System.getProperty("chesspath.version");
  static final Path HOME = unpack();

  private Installation() {}

  private static Path unpack() {
    try {
      Path folder = Files.createTempDirectory("chesspath test ");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder.toFile())));
      Path zip = Run.ROOT.resolve("adapters-cli/target/chesspath-" + VERSION + ".zip");
      try (java.nio.file.FileSystem archive =
              java.nio.file.FileSystems.newFileSystem(
                  zip, Map.of("enablePosixFileAttributes", true));
          Stream<Path> entries = Files.walk(archive.getPath("/"))) {
        for (Path entry : entries.filter(Files::isRegularFile).toList()) {
          Path copy = folder.resolve(entry.toString().substring(1));
          Files.createDirectories(copy.getParent());
          Files.setPosixFilePermissions(
              Files.copy(entry, copy), Files.getPosixFilePermissions(entry));
        }
      }
      return folder.resolve("chesspath-" + VERSION);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static void delete(File file) {
    for (File child : requireNonNullElse(file.listFiles(), new File[0])) {
      delete(child);
    }
    file.delete();
  }

  /** Runs a script as a user would, with chesspath on the path. No stack trace may come of it. */
  static Run shell(Path folder, String script) throws IOException, InterruptedException {
    Path out = Files.createTempFile(HOME.getParent(), "out", "");
    Path err = Files.createTempFile(HOME.getParent(), "err", "");
    // Through a file, since an ASCII locale would spoil a script given as an argument.
    Path file = Files.writeString(Files.createTempFile(HOME.getParent(), "script", ""), script);
    ProcessBuilder bash =
        new ProcessBuilder("bash", file.toString())
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    bash.environment()
        .merge("PATH", HOME.resolve("bin").toString(), (path, bin) -> bin + ":" + path);
    Process process = bash.start();
    process.getOutputStream().close();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("ends: " + script).isTrue();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    Run run = new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    assertThat(run.err()).doesNotContain("\tat ");
    return run;
  }
}
