package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.template.Component;
import chesspath.application.port.CaseLimits;
import chesspath.application.port.CaseWriter;
import chesspath.application.port.Range;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.domain.Box;
import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.notation.WrittenSquare;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes cases by a problem's templates. */
final class ProblemWriter implements CaseWriter {
  private final ProblemFile problem;
  private final Variety variety;

  ProblemWriter(ProblemFile problem) {
    this.problem = problem;
    variety = new Variety(problem);
  }

  @Override
  public CaseLimits limits() {
    return variety.limits();
  }

  @Override
  public double leastSize() {
    return variety.leastSize();
  }

  @Override
  public Case fit(Case proposed) {
    Square to = fit(Role.TO, proposed.to(), proposed);
    return proposed.between(
        fit(
            Role.FROM,
            problem.input().listsOpenSquares() ? near(to, proposed.from()) : proposed.from(),
            proposed),
        to);
  }

  /** The open squares between the ends must all be listed, so the ends cannot be far apart. */
  private Square near(Square to, Square from) {
    int side =
        Math.max(
            1,
            (int)
                    Math.sqrt(
                        (double) Math.min(100_000, variety.limit("open", new Range(0, 400)).most()))
                - 4);
    return new Square(to.x() + (from.x() - to.x()) % side, to.y() + (from.y() - to.y()) % side);
  }

  private Square fit(Role end, Square square, Case one) {
    SquareNames names = one.names();
    WrittenSquare fixed = problem.ends().fixed(end, names.board());
    if (fixed != null) {
      return names.locate(fixed);
    }
    if (!names.readsPairs() || names.coordinates() == Coordinates.USUAL) {
      return square;
    }
    return PackedSquare.unpack(
        names.locate(
            within(end, Component.FIRST, names.first(square), one),
            within(end, Component.SECOND, names.second(square), one)));
  }

  /** Wraps a number into its limits, which keeps near squares near. */
  private int within(Role end, Component part, long number, Case one) {
    Range range = problem.limits().of(end, part, numbersOf(one), new Range(number, number));
    return (int)
        (range.least()
            + Math.floorMod(number - range.least(), Math.max(1, range.most() - range.least() + 1)));
  }

  private static Function<String, @Nullable Long> numbersOf(Case one) {
    return name ->
        NumberPart.SIZES.contains(name)
            ? Long.valueOf(name.equals("height") ? one.board().height() : one.board().width())
            : one.numbers().get(name);
  }

  @Override
  public Box wallArea(Case one) {
    return CaseSquares.area(problem, Role.WALL, one.names(), numbersOf(one));
  }

  @Override
  public Optional<String> objectionTo(Result query) {
    return problem.guarantees().objectionTo(query);
  }

  @Override
  public void write(List<Case> cases, TextBuffer out) {
    Writing header = new Writing(problem, variety.numbers, cases.get(0), cases.size(), out);
    header.write(problem.input().header());
    for (Case one : cases) {
      Writing body = new Writing(problem, variety.numbers, one, cases.size(), out);
      body.numbers.putAll(header.numbers);
      body.write(problem.input().body());
    }
    problem.input().endText().ifPresent(text -> out.add(text).add('\n'));
  }
}
