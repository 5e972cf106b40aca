package chesspath.application.service;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.application.usecase.Setting;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.route.MemoryBudget;
import org.junit.jupiter.api.Test;

class ExploreServiceTest {
  private static Result route(Setting setting, String from, String to) {
    return new ExploreService(MemoryBudget.unlimited())
        .route(setting, WrittenSquare.of(from), WrittenSquare.of(to));
  }

  @Test
  void aRouteHasItsPathAndCount() {
    Result route = route(Setting.standard(), "a1", "c5");
    assertThat(new TextBuffer().add(route.moves()).addDetails(route)).hasToString("2 1 a1 b3 c5");
  }

  @Test
  void aRouteSaysWhatItLeftOut() {
    Result route =
        route(
            Recorder.problem("king", "infinite", "", false, false).setting(), "0,0", "999999999,5");
    assertThat(route.moves()).isEqualTo(999_999_999);
    assertThat(route.omitted())
        .satisfiesExactly(
            path -> assertThat(path).contains("path", "10,000,000"),
            count -> assertThat(count).contains("count", "limit"));
  }

  @Test
  void anImpossibleQueryIsARejectedResult() {
    assertThat(route(Setting.standard(), "a1", "j9").error()).contains("'j9'");
  }
}
