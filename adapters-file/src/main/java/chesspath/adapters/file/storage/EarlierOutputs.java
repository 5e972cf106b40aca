package chesspath.adapters.file.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.application.port.ReportFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Recognises, in an input folder, what an earlier run with the same output has left there. */
final class EarlierOutputs {
  private static final int LONGEST_FIRST_LINE = 1 << 12;

  private final Path output;
  private final ReportFormat report;

  EarlierOutputs(Path output, ReportFormat report) {
    this.output = Guard.real(output);
    this.report = report;
  }

  /** Whether an entry is the output folder, or a report where this run puts its own. */
  boolean include(Path entry) {
    if (Files.isDirectory(entry)) {
      return Guard.real(entry).equals(output);
    }
    if (!entry.toString().endsWith("." + report.extension())
        || !Files.isRegularFile(entry)
        || !Guard.real(entry).startsWith(output)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(entry)) {
      return report.startsReport(
          new String(in.readNBytes(LONGEST_FIRST_LINE), UTF_8).split("\n", 2)[0]);
    } catch (IOException unreadable) {
      // It is then tried as an input, which reports the failure.
      return false;
    }
  }
}
