package chesspath.application.service;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.Layout;
import chesspath.application.port.Referee;
import chesspath.application.port.Result;
import chesspath.application.port.Words;
import chesspath.application.usecase.Strictness;
import chesspath.application.usecase.Verdict;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.Packed;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.WrittenSquare;
import chesspath.domain.rules.Limits;
import chesspath.domain.rules.MoveGenerator;
import chesspath.domain.rules.Terrain;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Judges one case against the truth, a claim at a time, and keeps nothing of a path but its end.
 */
final class CaseReferee implements Referee {
  /** Moves past the announced number are counted this far, for the message. */
  private static final int MOST_EXTRA_MOVES = 1000;

  private final Outcome truth;
  private final long number;
  private final boolean paths;
  private final boolean counts;
  private final Strictness strictness;
  private long announced;
  private @Nullable String claimedCount;
  private boolean begun;
  private long listed;
  private long at;

  CaseReferee(Outcome truth, long number, boolean paths, boolean counts, Strictness strictness) {
    this.truth = truth;
    this.number = number;
    this.paths = paths;
    this.counts = counts;
    this.strictness = strictness;
    at = truth.start;
  }

  /** Reads the case, and throws a {@link Fault} unless it is right. */
  void judge(Layout layout, Words output) throws IOException {
    layout.read(output, this);
    if (expectsPath()) {
      if (!begun && !layout.needsPath()) {
        malformed("the path, from " + name(truth.start), output.peek());
      }
      if (listed != announced) {
        throw miscounted(String.valueOf(listed));
      }
      if (at != truth.target) {
        wrong("ends on the wrong square, " + name(at) + " and not " + name(truth.target));
      }
    }
    judgeLength();
    String count = String.valueOf(truth.pathCount);
    if (claimedCount != null && !claimedCount.equals(count)) {
      wrong(
          "counts "
              + Messages.quote(claimedCount)
              + " shortest paths where there are "
              + Messages.quote(count));
    }
  }

  private void judgeLength() {
    if (announced == truth.moves) {
      return;
    }
    String takes = "takes " + Messages.count(announced, "move");
    if (truth.moves < 0) {
      wrong(takes + ", but the target cannot be reached");
    } else if (announced < 0) {
      wrong(
          "says "
              + announced
              + ", but the target can be reached in "
              + Messages.count(truth.moves, "move"));
    } else if (announced > truth.moves) {
      wrong("takes " + announced + " where " + truth.moves + " is enough");
    } else {
      wrong(takes + ", but the shortest route has " + truth.moves);
    }
  }

  @Override
  public Result query() {
    return truth;
  }

  @Override
  public boolean expectsPath() {
    return paths && announced >= 0;
  }

  @Override
  public boolean expectsCount() {
    return counts && announced >= 0;
  }

  @Override
  public void moves(Words output) throws IOException {
    String word = wholeNumber(output, "the number of moves", truth.moves);
    if (word.length() > 18 || Long.parseLong(word) < -1) {
      wrong(Messages.quote(word) + " cannot be a number of moves");
    }
    announced = Long.parseLong(word);
    if (announced > Limits.MAX_PATH_MOVES) {
      judgeLength();
    }
  }

  @Override
  public void count(Words output) throws IOException {
    claimedCount = wholeNumber(output, "the number of shortest paths", truth.pathCount);
  }

  /** As in testlib, a number has no plus sign and no leading zeros. */
  private String wholeNumber(Words output, String expected, @Nullable Number right)
      throws IOException {
    String word = output.next();
    if (word != null && right != null && isWithinTolerance(word, right)) {
      return right.toString();
    }
    int first = word != null && word.startsWith("-") ? 1 : 0;
    boolean digits =
        word != null && word.length() > first && (word.charAt(first) != '0' || word.equals("0"));
    for (int i = first; word != null && digits && i < word.length(); i++) {
      digits = word.charAt(i) >= '0' && word.charAt(i) <= '9';
    }
    if (!digits) {
      malformed(expected, word);
    }
    return requireNonNull(word);
  }

