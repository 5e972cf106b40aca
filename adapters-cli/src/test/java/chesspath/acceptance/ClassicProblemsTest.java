package chesspath.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All 4,096 pairs of each of the three problems, against a Floyd-Warshall table. */
class ClassicProblemsTest {
  private static final int[][] KNIGHT = new int[64][64];

  @BeforeAll
  static void tabulate() {
    for (int i = 0; i < 4096; i++) {
      int a = i / 64;
      int b = i % 64;
      KNIGHT[a][b] = a == b ? 0 : Math.abs((a % 8 - b % 8) * (a / 8 - b / 8)) == 2 ? 1 : 99;
    }
    for (int i = 0; i < 64 * 4096; i++) {
      int via = i / 4096;
      KNIGHT[i / 64 % 64][i % 64] =
          Math.min(KNIGHT[i / 64 % 64][i % 64], KNIGHT[i / 64 % 64][via] + KNIGHT[via][i % 64]);
    }
  }

  private static String name(int square) {
    return "" + (char) ('a' + square % 8) + (square / 8 + 1);
  }

  @Test
  void uva439() {
    StringBuilder input = new StringBuilder();
    StringBuilder expected = new StringBuilder();
    for (int i = 0; i < 4096; i++) {
      input.append(name(i / 64) + " " + name(i % 64) + "\n");
      expected.append(
          "To get from %s to %s takes %s knight moves.\n"
              .formatted(name(i / 64), name(i % 64), KNIGHT[i / 64][i % 64]));
    }
    assertThat(Run.of(input.toString(), "solve", "--format", "uva439"))
        .isEqualTo(new Run(0, expected.toString(), ""));
  }

  @Test
  void konAndCf3aFromAFolder(@TempDir Path folder) throws IOException {
    Path in = Files.createDirectory(folder.resolve("in"));
    for (int i = 0; i < 4096; i++) {
      Files.writeString(in.resolve(i + ".in"), name(i / 64) + "\n" + name(i % 64) + "\n");
    }
    for (String format : List.of("kon", "cf3a")) {
      assertThat(Run.of("", "solve", in, "--format", format, "-o", folder.resolve(format)))
          .isEqualTo(new Run(0, "", ""));
    }
    for (int i = 0; i < 4096; i++) {
      assertThat(Files.readString(folder.resolve("kon/" + i + ".out")))
          .isEqualTo(KNIGHT[i / 64][i % 64] + "\n");
      walk(i / 64, i % 64, Files.readAllLines(folder.resolve("cf3a/" + i + ".out")));
    }
  }

  private static void walk(int from, int to, List<String> lines) {
    int x = from % 8;
    int y = from / 8;
    int moves = Math.max(Math.abs(x - to % 8), Math.abs(y - to / 8));
    assertThat(lines).hasSize(moves + 1).startsWith("" + moves);
    for (String step : lines.subList(1, lines.size())) {
      assertThat(step).isIn("L", "R", "U", "D", "LU", "LD", "RU", "RD");
      x += step.contains("R") ? 1 : step.contains("L") ? -1 : 0;
      y += step.contains("U") ? 1 : step.contains("D") ? -1 : 0;
      assertThat(List.of(x, y)).allMatch(coordinate -> coordinate >= 0 && coordinate < 8);
    }
    assertThat(8 * y + x).isEqualTo(to);
  }
}
