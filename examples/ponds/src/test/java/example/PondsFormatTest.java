package example;

import chesspath.application.port.InputFormat;
import chesspath.contract.InputFormatContract;
import java.util.List;

class PondsFormatTest extends InputFormatContract {
  @Override
  protected InputFormat format() {
    return new PondsFormat();
  }

  @Override
  protected String sample() {
    return "4 4 1 1 4 4 1 2 3 3 3\n3 3 1 1 2 2 0\n";
  }

  @Override
  protected List<Long> moves() {
    return List.of(2L, -1L);
  }
}
