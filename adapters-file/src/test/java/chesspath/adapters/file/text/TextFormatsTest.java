package chesspath.adapters.file.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import chesspath.application.port.InputFormat;
import chesspath.application.port.Result;
import chesspath.application.port.ResultEncoder;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Setting;
import chesspath.contract.InMemory;
import chesspath.contract.InputFormatContract;
import chesspath.domain.Square;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFormatsTest {
  private static final Problem PLAIN = new Problem(Setting.standard(), false, false);

  private abstract static class Contract extends InputFormatContract {
    private final InputFormat format;
    private final String sample;
    private final List<Long> moves;

    Contract(InputFormat format, String sample, Long... moves) {
      this.format = format;
      this.sample = sample;
      this.moves = List.of(moves);
    }

    @Override
    protected InputFormat format() {
      return format;
    }

    @Override
    protected String sample() {
      return sample;
    }

    @Override
    protected List<Long> moves() {
      return moves;
    }
  }

  @Nested
  class Kon extends Contract {
    Kon() {
      super(new KonFormat(), "a1\nb2\n", 4L);
    }
  }

  @Nested
  class Cf3a extends Contract {
    Cf3a() {
      super(new Cf3aFormat(), "a8 h1\n", 7L);
    }
  }

  @Nested
  class Uva439 extends Contract {
    Uva439() {
      super(new Uva439Format(), "e2 e4 a1 b2\nf6 f6\n", 2L, 4L, 0L);
    }
  }

  @Nested
  class Pairs extends Contract {
    Pairs() {
      super(new PairsFormat(), "e2-e4\n0,0 1,1\nF6F6\n", 2L, 4L, 0L);
    }
  }

  private static String solve(InputFormat format, String input) {
    return InMemory.solve(format, input.getBytes(UTF_8), new TextReport(), PLAIN, 2).report();
  }

  @Test
  void layoutsAreByteExact() {
    assertThat(solve(new KonFormat(), "d4\na1")).isEqualTo("2\n");
    assertThat(solve(new Cf3aFormat(), "a8\nh1")).isEqualTo("7\n" + "RD\n".repeat(7));
    assertThat(solve(new Cf3aFormat(), "c3\nc3")).isEqualTo("0\n");
    assertThat(solve(new Uva439Format(), "A1 b3\nj9 a1\nf6 f6"))
        .isEqualTo(
            "To get from a1 to b3 takes 1 knight moves.\nTo get from f6 to f6 takes 0 knight moves.\n");
  }

  @Test
  void aWrongNumberOfSquaresIsRejectedWhole() {
    assertThat(solve(new PairsFormat(), "a1\na1 b3 c5\na1 b3 a1 b3\na1 b3"))
        .isEqualTo("error\nerror\nerror\n1\n");
    assertThat(solve(new Uva439Format(), "a1 b3 c5")).isEmpty();
    assertThat(Stream.of("", "a1", "a1\nb2\nc3").map(input -> solve(new KonFormat(), input)))
        .containsOnly("");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void theQuickWayForShortLinesReadsWhatTheScannerReads(String lineEnd) {
    Random random = new Random(1);
    StringBuilder input = new StringBuilder();
    for (int line = 0; line < 60_000; line++) {
      StringBuilder text =
          new StringBuilder(
              new Square(random.nextInt(8), random.nextInt(8))
                  + " "
                  + new Square(random.nextInt(8), random.nextInt(8))
                  + lineEnd);
      if (random.nextInt(20) == 0) {
        text.setCharAt(random.nextInt(text.length()), "\n\r`ai09A-".charAt(random.nextInt(9)));
      }
      input.append(text);
    }
    ResultEncoder numbered =
        (result, out) ->
            out.add(
                result.line()
                    + (result.status() == Result.Status.REJECTED
                        ? "?"
                        : " " + result.from() + result.to())
                    + "\n");
    Function<String, String> read =
        text ->
            InMemory.solve(
                    new PairsFormat(), text.getBytes(UTF_8), InMemory.reportOf(numbered), PLAIN, 1)
                .report();
    assertThat(read.apply(input.toString()))
        .isEqualTo(read.apply(input.toString().replace(" ", "  ")));
  }
}
