package chesspath.adapters.file.picture;

import chesspath.adapters.file.yaml.Resources;
import chesspath.application.port.Layout;
import chesspath.application.port.Mark;
import chesspath.application.port.Report;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.Summary;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.owasp.encoder.Encode;

/** One self-contained page for a batch. It runs no script and loads nothing. */
final class Page implements Report {
  private final List<PageRows> parts = new ArrayList<>();

  @Override
  public ResultEncoder encoder(@Nullable Layout layout) {
    PageRows part = new PageRows();
    parts.add(part);
    return part;
  }

  @Override
  public void end(Summary summary, TextBuffer out) throws IOException {
    Histogram histogram = new Histogram();
    Map<Long, String> results = new TreeMap<>();
    Map<Long, String> rejected = new TreeMap<>();
    for (PageRows part : parts) {
      histogram.addAll(part.histogram);
      results.putAll(part.results);
      rejected.putAll(part.rejected);
    }
    head("head.html", out);
    out.add("<dl id=\"summary\">\n");
    figure(out, "queries", summary.queries());
    figure(out, "solved", summary.solved());
    figure(out, "unreachable", summary.unreachable());
    figure(out, "rejected", summary.rejected());
    out.add("</dl>\n");
    if (summary.solved() > 0) {
      histogram(out, histogram.bins());
    }
    table(
        out,
        "Rejected records",
        List.of("Line", "Id", "Reason"),
        rejected.values().stream().limit(PageRows.MOST_REJECTED).toList(),
        summary.rejected());
    table(
        out,
        "Results",
        List.of("Line", "Id", "Query", "Moves", "Route", "Diagram"),
        List.copyOf(results.values()),
        summary.queries());
    out.add("</body>\n</html>\n");
  }

  static void writeMarks(List<Mark> marks, TextBuffer out) throws IOException {
    head("head.html", out);
    out.add("<dl id=\"summary\">\n");
    figure(out, "submissions", marks.size());
    figure(out, "accepted", marks.stream().filter(mark -> mark.verdict() == Mark.Code.AC).count());
    out.add("</dl>\n");
    List<String> rows =
        marks.stream()
            .map(
                mark ->
                    "<tr>"
                        + PageRows.cell("query", mark.submission())
                        + PageRows.cell("", mark.passedText())
                        + PageRows.cell("", "" + mark.tests())
                        + PageRows.cell(
                            mark.verdict() == Mark.Code.AC ? "" : "rejected", mark.verdict().name())
                        + PageRows.cell("route", mark.reason())
                        + "</tr>\n")
            .toList();
    table(
        out,
        "Results",
        List.of("Submission", "Passed", "Tests", "Verdict", "Reason"),
        rows,
        rows.size());
    out.add("</body>\n</html>\n");
  }

  /** Writes what every page starts with, and then a resource with its own title and style. */
  static void head(String resource, TextBuffer out) throws IOException {
    start("en", "", out);
    try (InputStream text = Resources.of(Page.class, resource).open()) {
      text.transferTo(out);
    }
  }

  /** The policy lets a page load nothing, and run no script but one that it is told to allow. */
  static void start(String language, String allowed, TextBuffer out) {
    out.add(
        "<!DOCTYPE html>\n<html lang=\""
            + Encode.forHtmlAttribute(language)
            + "\">\n<head>\n<meta charset=\"utf-8\">\n");
    out.add("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    out.add(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:"
            + allowed
            + "\">\n");
  }

  private static void figure(TextBuffer out, String name, long value) {
    out.add("<div><dt>" + name + "</dt><dd>" + Messages.number(value) + "</dd></div>\n");
  }

  private static void histogram(TextBuffer out, Map<String, Long> bins) {
    long most = Collections.max(bins.values());
    out.add(
        "<h2>Move counts</h2>\n<table id=\"histogram\">\n<tr><th>Moves</th><th colspan=\"2\">Queries</th></tr>\n");
    bins.forEach(
        (moves, count) -> {
          out.add(
              "<tr><td class=\"number\">"
                  + moves
                  + "</td><td class=\"number\">"
                  + Messages.number(count));
          out.add(
              "</td><td class=\"bar\"><div style=\"width:"
                  + (100 * count + most - 1) / most
                  + "%\"></div></td></tr>\n");
        });
    out.add("</table>\n");
  }

  private static void table(
      TextBuffer out, String title, List<String> columns, List<String> rows, long total) {
    if (total == 0) {
      return;
    }
    out.add("<h2>" + title + "</h2>\n");
    if (rows.size() < total) {
      out.add(
          "<p>The first "
              + Messages.number(rows.size())
              + " of "
              + Messages.number(total)
              + " are shown; the csv and json reports hold them all.</p>\n");
    }
    out.add("<table id=\"" + title.split(" ", 2)[0].toLowerCase(Locale.ROOT) + "\">\n");
    out.add(
        "<thead><tr><th>" + String.join("</th><th>", columns) + "</th></tr></thead>\n<tbody>\n");
    rows.forEach(out::add);
    out.add("</tbody>\n</table>\n");
  }
}
