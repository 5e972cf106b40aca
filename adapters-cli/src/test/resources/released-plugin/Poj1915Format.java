package example;

import chesspath.application.port.BadInput;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Overrides;
import chesspath.application.port.Query;
import chesspath.application.port.QueryReader;
import chesspath.application.port.Words;
import java.io.IOException;
import java.io.InputStream;

/** POJ 1915: a count of cases, then for each the side of the board, the start and the target. */
public final class Poj1915Format implements InputFormat {
  @Override
  public String name() {
    return "poj1915";
  }

  @Override
  public String description() {
    return "POJ 1915 Knight Moves: a count, then a side and two squares for each case";
  }

  @Override
  public QueryReader open(InputStream in) throws IOException {
    Words words = new Words(in);
    int[] left = {number(words)};
    return sink -> {
      if (left[0]-- == 0) {
        return false;
      }
      int side = number(words);
      long line = words.line();
      String from = number(words) + "," + number(words);
      String to = number(words) + "," + number(words);
      sink.add(new Query(line, null, from, to, Overrides.ofBoard(side + "x" + side)));
      return true;
    };
  }

  private static int number(Words words) throws IOException {
    String word = words.next();
    if (word == null || !word.matches("\\d{1,9}")) {
      throw new BadInput(words.line(), "expected a whole number");
    }
    return Integer.parseInt(word);
  }
}
