package chesspath.application.service;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.application.port.PlainLayout;
import chesspath.application.port.ReportFormat;
import chesspath.application.port.Result;
import chesspath.application.usecase.Setting;
import chesspath.contract.InMemory;
import chesspath.domain.notation.WrittenSquare;
import org.junit.jupiter.api.Test;

class ExploreServiceTest {
  private static final ReportFormat.Batches TEXT = InMemory.reportOf(PlainLayout.PAIRS);

  private final Recorder recorder = new Recorder();

  @Test
  void aRouteHasItsPathAndCount() {
    new ExploreService()
        .route(Setting.standard(), WrittenSquare.of("a1"), WrittenSquare.of("c5"), TEXT, recorder);
    assertThat(recorder.text()).isEqualTo("2 1 a1 b3 c5\n");
    assertThat(recorder.events).containsExactly("replace");
  }

  @Test
  void aRouteSaysWhatItLeftOut() {
    Setting infinite = Recorder.problem("king", "infinite", "", false, false).setting();
    Result route =
        new ExploreService()
            .route(
                infinite, WrittenSquare.of("0,0"), WrittenSquare.of("999999999,5"), TEXT, recorder);
    assertThat(recorder.text()).isEqualTo("999999999\n");
    assertThat(route.omitted())
        .satisfiesExactly(
            path -> assertThat(path).contains("path", "10,000,000"),
            count -> assertThat(count).contains("count", "limit"));
  }

  @Test
  void aRejectedRouteKeepsAnOlderReport() {
    assertThat(
            new ExploreService()
                .route(
                    Setting.standard(),
                    WrittenSquare.of("a1"),
                    WrittenSquare.of("j9"),
                    TEXT,
                    recorder)
                .error())
        .contains("'j9'");
    assertThat(recorder.events).containsExactly("keep older");
  }
}