  private boolean isWithinTolerance(String word, Number right) {
    return strictness.tolerance() != null
        && word.matches("[-+]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?")
        && strictness.tolerance().allows(Double.parseDouble(word), right.doubleValue());
  }

  @Override
  public boolean isWord(String expected, @Nullable String word) {
    boolean same = expected.equalsIgnoreCase(word);
    if (same && strictness.letterCase() && !expected.equals(word)) {
      malformed("'" + expected + "' in that letter case", word);
    }
    return same;
  }

  @Override
  public boolean mayBeSquare(String word) {
    boolean endsInDigit = Character.isDigit(word.charAt(word.length() - 1));
    if (truth.names().coordinates() == Coordinates.INDEX && Character.isDigit(word.charAt(0))) {
      // It looks like the next case's number of moves, so only its place tells.
      return !begun || listed < announced;
    }
    return word.indexOf(',') >= 0 || (Character.isLetter(word.charAt(0)) && endsInDigit);
  }

  @Override
  public void square(String word) {
    Square square;
    try {
      square = truth.names().locate(WrittenSquare.of(word));
    } catch (NotationException bad) {
      throw fault(Verdict.Kind.WRONG_FORMAT, bad.reason());
    }
    if (strictness.letterCase()) {
      isWord(truth.names().name(square), word);
    }
    if (begun) {
      move("", square.x(), square.y());
    } else if (Packed.of(square) != truth.start) {
      wrong(
          "the path starts on " + truth.names().name(square) + " and not on " + name(truth.start));
    }
    begun = true;
  }

  @Override
  public void step(String word, int dx, int dy) {
    move(" (" + word + ")", Packed.x(at) + dx, Packed.y(at) + dy);
  }

  private void move(String label, int x, int y) {
    if (++listed > announced) {
      if (listed > announced + MOST_EXTRA_MOVES) {
        throw miscounted("more than " + (listed - 1));
      }
      return;
    }
    long next = Packed.of(x, y);
    String objection = objection(next);
    if (objection != null) {
      String to =
          truth.course().terrain().bounds().contains(next) || label.isEmpty()
              ? " to " + name(next)
              : "";
      wrong("move " + listed + label + " from " + name(at) + to + " " + objection);
    }
    at = next;
  }

  private @Nullable String objection(long next) {
    MoveGenerator rules = truth.course().generator();
    Terrain terrain = rules.terrain();
    if (!terrain.bounds().contains(next)) {
      return "leaves the board";
    }
    if (!rules.hasMove(at, next)) {
      return "is not a move of this piece (" + truth.piece().name() + ")";
    }
    if (terrain.board().isWall(Packed.x(next), Packed.y(next))) {
      return "lands on a wall";
    }
    if (!rules.isClear(at, next)) {
      return "is blocked on the way";
    }
    if (terrain.isAttacked(next)) {
      return "stops on an attacked square";
    }
    boolean captures = next == truth.target && terrain.isPrey(next);
    return terrain.isEmpty(next) || captures ? null : "lands on another piece";
  }

  private Fault miscounted(String lists) {
    return fault(
        Verdict.Kind.WRONG_FORMAT,
        "announces " + Messages.count(announced, "move") + " and lists " + lists);
  }

  @Override
  public void malformed(String expected, @Nullable String word) {
    throw fault(
        Verdict.Kind.WRONG_FORMAT,
        "expected "
            + expected
            + ", but "
            + (word == null ? "the output ends" : "found " + Messages.quote(word)));
  }

  @Override
  public void wrong(String reason) {
    throw fault(Verdict.Kind.WRONG_ANSWER, reason);
  }

  private Fault fault(Verdict.Kind kind, String reason) {
    return new Fault(
        kind,
        "case " + number + " (" + name(truth.start) + " to " + name(truth.target) + "): " + reason);
  }

  private String name(long square) {
    return truth.names().name(Packed.unpack(square));
  }
}
