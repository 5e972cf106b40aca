package chesspath.adapters.json;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.application.port.ReportFormat;
import chesspath.contract.ReportFormatContract;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Nested;

class JsonReportsTest {
  private static int countStatuses(String json) throws IOException {
    int statuses = 0;
    try (JsonParser parser = new JsonFactory().createParser(json)) {
      while (parser.nextToken() != null) {
        statuses +=
            parser.currentToken() == JsonToken.FIELD_NAME && parser.currentName().equals("status")
                ? 1
                : 0;
      }
    }
    return statuses;
  }

  @Nested
  class Document extends ReportFormatContract {
    @Override
    protected ReportFormat.Batches format() {
      return new JsonReport();
    }

    @Override
    protected void assertWellFormed(String report, int records) throws IOException {
      assertThat(countStatuses(report)).isEqualTo(records);
      assertThat(report).contains("\"summary\":{\"queries\":" + records + ",");
    }
  }

  @Nested
  class OneALine extends ReportFormatContract {
    @Override
    protected ReportFormat.Batches format() {
      return new JsonLinesReport();
    }

    @Override
    protected void assertWellFormed(String report, int records) throws IOException {
      assertThat(List.of(countStatuses(report), (int) report.lines().count()))
          .containsOnly(records);
    }
  }
}
