package chesspath.adapters.file.picture;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.application.port.ReportFormat;
import chesspath.contract.ReportFormatContract;
import chesspath.domain.Messages;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HtmlReportTest extends ReportFormatContract {
  @Override
  protected ReportFormat.Batches format() {
    return new HtmlReport();
  }

  @Override
  protected void assertWellFormed(String report, int records) {
    assertThat(report)
        .startsWith("<!DOCTYPE html>")
        .endsWith("</html>\n")
        .contains("<dt>queries</dt><dd>" + Messages.number(records) + "<")
        .doesNotContain("<\"идея");
    assertThat(report.contains("The first 200 of 15,000")).isEqualTo(records == 15_000);
    assertThat(report).hasSizeLessThan(2 << 20);
  }

  @Test
  void binsWidenAndMergeWithoutLosingCounts() {
    Histogram narrow = new Histogram();
    narrow.add(60, 2);
    narrow.add(63, 1);
    Histogram wide = new Histogram();
    wide.add(70, 5);
    narrow.addAll(wide);
    assertThat(narrow.bins())
        .containsExactly(Map.entry("60–63", 3L), Map.entry("64–67", 0L), Map.entry("68–71", 5L));
  }
}
