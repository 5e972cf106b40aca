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

/** The input formats and reports, built in and plugged in. */
public final class Catalog {
  private final Map<String, InputFormat> formats = new LinkedHashMap<>();
  private final Map<String, ReportFormat> reports = new LinkedHashMap<>();
  private final List<String> problems = new ArrayList<>();

  /** Adds a format or a report from somewhere, unless its name is taken. */
  public void add(Named named, String origin) {
    String name = named.name().toLowerCase(Locale.ROOT);
    if (named instanceof InputFormat format && formats.putIfAbsent(name, format) != null) {
      addProblem(origin, "the input format " + Messages.quote(name) + " exists already");
    } else if (named instanceof ReportFormat report && reports.putIfAbsent(name, report) != null) {
      addProblem(origin, "the report " + Messages.quote(name) + " exists already");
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

  ReportFormat reportOf(String path) {
    String name = path.toLowerCase(Locale.ROOT).replace(".ndjson", ".jsonl");
    for (ReportFormat report : reports.values()) {
      if (name.endsWith("." + report.extension())) {
        return report;
      }
    }
    return report("text");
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
