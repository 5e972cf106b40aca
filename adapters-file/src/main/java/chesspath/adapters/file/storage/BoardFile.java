package chesspath.adapters.file.storage;

import chesspath.application.port.BadInput;
import chesspath.application.port.FileFailure;
import chesspath.application.port.Lines;
import chesspath.application.port.Source;
import chesspath.domain.Blanks;
import chesspath.domain.Board;
import chesspath.domain.BoardRows;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads a FEN, a Moving AI map or plain rows. Memory follows the rows, and never the header. */
final class BoardFile {
  private final Lines lines;

  private BoardFile(InputStream in) {
    lines = new Lines(in);
  }

  /** Throws {@link NotationException} with the file and line, or {@link FileFailure}. */
  static Board read(Source source) {
    try (InputStream in = source.open()) {
      BoardFile file = new BoardFile(in);
      try {
        return file.read(source.name().toLowerCase(Locale.ROOT));
      } catch (NotationException | BadInput bad) {
        throw new NotationException(
            source.name() + ":" + Math.max(1, file.lines.number()) + ": " + bad.getMessage());
      }
    } catch (IOException failure) {
      throw new FileFailure("read", source.name(), failure);
    }
  }

  private Board read(String name) throws IOException {
    if (!nextLine()) {
      throw new NotationException("the board file is empty");
    }
    if (name.endsWith(".fen")) {
      Board board = Board.ofFen(lines.text());
      if (nextLine()) {
        throw new NotationException("expected one FEN, but there is another line");
      }
      return board;
    }
    return List.of("type", "height", "width").contains(words().get(0))
        ? map()
        : rows(BoardRows.plain());
  }

  private Board map() throws IOException {
    Map<String, String> header = new HashMap<>();
    for (List<String> words = words(); !words.equals(List.of("map")); words = words()) {
      if (words.size() != 2
          || header.size() == 3
          || header.put(words.get(0), words.get(1)) != null) {
        throw new NotationException(
            "expected type, height, width or map, but found " + Messages.quote(lines.text()));
      }
      if (!nextLine()) {
        throw new NotationException("the header does not end with the line 'map'");
      }
    }
    int width = side(header, "width");
    int height = side(header, "height");
    if (!nextLine()) {
      throw new NotationException("the map has no rows, but the header says " + height);
    }
    Board board = rows(BoardRows.movingAi());
    if (board.width() != width || board.height() != height) {
      throw new NotationException(
          "the map is " + board + ", but the header says " + width + "x" + height);
    }
    return board;
  }

  private static int side(Map<String, String> header, String name) {
    String text = header.getOrDefault(name, "");
    try {
      int side = Integer.parseInt(text);
      if (side >= 1 && side <= Board.MAX_WALLED_SIDE) {
        return side;
      }
    } catch (NumberFormatException notANumber) {
      // The same message serves.
    }
    throw new NotationException(
        "the header's "
            + name
            + " is "
            + Messages.quote(text)
            + "; expected a number from 1 to the limit of "
            + Messages.number(Board.MAX_WALLED_SIDE));
  }

  private Board rows(BoardRows rows) throws IOException {
    do {
      rows.add(lines.bytes(), lines.start(), lines.end());
    } while (nextLine());
    return rows.build();
  }

  private List<String> words() {
    return Blanks.words(lines.text().toLowerCase(Locale.ROOT));
  }

  private boolean nextLine() throws IOException {
    while (lines.next()) {
      if (lines.isTooLong()) {
        throw new NotationException(Lines.TOO_LONG);
      }
      if (!lines.isBlank()) {
        return true;
      }
    }
    return false;
  }
}
