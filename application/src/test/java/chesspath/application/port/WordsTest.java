package chesspath.application.port;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 3, 10_000})
  void findsWordsAndTheirLines(int most) throws IOException {
    Words words =
        new Words(
            LinesTest.trickle(" one\r\n\ttwo\u00A0" + "x".repeat(9000) + "\r\rlast\nend", most));
    List<String> found = new ArrayList<>();
    for (String word; (word = words.peek()) != null; ) {
      assertThat(words.next()).isEqualTo(word);
      found.add(word.length() + "@" + words.line());
    }
    assertThat(found).containsExactly("3@1", "3@2", "9000@2", "4@4", "3@5");
  }

  @Test
  void cutsAnEndlessWord() throws IOException {
    assertThat(new Words(LinesTest.trickle("7".repeat(5 << 20), 1 << 20)).next())
        .hasSizeLessThan(2 << 20);
  }
}
