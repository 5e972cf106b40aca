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
    return new Exercise(drawing(route, words).question("", "", words), "", /* isPlayed= */ false);
  }

  static Exercise of(Result route, Wording words, boolean mayBePlayed) throws IOException {
    Drawing drawing = drawing(route, words);
    Optional<String> table =
        mayBePlayed && drawing.sheet.isDetailed()
            ? PlayTable.of(route, drawing.sheet.region(), words)
            : Optional.empty();
    String question =
        table.isPresent()
            ? drawing.question(squares(route, drawing.sheet), table.get(), words)
            : drawing.question(
                "",
                "<p class=\"status\">" + Encode.forHtml(words.text("not-played")) + "</p>",
                words);
    String key = new KeySentence(route, words).text();
    TextBuffer answer = new TextBuffer().add(Encode.forHtml(key)).add("</p>\n");
    RouteDiagram.drawKey(route, key, answer);
    return new Exercise(question, answer.toString(), table.isPresent());
  }

  private record Drawing(String task, String html, Sheet sheet) {
    String question(String overBoard, String forScreens, Wording words) {
      return Encode.forHtml(task)
          + "</p>\n<div class=\"board\">"
          + html
          + overBoard
          + "</div>\n"
          + forScreens
          + "<p class=\"moves\">"
          + Encode.forHtml(words.text("blank"))
          + "</p>";
    }
  }

  private static Drawing drawing(Result route, Wording words) throws IOException {
    String task = task(route, words);
    TextBuffer html = new TextBuffer();
    Sheet sheet = RouteDiagram.drawExercise(route, task, html);
    return new Drawing(task, html.toString(), sheet);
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
