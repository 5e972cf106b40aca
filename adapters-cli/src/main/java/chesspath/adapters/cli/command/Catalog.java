package chesspath.adapters.cli.command;

import chesspath.application.port.InputFormat;
import chesspath.application.port.Named;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.UsageException;
import chesspath.domain.Messages;
import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The input formats and reports, built in and plugged in. */
public final class Catalog {
  private static final Map<String, String> OTHER_SPELLINGS =
      Map.of("ndjson", "jsonl", "htm", "html");
  private static final List<String> OTHER_KINDS =
      List.of(
          "png jpg jpeg gif bmp webp tif tiff eps ps pdf doc docx odt rtf xls xlsx ods pptx xml yaml yml pgn zip gz parquet"
              .split(" ", -1));
  private final Map<String, InputFormat> formats = new LinkedHashMap<>();
  private final Map<String, ReportFormat> reports = new LinkedHashMap<>();
  private final List<String> problems = new ArrayList<>();

  /** Starts with the built-in ones. */
  public Catalog(List<InputFormat> builtInFormats, List<ReportFormat> builtInReports) {
    for (InputFormat format : builtInFormats) {
      formats.put(format.name(), format);
    }
    for (ReportFormat report : builtInReports) {
      reports.put(report.name(), report);
    }
  }

  /** Adds a format from somewhere, unless its name is taken. */
  public void addFormat(InputFormat format, String origin) {
    add(formats, format, "input format", origin);
  }

  /** Adds a report from somewhere, unless its name is taken. */
  public void addReport(ReportFormat report, String origin) {
    add(reports, report, "report", origin);
  }

  private <T extends Named> void add(Map<String, T> known, T named, String kind, String origin) {
    String name = named.name().toLowerCase(Locale.ROOT);
    if (known.putIfAbsent(name, named) != null) {
      addProblem(origin, "the " + kind + " " + Messages.quote(name) + " exists already");
    }
  }

  /** Notes why something was left out. */
  public void addProblem(String origin, String reason) {
    problems.add("skipped in " + origin + ": " + reason);
  }

  List<String> problems() {
    return problems;
  }

  Collection<InputFormat> formats() {
    return formats.values();
  }

  Collection<ReportFormat> reports() {
    return reports.values();
  }

  InputFormat format(String name) {
    return find(formats, "format", name);
  }

  ReportFormat report(String name) {
    return find(reports, "report", name);
  }

  /** The format that claims a file's name, if any does. */
  Optional<InputFormat> claimant(String path) {
    String name = new File(path).getName().toLowerCase(Locale.ROOT);
    for (InputFormat format : formats.values()) {
      if (format.claims(name)) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  InputFormat formatOf(String path) {
    return claimant(path).orElse(format("pairs"));
  }

  /**
   * The report that a file's name implies. Text is not put in a file that is named as something
   * else.
   */
  ReportFormat reportOf(String path) {
    String ending = ending(path);
    for (ReportFormat report : reports.values()) {
      if (report.extension().equals(OTHER_SPELLINGS.getOrDefault(ending, ending))) {
        return report;
      }
    }
    if (OTHER_KINDS.contains(ending)) {
      throw new UsageException(
          "no report is a ."
              + ending
              + " file; end the name in ."
              + reports.values().stream()
                  .map(ReportFormat::extension)
                  .distinct()
                  .collect(Collectors.joining(", ."))
              + ", or choose with --report");
    }
    return report("text");
  }

  private static String ending(String path) {
    return path.contains(".")
        ? path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
        : "";
  }

  private static <T> T find(Map<String, T> known, String kind, String name) {
    T found = known.get(name.toLowerCase(Locale.ROOT));
    if (found == null) {
      throw new UsageException(
          "unknown "
              + kind
              + " "
              + Messages.quote(name)
              + "; expected one of "
              + String.join(", ", known.keySet()));
    }
    return found;
  }
}
