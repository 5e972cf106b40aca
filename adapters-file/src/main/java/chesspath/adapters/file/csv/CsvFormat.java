package chesspath.adapters.file.csv;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Lines;
import chesspath.application.port.QueryReader;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Board;
import chesspath.domain.Packed;
import chesspath.domain.SquareList;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** A header with from and to, then a query a row. */
public final class CsvFormat implements InputFormat, CaseWriter {
  @Override
  public String name() {
    return "csv";
  }

  @Override
  public String description() {
    return "columns from, to and optionally id, piece, board, blocked, safe (.csv, .tsv)";
  }

  @Override
  public boolean claims(String fileName) {
    return fileName.endsWith(".csv") || fileName.endsWith(".tsv");
  }

  @Override
  public QueryReader open(InputStream in) throws IOException {
    Lines lines = new Lines(in);
    return new CsvQueryReader(Header.find(lines), lines);
  }

  @Override
  public Optional<CaseWriter> caseWriter() {
    return Optional.of(this);
  }

  @Override
  public void write(List<Case> cases, Board board, TextBuffer out) {
    out.add("from,to\n");
    for (Case query : cases) {
      CsvReport.addSquares(new SquareList(Packed.of(query.from())), board, out).add(',');
      CsvReport.addSquares(new SquareList(Packed.of(query.to())), board, out).add('\n');
    }
  }
}
