package chesspath.adapters.file.board;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import chesspath.application.port.Source;
import chesspath.domain.Board;
import chesspath.domain.NotationException;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardFileTest {
  private static Board read(String name, String text) {
    return BoardFile.read(Source.of(name, new ByteArrayInputStream(text.getBytes(UTF_8))), null)
        .board();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.map|type octile;height 2;width 3;map;@.G;S.T",
        "a.txt|#..;..X",
        "A.FEN|*2/2* w - - 0 1",
        "noname|TYPE octile;width 3;height 2;MAP;@..;..W"
      })
  void everyKindReadsAsPeopleSaveIt(String name, String lines) {
    for (String text :
        List.of(
            lines.replace(";", "\n"),
            "\uFEFF\r\n" + lines.replace(";", " \r\n\r\n") + "\r\n\u001A",
            lines.replace(";", "\t\r"))) {
      Board board = read(name, text);
      assertThat(board).hasToString("3x2");
      assertThat(IntStream.range(0, 6).filter(i -> board.isWall(i % 3, i / 3)))
          .containsExactly(2, 3);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.txt | ...;.o.                                     | a.txt:2: column 2 has 'o'
          a.txt | ...;;..                                     | a.txt:3: the row has 2 squares
          a.txt | ;                                           | empty
          a.map | type octile;height 16384;width 16384;map;.. | the map is 2x1, but the header says 16384x16384
          a.map | type octile;height 16385;width 16384;map;.  | that of 16,384
          a.map | type octile;height 1;width -1;map;.         | width is '-1'
          a.map | type octile;height 1;width 1;.              | a.map:4: expected type, height, width or map
          a.fen | 8/8;8/8                                     | a.fen:2: expected one FEN
          """)
  void pointsAtThePlace(String name, String lines, String message) {
    assertThatThrownBy(() -> read(name, lines.replace(';', '\n')))
        .isInstanceOf(NotationException.class)
        .hasMessageContaining(message);
  }
}
