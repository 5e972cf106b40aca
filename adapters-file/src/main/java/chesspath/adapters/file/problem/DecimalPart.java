package chesspath.adapters.file.problem;

import chesspath.application.port.Range;
import java.io.IOException;
import java.math.BigDecimal;

/** A number of an input that may have a fraction, and that no answer depends on. */
record DecimalPart(String name) implements InputPart {
  @Override
  public void read(Reading in) throws IOException {
    double number = in.text().decimal(this);
    Range limit = in.limit(name);
    if (in.exact() && (number < (double) limit.least() || number > (double) limit.most())) {
      throw in.outside(name, number, limit);
    }
  }

  @Override
  public void write(Writing out) {
    Range limit = out.limit(name, InputLimits.SOME);
    out.text.add(
        BigDecimal.valueOf(limit.least())
            .add(BigDecimal.valueOf(limit.least() < limit.most() ? 5 : 0, 1))
            .toPlainString());
  }

  @Override
  public String toString() {
    return "{" + name + ":decimal}";
  }
}
