package chesspath.adapters.file.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.file.yaml.Resources;
import chesspath.application.port.Layout;
import chesspath.application.port.Report;
import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.Summary;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.UsageException;
import chesspath.domain.Messages;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;
import org.owasp.encoder.Encode;

/**
 * Pages of questions, then pages of answers. A rejected record is left out. On a screen, a script
 * lets a pupil play.
 */
final class Worksheet implements Report, ResultEncoder {
  private static final int PER_PAGE = 6;
  private static final int MOST_RECORDS = 3000;
  private static final int MOST_PLAYED = 600;
  private static final List<String> WORDS_OF_THE_SCRIPT =
      List.of(
          "progress",
          "undo",
          "hint",
          "try",
          "give-up",
          "can-be-done",
          "solved",
          "no-such-move",
          "is-it-possible");

  private final @Nullable String title;
  private final Wording words;
  private final SortedMap<Long, Exercise> exercises = new ConcurrentSkipListMap<>();

  /** Takes null for the wording's own title. */
  Worksheet(@Nullable String title, Wording words) {
    this.title = title;
    this.words = words;
  }

  @Override
  public ResultEncoder encoder(@Nullable Layout layout) {
    return this;
  }

  @Override
  public long wishesPathsFor() {
    return MOST_RECORDS;
  }

  @Override
  public boolean showsRejections() {
    return false;
  }

  @Override
  public void encode(Result result, TextBuffer unused) throws IOException {
    if (result.index() >= MOST_RECORDS) {
      throw new UsageException(
          "a worksheet is past the limit of " + Messages.number(MOST_RECORDS) + " records");
    }
    if (result.status() != Result.Status.REJECTED) {
      exercises.put(result.index(), Exercise.of(result, words, result.index() < MOST_PLAYED));
    }
  }

  @Override
  public void end(Summary summary, TextBuffer out) throws IOException {
    String heading = requireNonNullElse(title, words.text("title"));
    String script = resource("play.js");
    head(heading, "; script-src 'sha256-" + hash(script) + "'", out);
    out.add("<main");
    WORDS_OF_THE_SCRIPT.forEach(
        key ->
            out.add(" data-says-" + key + "=\"" + Encode.forHtmlAttribute(words.text(key)) + "\""));
    out.add(">\n");
    String besideHeading =
        nameLine()
            + (exercises.values().stream().anyMatch(Exercise::isPlayed)
                ? "<span class=\"how\">"
                    + Encode.forHtml(words.text("how-to-play"))
                    + " <b class=\"progress\"></b></span>"
                : "");
    pages(
        heading,
        besideHeading,
        exercises.values().stream().map(Exercise::question).toList(),
        /* isKey= */ false,
        out);
    out.add(
        "<details><summary>" + Encode.forHtml(words.text("show-key")) + "</summary></details>\n");
    String keyHeading =
        title == null
            ? words.text("key-title")
            : words.text("key-title-with-title", Map.of("title", title));
    pages(
        keyHeading,
        "",
        exercises.values().stream().map(Exercise::answer).toList(),
        /* isKey= */ true,
        out);
    out.add("</main>\n<script>" + script + "</script>\n</body>\n</html>\n");
  }

  /** One exercise, and no key. */
  void writeQuestion(Result route, TextBuffer out) throws IOException {
    String heading = requireNonNullElse(title, words.text("title-of-one"));
    head(heading, "", out);
    pages(
        heading,
        nameLine(),
        List.of(Exercise.toPrint(route, words).question()),
        /* isKey= */ false,
        out);
    out.add("</body>\n</html>\n");
  }

  private String nameLine() {
    return "<span class=\"name\">" + Encode.forHtml(words.text("name")) + "</span>";
  }

  private void head(String heading, String allowed, TextBuffer out) throws IOException {
    Page.start(words.text("language"), allowed, out);
    out.add("<title>" + Encode.forHtml(heading) + "</title>\n").add(resource("worksheet.html"));
  }

  private static void pages(
      String heading, String besideHeading, List<String> parts, boolean isKey, TextBuffer out) {
    for (int first = 0; first < parts.size(); first += PER_PAGE) {
      out.add(
          "<section"
              + (isKey ? " class=\"key\"" : "")
              + ">\n<header><h1>"
              + Encode.forHtml(heading)
              + "</h1>"
              + besideHeading
              + "</header>\n");
      for (int i = first; i < Math.min(first + PER_PAGE, parts.size()); i++) {
        out.add(
                "<article"
                    + (isKey ? "" : " data-exercise=\"" + (i + 1) + "\"")
                    + "><p><b>"
                    + (i + 1)
                    + ".</b> ")
            .add(parts.get(i))
            .add("</article>\n");
      }
      out.add("</section>\n");
    }
  }

  /** With the line ends that a browser takes the script's hash of. */
  private static String resource(String name) throws IOException {
    return new String(Resources.of(Worksheet.class, name).readAll(), UTF_8).replace("\r", "");
  }

  private static String hash(String script) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException everyJavaHasIt) {
      throw new IllegalStateException(everyJavaHasIt);
    }
  }
}
