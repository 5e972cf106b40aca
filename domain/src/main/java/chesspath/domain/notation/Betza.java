package chesspath.domain.notation;

import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.Move;
import chesspath.domain.NotationException;
import java.util.ArrayList;
import java.util.List;

/** Reads the part of Betza's notation on which XBoard and Fairy-Stockfish agree. */
final class Betza {
  private static final String ATOMS = "WFDNAHCZG";
  private static final int[][] LEAPS = {
    {1, 0}, {1, 1}, {2, 0}, {2, 1}, {2, 2}, {3, 0}, {3, 1}, {3, 2}, {3, 3}
  };
  private static final String MODIFIERS = "fblrvshn";

  private final String text;
  private int at;
  private int termStart;

  Betza(String text) {
    this.text = text;
  }

  List<Move> moves() {
    List<Move> moves = new ArrayList<>();
    do {
      term(moves);
    } while (at < text.length());
    return moves;
  }

  /** Modifiers, one letter, then a range. */
  private void term(List<Move> moves) {
    termStart = at;
    while (at < text.length() && MODIFIERS.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    String modifiers = text.substring(termStart, at);
    if (at == text.length()) {
      throw bad("expected a capital letter such as W, F or N at the end");
    }
    char letter = text.charAt(at++);
    String atoms = atomsOf(letter);
    String directions = modifiers.replace("n", "");
    boolean lame = directions.length() < modifiers.length();
    if (lame && !modifiers.equals("n" + directions) && !modifiers.equals(directions + "n")) {
      throw bad("programs disagree on this; write n once, first, as in n" + directions + letter);
    }
    if (lame && "DAN".indexOf(letter) < 0) {
      throw bad("n is defined on D, A and N only; write " + letter + " for a piece that jumps");
    }
    if (atoms.length() > 1 && !directions.isEmpty()) {
      String spelled = letter == 'K' ? "fWfF" : "fRfB";
      throw bad(
          "programs disagree on directions for "
              + letter
              + "; give each part its own, as in "
              + spelled);
    }
    int range = range(letter);
    for (int i = 0; i < atoms.length(); i++) {
      int[] leap = LEAPS[ATOMS.indexOf(atoms.charAt(i))];
      for (Move move : Move.allWays(leap[0], leap[1], range)) {
        if (selects(directions, move.dx(), move.dy())) {
          // Halving toward zero gives the midpoint of D and A, and the horse's leg for N.
          moves.add(
              lame ? new Move(move.dx(), move.dy(), range, move.dx() / 2, move.dy() / 2) : move);
        }
      }
    }
  }

  private String atomsOf(char letter) {
    return switch (letter) {
      case 'K', 'Q' -> "WF";
      case 'R' -> "W";
      case 'B' -> "F";
      case 'L', 'J' ->
          throw bad("programs disagree on " + letter + "; write C for (3,1) or Z for (3,2)");
      default -> {
        if (ATOMS.indexOf(letter) < 0) {
          throw bad(
              Messages.quote(String.valueOf(letter))
                  + " is unknown; the letters are W F D N A H C Z G K R B Q,"
                  + " after the modifiers f b l r v s h n");
        }
        yield String.valueOf(letter);
      }
    };
  }

  private int range(char letter) {
    boolean doubled = at < text.length() && text.charAt(at) == letter;
    if (doubled && ATOMS.indexOf(letter) < 0) {
      at++;
      throw bad("only an atom can be doubled; write R, B or Q for a piece that rides");
    }
    at += doubled ? 1 : 0;
    int digits = at;
    long range = 0;
    for (; at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9'; at++) {
      range = Math.min(range * 10 + (text.charAt(at) - '0'), Move.UNLIMITED);
    }
    if (at == digits) {
      return doubled || "RBQ".indexOf(letter) >= 0 ? Move.UNLIMITED : 1;
    }
    if (doubled) {
      throw bad("a doubled letter takes no range; write " + letter + text.substring(digits, at));
    }
    if (range > Board.MAX_SIDE) {
      throw bad(
          "past the limit of " + Messages.number(Board.MAX_SIDE) + " for a range; 0 has no limit");
    }
    return range == 0 ? Move.UNLIMITED : (int) range;
  }

  private boolean selects(String directions, int dx, int dy) {
    if (directions.isEmpty()) {
      return true;
    }
    if (dx == 0 || dy == 0) {
      return selectsStraight(directions, dx, dy);
    }
    return Math.abs(dx) == Math.abs(dy)
        ? selectsDiagonal(directions, dx, dy)
        : selectsOblique(directions, dx, dy);
  }

  private boolean selectsStraight(String directions, int dx, int dy) {
    if (directions.contains("h")) {
      throw bad("h is defined on N, C and Z only; list the directions, as in fsW");
    }
    return directions.chars().anyMatch(direction -> heads((char) direction, dx, dy));
  }

  private boolean selectsDiagonal(String directions, int dx, int dy) {
    if (!directions.matches("[fblrvs]|[fb][lr]|[lr][fb]")) {
      throw bad(
          "a diagonal takes one direction or one corner, as in fF or frF; add more as in frFblF");
    }
    return directions.chars().allMatch(direction -> heads((char) direction, dx, dy));
  }

  /** The first letter picks a half of the board; the last, the way that the long side points. */
  private boolean selectsOblique(String directions, int dx, int dy) {
    if (!directions.matches("[fblrvs]|f[flrsh]|b[blrsh]|l[lfbvh]|r[rfbvh]")) {
      throw bad("write one direction or pair, as in fN, vN, fsN, fhN or frN; add more as in fNbsN");
    }
    char last = directions.charAt(directions.length() - 1);
    boolean wide = Math.abs(dx) > Math.abs(dy);
    return heads(directions.charAt(0), dx, dy)
        && (last == 'h' || heads(last, wide ? dx : 0, wide ? 0 : dy));
  }

  private static boolean heads(char direction, int dx, int dy) {
    return switch (direction) {
      case 'f' -> dy > 0;
      case 'b' -> dy < 0;
      case 'l' -> dx < 0;
      case 'r' -> dx > 0;
      case 'v' -> dy != 0;
      default -> dx != 0;
    };
  }

  private NotationException bad(String reason) {
    String term = Messages.quote(text.substring(termStart, at));
    return new NotationException("at character " + (termStart + 1) + ", " + term + ": " + reason);
  }
}
