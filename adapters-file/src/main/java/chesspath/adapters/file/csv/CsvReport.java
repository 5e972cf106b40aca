package chesspath.adapters.file.csv;

import chesspath.application.port.Layout;
import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Blanks;
import chesspath.domain.Board;
import chesspath.domain.Packed;
import chesspath.domain.SquareList;
import chesspath.domain.route.DistanceMap;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.StringWriter;
import org.jspecify.annotations.Nullable;

/** The fields of the JSON report as fixed columns; and for distances, the board as a sheet. */
public final class CsvReport implements ReportFormat.Batches, ReportFormat.Distances, Report {
  @Override
  public String name() {
    return "csv";
  }

  @Override
  public String description() {
    return "a row for each query, for spreadsheets";
  }

  @Override
  public Report open() {
    return this;
  }

  @Override
  public void begin(TextBuffer out) {
    out.add("line,id,file,piece,from,to,status,moves,path,pathCount,error\n");
  }

  @Override
  public ResultEncoder encoder(Layout layout) {
    return new Rows();
  }

  @Override
  public void write(DistanceMap map, TextBuffer out) {
    out.addRows(map, ',');
  }

  /** Streams the squares, since a path may be too long for one string. They hold no quotes. */
  static TextBuffer addSquares(SquareList squares, Board board, TextBuffer out) {
    String quote = board.isLettered() || squares.isEmpty() ? "" : "\"";
    return out.add(quote).add(squares, " ", board).add(quote);
  }

  private static final class Rows implements ResultEncoder.Split {
    private final StringWriter cell = new StringWriter();
    private final CsvWriter quoter =
        CsvWriter.builder().lineDelimiter(LineDelimiter.LF).bufferSize(0).build(cell);

    @Override
    public void encodeOrigin(Result result, TextBuffer out) {
      out.add(result.line())
          .add(',')
          .add(text(result.id()))
          .add(',')
          .add(text(result.file()))
          .add(',');
    }

    @Override
    public void encodeAnswer(Result result, TextBuffer out) {
      if (result.status() == Result.Status.REJECTED) {
        out.add(",,,rejected,,,,").add(text(result.error())).add('\n');
        return;
      }
      Board board = result.board();
      out.add(text(result.piece().name())).add(',');
      addSquares(new SquareList(Packed.of(result.from())), board, out).add(',');
      addSquares(new SquareList(Packed.of(result.to())), board, out).add(',');
      out.add(result.status().label()).add(',');
      if (result.moves() >= 0) {
        out.add(result.moves());
      }
      addSquares(result.path(), board, out.add(',')).add(',');
      out.add(result.pathCount() == null ? "" : result.pathCount().toString()).add(",\n");
    }

    /** Free text, with an apostrophe before what a spreadsheet would run as a formula. */
    private String text(@Nullable String text) {
      if (text == null || text.isEmpty()) {
        return "";
      }
      String visible = Blanks.strip(text);
      boolean formula =
          text.charAt(0) < ' '
              || (!visible.isEmpty() && "=+-@＝＋－＠".indexOf(visible.charAt(0)) >= 0);
      StringBuffer written = cell.getBuffer();
      written.setLength(0);
      quoter.writeRecord(formula ? "'" + text : text);
      return written.substring(0, written.length() - 1);
    }
  }
}
