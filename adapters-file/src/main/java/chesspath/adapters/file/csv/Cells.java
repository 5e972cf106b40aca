package chesspath.adapters.file.csv;

import chesspath.application.port.TextBuffer;
import chesspath.domain.Square;
import chesspath.domain.notation.Blanks;
import chesspath.domain.notation.SquareNames;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes cells that a spreadsheet takes for text or numbers, and never runs. One thread reuses it.
 */
final class Cells {
  private static final String FORMULA_SIGNS = "=+-@＝＋－＠";

  /** A spreadsheet may be told to split at these too, and then pays no heed to our quotes. */
  private static final String OTHER_SEPARATORS = ";\t\n\r";

  private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.,]*([eE][-+]?\\d+)?");

  private final StringWriter cell = new StringWriter();
  private final CsvWriter quoter =
      CsvWriter.builder()
          .lineDelimiter(LineDelimiter.LF)
          .quoteStrategy(
              new QuoteStrategy() {
                @Override
                public boolean quoteValue(int line, int column, String value) {
                  return value.indexOf(';') >= 0 || value.indexOf('\t') >= 0;
                }
              })
          .bufferSize(0)
          .build(cell);

  /** Streams the squares, since a path may be too long for one string. They hold no quotes. */
  static TextBuffer addSquares(List<Square> squares, SquareNames names, TextBuffer out) {
    String quote = names.isLettered() || squares.isEmpty() ? "" : "\"";
    return out.add(quote).add(squares, " ", names).add(quote);
  }

  /** Somebody's text as one cell. */
  String text(@Nullable String text) {
    if (text == null || text.isEmpty()) {
      return "";
    }
    StringBuffer written = cell.getBuffer();
    written.setLength(0);
    quoter.writeRecord(disarmed(text));
    return written.substring(0, written.length() - 1);
  }

  /** Puts an apostrophe wherever a cell could start and go on as a formula. */
  private static String disarmed(String text) {
    StringBuilder safe = new StringBuilder();
    int copied = 0;
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      if (OTHER_SEPARATORS.indexOf(next) >= 0) {
        start = at + 1;
      } else if (start >= 0 && next > ' ' && next != '"' && !Blanks.isSpace(next)) {
        if (FORMULA_SIGNS.indexOf(next) >= 0 && !NUMBER.matcher(text).matches()) {
          safe.append(text, copied, start).append('\'');
          copied = start;
        }
        start = -1;
      }
    }
    return safe.isEmpty() ? text : safe.append(text, copied, text.length()).toString();
  }
}
