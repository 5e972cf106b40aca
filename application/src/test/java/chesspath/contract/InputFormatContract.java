package chesspath.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.InputFormat;
import chesspath.application.port.PlainLayout;
import chesspath.application.port.ResultEncoder;
import chesspath.application.port.TextBuffer;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Setting;
import chesspath.domain.Board;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What every text {@link InputFormat} must do. Extend it in your own tests; it needs JUnit 5. */
public abstract class InputFormatContract {
  private static final Problem PLAIN = new Problem(Setting.standard(), false, false);

  protected abstract InputFormat format();

  /** A clean input, with LF line ends. */
  protected abstract String sample();

  /** The moves for each of its queries, under the default options. */
  protected abstract List<Long> moves();

  private InMemory.Run solve(byte[] input) {
    return InMemory.solve(format(), input, InMemory.reportOf(PlainLayout.PAIRS), PLAIN, 2);
  }

  private void assertReadsAsTheSample(String input) {
    assertEquals(
        moves().stream().map(moves -> moves + "\n").collect(Collectors.joining()),
        solve(input.getBytes(UTF_8)).report());
  }

  @Test
  public void hasANameThatCanBeTyped() {
    assertTrue(format().name().matches("[a-z0-9][a-z0-9_-]*"), format().name());
  }

  @Test
  public void readsTheSample() {
    assertReadsAsTheSample(sample());
  }

  @Test
  public void readsTheSampleAsOtherSystemsSaveIt() {
    assertReadsAsTheSample(sample().replace("\n", "\r\n"));
    assertReadsAsTheSample(sample().replace("\n", "\r"));
    assertReadsAsTheSample("\uFEFF" + sample() + "\u001A");
    assertReadsAsTheSample(sample().stripTrailing());
    assertReadsAsTheSample("\n" + sample().replace("\n", " \n\n"));
    assertReadsAsTheSample(sample().replace(" ", "\u00A0 "));
  }

  @Test
  public void turnsDamageIntoRejectedRecordsAndNeverThrows() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      byte[] damaged = sample().getBytes(UTF_8);
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256);
      InMemory.Run run = solve(Arrays.copyOf(damaged, 1 + random.nextInt(damaged.length)));
      assertEquals(run.summary().queries(), run.report().lines().count());
      assertEquals(0, run.summary().unreadable());
    }
  }

  @Test
  public void passesOnAFailureToRead() {
    InputStream broken =
        new InputStream() {
          @Override
          public int read(byte[] into, int start, int length) throws IOException {
            return read();
          }

          @Override
          public int read() throws IOException {
            throw new IOException("the disk is gone");
          }
        };
    // There is no record to hand over, so no sink is needed.
    assertEquals(
        "the disk is gone",
        assertThrows(IOException.class, () -> format().open(broken).next(null)).getMessage());
  }

  @Test
  public void readsTheCasesThatItWrites() {
    assumeTrue(format().caseWriter().isPresent());
    TextBuffer input = new TextBuffer();
    format()
        .caseWriter()
        .orElseThrow()
        .write(
            List.of(
                new CaseWriter.Case(
                    new SquareNames(Board.of(8, 8), Coordinates.USUAL),
                    new Square(0, 0),
                    new Square(7, 6))),
            input);
    ResultEncoder squares = (result, out) -> out.add(result.from() + " " + result.to());
    assertEquals(
        "a1 h7",
        InMemory.solve(format(), input.toByteArray(), InMemory.reportOf(squares), PLAIN, 1)
            .report());
  }
}
