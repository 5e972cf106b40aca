package chesspath.application.port;

import static org.assertj.core.api.Assertions.assertThat;

import chesspath.domain.Board;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextBufferTest {
  @ParameterizedTest
  @ValueSource(
      longs = {0, 9, 10, -1, -10, 99, 100, 4_000_000_000L, Long.MAX_VALUE, -Long.MAX_VALUE})
  void writesNumbers(long number) {
    assertThat(new TextBuffer().add(number)).hasToString(Long.toString(number));
  }

  @Test
  void writesSquaresAsTheBoardNamesThem() {
    List<Square> squares = List.of(new Square(0, 0), new Square(25, 99));
    assertThat(
            new TextBuffer()
                .add(squares, "é", new SquareNames(Board.of(26, 100), Coordinates.USUAL)))
        .hasToString("a1éz100");
    assertThat(
            new TextBuffer()
                .add(squares, " ", new SquareNames(Board.of(27, 100), Coordinates.USUAL)))
        .hasToString("0,0 25,99");
  }

  @Test
  void drainsInOrderAndStaysSmall() {
    StringBuilder drained = new StringBuilder();
    TextBuffer text = new TextBuffer(full -> drained.append(full));
    TextBuffer source = new TextBuffer().add("-" + "ab".repeat(500));
    long[] spans = new long[5000];
    Arrays.fill(spans, TextBuffer.span(1, 1001));
    text.add("<").addAll(source, spans, 0, spans.length);
    assertThat(text.size()).isLessThan(2 << 20);
    assertThat(drained.append(text).toString()).isEqualTo("<" + "ab".repeat(2_500_000));
  }
}
