package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.template.Component;
import chesspath.adapters.file.problem.template.Cursor;
import chesspath.application.port.Range;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.WrittenSquare;
import java.io.IOException;
import java.util.List;

/**
 * A square of an input, or one part of it.
 *
 * @param isLast whether the part is where a run of squares ends
 * @param label the placeholder
 */
record SquarePart(Role role, Component part, boolean isLast, String label) implements InputPart {
  SquareKey key() {
    return new SquareKey(role, part, isLast);
  }

  @Override
  public void read(Reading in) throws IOException {
    if (part != Component.WHOLE) {
      in.values().putPart(key(), readPart(in));
      return;
    }
    WrittenSquare square =
        in.problem().spelling().read(in.text(), in.problem().coordinates(), label, file -> {});
    if (square instanceof WrittenSquare.Pair pair) {
      in.limited(role, Component.FIRST, pair.first());
      in.limited(role, Component.SECOND, pair.second());
    } else if (square instanceof WrittenSquare.Index lone && role.namesCoordinates()) {
      in.limited(role.name(), lone.index());
    }
    in.values().add(role, square);
  }

  private long readPart(Reading in) throws IOException {
    if (in.problem().coordinates() != Coordinates.USUAL || part == Component.SECOND) {
      return in.limited(role, part, in.text().number(label));
    }
    String file =
        in.text().letters(label, /* withRank= */ false, in.problem().spelling().capitals());
    if (WrittenSquare.of(file + 1) instanceof WrittenSquare.Fixed fixed) {
      return fixed.square().x() + 1L;
    }
    throw new Cursor.Mismatch(in.text().line(), "a file such as e for " + label, file);
  }

  @Override
  public void write(Writing out) {
    List<Square> squares = out.atLeast(role, 1);
    out.problem
        .spelling()
        .write(part, squares.get(isLast ? squares.size() - 1 : 0), out.one.names(), out.text);
  }

  @Override
  public void describe(Variety variety) {
    variety.addSize(1);
    if (part == Component.WHOLE) {
      variety.add(role, new Range(1, 1));
    }
  }
}
