package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.template.Component;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How a writer shares out the squares of a role among the rounds of a repeat.
 *
 * @param line the part that the squares of a run or a line have in common
 */
record Split(Role role, Share share, Component line) {
  /** What one round writes. */
  enum Share {
    SQUARE,
    RUN,
    LINE,
    ALL
  }

  List<List<Square>> shares(Writing out) {
    SquareNames names = out.one.names();
    List<Square> squares = new ArrayList<>(out.squares(role));
    if (share == Share.RUN || share == Share.LINE) {
      squares.sort(
          Comparator.<Square>comparingLong(square -> line.number(square, names))
              .thenComparingLong(square -> line.other().number(square, names)));
    }
    List<List<Square>> shares = new ArrayList<>();
    for (int start = 0, end = 1; start < squares.size(); end++) {
      if (end == squares.size() || !goTogether(squares.get(end - 1), squares.get(end), names)) {
        shares.add(squares.subList(start, end));
        start = end;
      }
    }
    return shares;
  }

  private boolean goTogether(Square one, Square next, SquareNames names) {
    return switch (share) {
      case SQUARE -> false;
      case RUN ->
          line.number(one, names) == line.number(next, names)
              && line.other().number(one, names) + 1 == line.other().number(next, names);
      case LINE -> line.number(one, names) == line.number(next, names);
      case ALL -> true;
    };
  }
}
