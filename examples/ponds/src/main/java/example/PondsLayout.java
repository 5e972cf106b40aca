package example;

import chesspath.application.port.Layout;
import chesspath.application.port.Referee;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.Words;
import java.io.IOException;

/** The output of a case is "4 jumps" or "impossible". One method writes it, and one reads it. */
final class PondsLayout implements Layout {
  @Override
  public void encodeAnswer(Result result, TextBuffer out) {
    switch (result.status()) {
      case SOLVED -> out.add(result.moves()).add(" jumps").addDetails(result).add('\n');
      case UNREACHABLE -> out.add("impossible\n");
      case REJECTED -> {}
    }
  }

  @Override
  public void read(Words output, Referee referee) throws IOException {
    if (referee.accept(output, "impossible")) {
      referee.unreachable("impossible");
    } else {
      referee.reachable();
      referee.moves(output);
      referee.expect(output, "jumps");
      referee.details(output);
    }
  }
}
