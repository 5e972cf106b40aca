package chesspath.application.port;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordFieldTest {
  @ParameterizedTest
  @ValueSource(strings = {"peice", "pieces", "piec", "Bord", "baord", "boarf", "locked", "blokced"})
  void objectsToSlips(String name) {
    assertThat(RecordField.objectionTo(name)).contains(name, "slip");
  }

  @ParameterizedTest
  @ValueSource(strings = {"price", "note", "block", "boardroom", "", "piece"})
  void letsOtherNamesPass(String name) {
    assertThat(RecordField.objectionTo(name)).isNull();
  }

  @Test
  void readsNamesAndFlagsInAnyCase() {
    assertThat(RecordField.named(" FROM ")).isEqualTo(RecordField.FROM);
    assertThat(Stream.of("TRUE", "yes", "1", "False", "no", "0").map(RecordField::yesOrNo))
        .containsExactly(true, true, true, false, false, false);
    assertThatThrownBy(() -> RecordField.yesOrNo("maybe")).hasMessageContaining("'maybe'");
  }
}
