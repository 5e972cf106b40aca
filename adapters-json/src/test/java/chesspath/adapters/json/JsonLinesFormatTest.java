package chesspath.adapters.json;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.application.port.InputFormat;
import chesspath.contract.InputFormatContract;
import java.util.List;
import org.junit.jupiter.api.Test;

class JsonLinesFormatTest extends InputFormatContract {
  @Override
  protected InputFormat format() {
    return new JsonLinesFormat();
  }

  @Override
  protected String sample() {
    return "{\"from\": \"a1\", \"to\": \"b2\"}\n{\"from\": [0, 0], \"to\": \"h8\", \"piece\": \"bishop\"}\n";
  }

  @Override
  protected List<Long> moves() {
    return List.of(4L, 1L);
  }

  @Test
  void aBrokenLineCostsOnlyItself() {
    String read =
        JsonFormatTest.read(
            format(),
            "{\"id\": \"open\n{} {}\n{\"id\": \"a\u00A0b\",\u00A0\"from\": \"a1\", \"to\": \"b3\"}");
    assertThat(read)
        .contains("1:null:bad JSON", "2:null:the line holds more")
        .endsWith("3:a\u00A0b:1\n");
  }
}
