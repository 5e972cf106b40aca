package chesspath.adapters.file.picture;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Messages;
import chesspath.domain.Square;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.owasp.encoder.Encode;

/**
 * Gathers what the page shows of some results. It writes nothing until the page is put together.
 */
final class PageRows implements ResultEncoder {
  static final int MOST_RESULTS = 200;
  static final int MOST_REJECTED = 1000;

  private static final int MOST_LISTED_SQUARES = 40;
  private static final int LONGEST_TEXT = 500;

  final Histogram histogram = new Histogram();

  /** Rows of HTML by the index of their result. */
  final Map<Long, String> results = new HashMap<>();

  final Map<Long, String> rejected = new HashMap<>();

  @Override
  public void encode(Result result, TextBuffer unused) throws IOException {
    if (result.status() == Result.Status.SOLVED) {
      histogram.add(result.moves(), 1);
    }
    if (result.status() == Result.Status.REJECTED && rejected.size() < MOST_REJECTED) {
      rejected.put(result.index(), "<tr>" + origin(result) + cell("", result.error()) + "</tr>\n");
    }
    if (result.index() < MOST_RESULTS) {
      results.put(result.index(), "<tr>" + origin(result) + answer(result) + "</tr>\n");
    }
  }

  private static String origin(Result result) {
    return cell("place", (result.file() == null ? "" : result.file() + ":") + result.line())
        + cell("id", requireNonNullElse(result.id(), ""));
  }

  private static String answer(Result result) throws IOException {
    if (result.status() == Result.Status.REJECTED) {
      return "<td class=\"rejected\" colspan=\"4\">rejected: " + text(result.error()) + "</td>";
    }

    TextBuffer diagram = new TextBuffer();
    RouteDiagram.draw(result, Sheet.Size.THUMBNAIL, diagram);

    return cell("query", Captions.query(result))
        + cell("", result.moves() < 0 ? "unreachable" : Messages.number(result.moves()))
        + "<td class=\"route\">"
        + text(squares(result))
        + (result.pathCount() == null
            ? ""
            : "<br>shortest routes: " + text(result.pathCount().toString()))
        + "</td><td class=\"diagram\">"
        + diagram
        + "</td>";
  }

  /** The first squares of the path. */
  static String squares(Result result) {
    List<Square> path = result.path();
    if (result.moves() > 0 && path.isEmpty()) {
      return "too long to draw";
    }
    return path.stream()
            .limit(MOST_LISTED_SQUARES)
            .map(result.names()::name)
            .collect(Collectors.joining(" "))
        + (path.size() > MOST_LISTED_SQUARES ? " …" : "");
  }

  @Override
  public long wishesPathsFor() {
    return MOST_RESULTS;
  }

  static String cell(String kind, String text) {
    return "<td class=\"" + kind + "\">" + text(text) + "</td>";
  }

  static String text(String text) {
    return Encode.forHtml(
        text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "…" : text);
  }
}
