package chesspath.adapters.file.text;

import chesspath.application.port.QueryReader;
import java.io.InputStream;

/** Two squares a line. */
public final class PairsFormat extends TextFormat {
  @Override
  public String name() {
    return "pairs";
  }

  @Override
  public String description() {
    return "two squares a line; the default";
  }

  @Override
  public QueryReader open(InputStream in) {
    return new PairsReader(in, false);
  }
}
