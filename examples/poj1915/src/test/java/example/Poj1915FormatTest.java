package example;

import chesspath.application.port.InputFormat;
import chesspath.contract.InputFormatContract;
import java.util.List;

class Poj1915FormatTest extends InputFormatContract {
  @Override
  protected InputFormat format() {
    return new Poj1915Format();
  }

  @Override
  protected String sample() {
    return "2\n8\n0 0\n7 0\n100\n0 0\n30 50\n";
  }

  @Override
  protected List<Long> moves() {
    return List.of(5L, 28L);
  }
}
