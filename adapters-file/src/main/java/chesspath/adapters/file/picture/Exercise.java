package chesspath.adapters.file.picture;

import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.UsageException;
import chesspath.domain.Box;
import chesspath.domain.Square;
import java.io.IOException;
import java.util.Optional;
import org.owasp.encoder.Encode;

/**
 * One record of a worksheet, as HTML.
 *
 * @param question what goes under its number on the sheet
 * @param answer and in the key
 */
record Exercise(String question, String answer, boolean isPlayed) {
  private static final int LONGEST_TASK = 400;

  /** With no hint of its answer. */
  static Exercise toPrint(Result route, Wording words) throws IOException {
    return new Exercise(
        question(route, words, drawing(route, words).html(), ""), "", /* isPlayed= */ false);
  }

  static Exercise of(Result route, Wording words, boolean mayBePlayed) throws IOException {
    Drawing drawing = drawing(route, words);
    Optional<String> table =
        mayBePlayed && drawing.sheet.isDetailed()
            ? PlayTable.of(route, drawing.sheet.region(), words)
            : Optional.empty();
    String question =
        table.isPresent()
            ? question(route, words, drawing.html + squares(route, drawing.sheet), table.get())
            : question(
                route,
                words,
                drawing.html,
                "<p class=\"status\">" + Encode.forHtml(words.text("not-played")) + "</p>");
    String key = new KeySentence(route, words).text();
    TextBuffer answer = new TextBuffer().add(Encode.forHtml(key)).add("</p>\n");
    RouteDiagram.drawKey(route, key, answer);
    return new Exercise(question, answer.toString(), table.isPresent());
  }

  private record Drawing(String html, Sheet sheet) {}

  private static Drawing drawing(Result route, Wording words) throws IOException {
    TextBuffer html = new TextBuffer();
    Sheet sheet = RouteDiagram.drawExercise(route, task(route, words), html);
    return new Drawing(html.toString(), sheet);
  }

  private static String task(Result route, Wording words) {
    String own = route.task();
    if (own == null) {
      return new TaskSentence(route, words).text();
    }
    if (own.indexOf('\uFFFD') >= 0) {
      throw new UsageException(
          "the task in line " + route.line() + " is not UTF-8 text; save the file as CSV UTF-8");
    }
    if (own.length() > LONGEST_TASK) {
      throw new UsageException(
          "the task in line "
              + route.line()
              + " is past the limit of "
              + LONGEST_TASK
              + " characters, and would leave no room for its board");
    }
    return own;
  }

  private static String question(Result route, Wording words, String board, String forScreens) {
    return Encode.forHtml(task(route, words))
        + "</p>\n<div class=\"board\">"
        + board
        + "</div>\n"
        + forScreens
        + "<p class=\"moves\">"
        + Encode.forHtml(words.text("blank"))
        + "</p>";
  }

  /** A button for each square, laid over the drawing. */
  private static String squares(Result route, Sheet sheet) {
    Box region = sheet.region();
    StringBuilder html =
        new StringBuilder(
            "<div class=\"squares\" data-side=\""
                + sheet.square
                + "\" style=\"inset:"
                + sheet.inset()
                + ";--files:"
                + region.width()
                + "\">");
    for (int y = region.maxY(); y >= region.minY(); y--) {
      for (int x = region.minX(); x <= region.maxX(); x++) {
        html.append(
            "<button data-square=\"" + route.names().name(new Square(x, y)) + "\"></button>");
      }
    }
    return html + "</div>";
  }
}
