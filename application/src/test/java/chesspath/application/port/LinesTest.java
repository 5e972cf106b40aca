package chesspath.application.port;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinesTest {
  /** Gives its bytes a few at a time, so that every line end falls on a buffer's edge sometimes. */
  static InputStream trickle(String text, int most) {
    return new ByteArrayInputStream(text.getBytes(UTF_8)) {
      @Override
      public synchronized int read(byte[] into, int start, int length) {
        return super.read(into, start, Math.min(length, most));
      }
    };
  }

  private static List<String> read(InputStream in) throws IOException {
    List<String> read = new ArrayList<>();
    for (Lines lines = new Lines(in); lines.next(); ) {
      read.add(lines.isTooLong() ? "too long" : lines.text());
      assertThat(lines.number()).isEqualTo(read.size());
      assertThat(lines.isBlank()).isEqualTo(read.get(read.size() - 1).isBlank());
    }
    return read;
  }

  @Test
  void splitsAsTheJdkDoes() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      StringBuilder text = new StringBuilder();
      for (int i = random.nextInt(12); i > 0; i--) {
        text.append(
            List.of("\n", "\r", "\r\n", "a", " ", "é", "x".repeat(700)).get(random.nextInt(7)));
      }
      assertThat(read(trickle(text.toString(), List.of(1, 2, 5, 5000).get(round % 4))))
          .isEqualTo(text.toString().lines().toList());
    }
  }

  @Test
  void marksOnlyLinesPastTheLimit() throws IOException {
    String longest = "x".repeat(Lines.MAX_BYTES);
    assertThat(read(trickle(longest + "\n" + longest + "x\r\na\n" + longest.repeat(5), 100_000)))
        .containsExactly(longest, "too long", "a", "too long");
  }

  @Test
  void dropsTheMarksOfWindowsAndDosOnlyAtTheEnds() throws IOException {
    for (int most : List.of(1, 100)) {
      assertThat(read(trickle("\uFEFFa\u001Ab\n\u001A", most))).containsExactly("a\u001Ab");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM"})
  void readsUtf16WithAMark(String charset) throws IOException {
    assertThat(read(new ByteArrayInputStream("конь 🐴\r\na1\u001A".getBytes(charset))))
        .containsExactly("конь 🐴", "a1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
  void namesUtf16WithoutOne(String charset) {
    assertThatThrownBy(() -> read(new ByteArrayInputStream("a1 b2".getBytes(charset))))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("UTF-16");
  }

  @Test
  void isReadyOnlyWhenAnotherLineIsInSight() throws IOException {
    Lines lines = new Lines(trickle("a1 b2\r\nc3 d4\r\n", 100));
    assertThat(List.of(lines.next(), lines.ready(), lines.next(), lines.ready()))
        .containsExactly(true, true, true, false);
  }
}
