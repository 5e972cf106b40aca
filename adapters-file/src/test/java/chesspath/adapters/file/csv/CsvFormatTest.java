package chesspath.adapters.file.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import chesspath.application.port.InputFormat;
import chesspath.application.port.Lines;
import chesspath.contract.InMemory;
import chesspath.contract.InputFormatContract;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFormatTest extends InputFormatContract {
  @Override
  protected InputFormat format() {
    return new CsvFormat();
  }

  @Override
  protected String sample() {
    return "id,from,to,piece,blocked\nx,a1,b2,,\ny,\"0,0\",a3,rook,a2 b1\n";
  }

  @Override
  protected List<Long> moves() {
    return List.of(4L, -1L);
  }

  private static String read(byte[] csv) {
    return InMemory.brief(new CsvFormat(), csv);
  }

  private static String read(String csv) {
    return read(csv.getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "TO;Id;From\nb2;é;a1\n;;\n",
        "id\tfrom\tto\né\ta1\tb2\n",
        "note\tid\tfrom\tto\n\t\"é\"\ta1\tb2\n",
        "```csv\nid,from,to\né,a1,b2\n```\n",
        "sep=|\nid|from|to\né|a1|b2",
        "Homework, \"week 3\n,,\n\nid, from , to,,\n\"é\" , \"a1\",b2\n",
        "id,from,to,price,piece\né,a1,b2\n"
      })
  void readsWhatSpreadsheetsWrite(String csv) {
    assertThat(read(csv)).matches("\\d:é:4\n");
  }

  @Test
  void countsLinesThroughTitlesAndQuotedLineEnds() {
    assertThat(read("title\nid,from,to\n\"a\nb\",a1,b3\n\nc,a1,\n"))
        .startsWith("3:a\nb:1\n6:c:'to' is missing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "from,to,peice|may mean 'piece'",
        "from,to,FROM|two columns",
        "a1,b2|expected a header",
        "from,to/0,0,7,7|put quotes",
        "from,to,safe/a1,b2,maybe|'maybe'",
        "from,to/a1,b3/\"a1,b2/a1,b3|3:null:a quote",
        "from,to,id/a1,b3,\"x/a1,b3,\"y\"|2:null:a quote"
      })
  void namesWhatItCannotRead(String csv, String cause) {
    assertThat(read(csv.replace('/', '\n'))).contains(cause);
  }

  @Test
  void aBadRowCostsOnlyItself() {
    assertThat(read("from,to\n" + "x".repeat(3 << 20) + "\na1,b3\n"))
        .isEqualTo("2:null:" + Lines.TOO_LONG + "\n3:null:1\n");
    assertThat(read("id,from,to\né,a1,b3\ne,a1,b3".getBytes(ISO_8859_1)))
        .contains("not UTF-8")
        .endsWith("3:e:1\n");
  }
}
