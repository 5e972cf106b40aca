package chesspath.domain.internal.solver;

import chesspath.domain.Box;
import chesspath.domain.Refusal;
import chesspath.domain.internal.memory.Account;
import chesspath.domain.internal.rules.Limits;
import chesspath.domain.internal.rules.MoveGenerator;
import chesspath.domain.internal.rules.SquareList;
import chesspath.domain.internal.state.StateSearch;
import chesspath.domain.internal.state.StateSpace;
import java.math.BigInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The last resort on a board that is too large to search: square by square, as far as its walls
 * could enclose one of the ends.
 */
final class EnclosureSolver implements Solver {
  /** The squares that a piece can stop on, with one of them as the goal. */
  private record Squares(MoveGenerator moves, long startSquare, long target) implements StateSpace {
    @Override
    public Box bounds() {
      return moves.terrain().bounds();
    }

    @Override
    public long mostPositions() {
      return Limits.enclosedBy(moves.terrain().blocked().size());
    }

    @Override
    public int startStage() {
      return 0;
    }

    @Override
    public boolean startsAtGoal() {
      return startSquare == target;
    }

    @Override
    public void forEachNext(int stage, long square, Visitor visitor) {
      moves.forEachLanding(square, to -> visitor.visit(stage, to));
    }

    @Override
    public Status status(int stage, long square) {
      return square == target ? Status.GOAL : Status.ON_THE_WAY;
    }
  }

  private final MoveGenerator generator;
  private final Account account;
  private final Supplier<Refusal> refusal;

  EnclosureSolver(MoveGenerator generator, Account account, Supplier<Refusal> refusal) {
    this.generator = generator;
    this.account = account;
    this.refusal = refusal;
  }

  @Override
  public long moves(long from, long to) {
    return path(from, to).size() - 1L;
  }

  @Override
  public SquareList path(long from, long to, PathRoom room) {
    return room.admit(path(from, to));
  }

  private SquareList path(long from, long to) {
    SquareList path = search(new Squares(generator, from, to));
    if (path != null) {
      return path;
    }
    SquareList back = search(new Squares(generator.reversed(), to, from));
    if (back == null) {
      throw refusal.get();
    }
    return new SquareList(
        IntStream.range(0, back.size()).mapToLong(i -> back.packed(back.size() - 1 - i)).toArray());
  }

  /** A shortest path, an empty list if there is none, or null if the start is not enclosed. */
  private @Nullable SquareList search(Squares squares) {
    try (Account scratch = account.part()) {
      StateSearch search = StateSearch.forOneRoute(squares, scratch);
      return search.moves() < 0 ? SquareList.EMPTY : search.path();
    } catch (Refusal tooManySquares) {
      return null;
    }
  }

  @Override
  public BigInteger count(long from, long to, long moves, Account scratch) {
    return StateSearch.forAllRoutes(new Squares(generator, from, to), scratch).count();
  }
}
