package chesspath.domain.internal.index;

import chesspath.domain.Box;
import chesspath.domain.Move;
import chesspath.domain.PackedSquare;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.memory.Shortage;
import chesspath.domain.internal.rules.MoveGenerator;
import java.util.Arrays;
import java.util.List;

/**
 * A rider's board as a graph whose vertices are the unbroken lines of squares, joined where they
 * cross. A route of n moves is a chain of n lines.
 */
final class LineGraph {
  private static final int MOST_EDGES = 1 << 29;

  final SquareGraph squares;

  /** How many lines go through a square, at most. */
  final int directions;

  /**
   * For each vertex of {@link #squares} and each direction, 1 more than its line; 0 if no move goes
   * that way.
   */
  final int[] lines;

  private int count;

  /** Whether every move is an endless ride that can be taken back. */
  static boolean suits(MoveGenerator generator) {
    for (Move move : generator.forward()) {
      if (move.range() != Move.UNLIMITED || move.isLame()) {
        return false;
      }
    }
    return generator.isReversible();
  }

  LineGraph(MoveGenerator generator, Account account) {
    List<Move> rides =
        generator.forward().stream()
            .filter(move -> move.dy() > 0 || (move.dy() == 0 && move.dx() > 0))
            .toList();
    directions = rides.size();
    squares = new SquareGraph(generator.terrain(), account);
    if ((long) squares.size * directions * directions > MOST_EDGES) {
      throw new Shortage();
    }
    account.charge(4L * squares.size * directions * directions);
    lines = new int[squares.size * directions];
    Box box = generator.terrain().bounds();
    for (int direction = 0; direction < directions; direction++) {
      for (int y = box.minY(); y <= box.maxY(); y++) {
        addLinesFrom(y, generator, rides.get(direction), direction);
      }
    }
  }

  /** The ride goes up or right, so the first square of a line is met before the others. */
  private void addLinesFrom(int y, MoveGenerator generator, Move ride, int direction) {
    Box box = generator.terrain().bounds();
    for (int x = box.minX(); x <= box.maxX(); x++) {
      int first = squares.vertex(PackedSquare.of(x, y));
      if (first >= 0 && lines[first * directions + direction] == 0) {
        int line = count + 1;
        generator.follow(
            ride,
            PackedSquare.of(x, y),
            square -> {
              int vertex = squares.vertex(square);
              if (vertex >= 0) {
                count =
                    lines[first * directions + direction] =
                        lines[vertex * directions + direction] = line;
              }
              return false;
            });
      }
    }
  }

  Graph crossings() {
    int[] first = new int[count + 2];
    for (int line : lines) {
      first[line + 1] += line > 0 ? directions - 1 : 0;
    }
    for (int line = 1; line < first.length; line++) {
      first[line] += first[line - 1];
    }
    int[] targets = new int[first[count + 1]];
    for (int square = 0; square < lines.length; square += directions) {
      addCrossings(square, first, targets);
    }
    return new Graph(Arrays.copyOf(first, count + 1), targets);
  }

  /** Where a square lacks a line, the others get an edge to themselves, which does no harm. */
  private void addCrossings(int square, int[] next, int[] targets) {
    for (int one = square; one < square + directions; one++) {
      for (int other = square; other < square + directions && lines[one] > 0; other++) {
        if (other != one) {
          targets[next[lines[one]]++] = lines[lines[other] > 0 ? other : one] - 1;
        }
      }
    }
  }
}
