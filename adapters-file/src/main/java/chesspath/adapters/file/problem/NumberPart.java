package chesspath.adapters.file.problem;

import chesspath.application.port.Range;
import java.io.IOException;
import java.util.List;

/** A whole number of an input: a side of the board, a count, or anything else. */
record NumberPart(String name) implements InputPart {
  static final List<String> SIZES = List.of("side", "width", "height");

  @Override
  public void read(Reading in) throws IOException {
    in.values().put(name, in.limited(name, in.text().number(this)));
  }

  @Override
  public void write(Writing out) {
    out.numbers.put(name, value(out));
    out.text.add(out.number(name));
  }

  private long value(Writing out) {
    if (SIZES.contains(name)) {
      return name.equals("height") ? out.one.board().height() : out.one.board().width();
    }
    if (name.equals("cases")) {
      return out.cases;
    }
    RepeatPart counted = out.problem.input().counted().get(name);
    long wish = counted == null ? out.freeNumber(name) : counted.wishedCount(out);
    return out.limit(name, new Range(wish, wish)).clamp(wish);
  }

  @Override
  public void describe(Variety variety) {
    RepeatPart counted = variety.problem.input().counted().get(name);
    variety.addSize(1);
    if (SIZES.contains(name)) {
      variety.sides.put(name, variety.limit(name, InputLimits.SOME));
    } else if (!name.equals("cases") && (counted == null || !counted.listsTheBoard())) {
      variety.numbers.put(
          name, variety.limit(name, counted == null ? InputLimits.SOME : Variety.FEW));
    }
  }

  @Override
  public String toString() {
    return "{" + name + "}";
  }
}
