package chesspath.adapters.file.text;

import chesspath.application.port.Layout;
import chesspath.application.port.QueryReader;
import java.io.InputStream;

/** UVa 439 Knight Moves, which is also POJ 2243 and HDU 1372. */
public final class Uva439Format extends TextFormat {
  @Override
  public String name() {
    return "uva439";
  }

  @Override
  public String description() {
    return "UVa 439 Knight Moves: two squares a line, answered in sentences";
  }

  @Override
  public QueryReader open(InputStream in) {
    return new PairsReader(in, true);
  }

  @Override
  public Layout layout() {
    return new Uva439Layout();
  }
}
