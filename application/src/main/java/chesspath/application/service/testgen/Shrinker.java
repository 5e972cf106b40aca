package chesspath.application.service.testgen;

import chesspath.application.port.CaseLimits;
import chesspath.application.port.CaseWriter;
import chesspath.application.port.Counterexample;
import chesspath.application.port.Mark;
import chesspath.application.port.ProgramRunner;
import chesspath.application.usecase.Verdict;
import chesspath.domain.Square;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Makes a failing test smaller for as long as it still fails: fewer cases first, then simpler ones.
 */
public final class Shrinker {

  /** Shrinking ends after so many time-outs, since each takes the whole time limit. */
  private static final int MOST_TIME_OUTS = 3;

  private final TestMaker maker;
  private final CaseLimits limits;
  private final Function<TestInput, Optional<Examiner.Failure>> attempt;
  private final long deadline;
  private final Set<Long> tried = new HashSet<>();
  private Examiner.Failure smallest;
  private int timeOuts;

  public Shrinker(
      TestMaker maker,
      Examiner examiner,
      ProgramRunner.Program program,
      Examiner.Failure first,
      Duration time) {
    this.maker = maker;
    limits = maker.limits();
    smallest = first;
    attempt = test -> examiner.examineOnce(program, test);
    deadline = System.nanoTime() + time.toNanos();
  }

  public Counterexample shrink() {
    while (hasTime()
        && !cases().isEmpty()
        && (dropCases() || IntStream.range(0, cases().size()).anyMatch(this::simplify))) {
      // Each success starts again from the boldest step.
    }
    boolean isSmallest = hasTime();
    TestInput test = smallest.test();
    Verdict.Blamed blamed = smallest.blamed();
    return new Counterexample(
        test.input(),
        smallest.run(),
        test.answer(),
        smallest.reason(),
        maker.toDraw(test, blamed),
        blamed == null ? List.of() : blamed.route(),
        eachPassesAlone(),
        isSmallest);
  }

  private boolean hasTime() {
    return timeOuts < MOST_TIME_OUTS && System.nanoTime() - deadline < 0;
  }

  /** Whether there are several cases, and each passes when it is the only one. */
  private boolean eachPassesAlone() {
    return cases().size() > 1
        && hasTime()
        && cases().stream()
            .allMatch(
                one ->
                    maker
                        .of(List.of(one))
                        .filter(test -> attempt.apply(test).isEmpty())
                        .isPresent());
  }

  private List<CaseWriter.Case> cases() {
    return smallest.test().cases();
  }

  private boolean dropCases() {
    List<CaseWriter.Case> all = cases();
    List<Supplier<List<CaseWriter.Case>>> fewer = new ArrayList<>();
    int end =
        smallest.blamed() == null ? 1 : (int) Math.min(all.size(), smallest.blamed().number());
    for (int first : List.of(end - 1, Math.max(0, end - 2), 0)) {
      fewer.add(() -> all.subList(first, end));
    }
    fewer.addAll(Reductions.withoutAPart(all));
    return fewer.stream()
        .map(Supplier::get)
        .anyMatch(cases -> !cases.isEmpty() && cases.size() < all.size() && stillFails(cases));
  }

  private boolean simplify(int place) {
    CaseWriter.Case one = cases().get(place);
    long[] measure = Reductions.measure(one);
    List<Supplier<CaseWriter.Case>> simpler =
        new ArrayList<>(Reductions.smallerBoards(one, limits));
    simpler.addAll(Reductions.fewerObstacles(one, limits));
    simpler.addAll(Reductions.smallerNumbers(one, limits));
    simpler.addAll(Reductions.nearerEnds(one));
    for (int i = 0; i < simpler.size() && hasTime(); i++) {
      CaseWriter.Case candidate = maker.writer().fit(simpler.get(i).get());
      if (isOpen(candidate, candidate.from())
          && isOpen(candidate, candidate.to())
          && Arrays.compare(Reductions.measure(candidate), measure) < 0) {
        List<CaseWriter.Case> cases = new ArrayList<>(cases());
        if (limits.sharedBoard()) {
          cases.replaceAll(other -> candidate.between(other.from(), other.to()));
        }
        cases.set(place, candidate);
        if (stillFails(cases)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Statements seldom let an end be a wall or an enemy, so shrinking must not make one so. */
  private boolean isOpen(CaseWriter.Case one, Square end) {
    return one.board().contains(end.x(), end.y())
        && (!limits.writesBoards() || one.board().isEmpty(end));
  }

  private boolean stillFails(List<CaseWriter.Case> cases) {
    Optional<Examiner.Failure> failure =
        hasTime()
            ? maker.of(cases).filter(test -> tried.add(test.fingerprint())).flatMap(attempt)
            : Optional.empty();
    if (failure.isPresent()) {
      boolean timedOut = failure.get().code() == Mark.Code.TLE;
      timeOuts += timedOut ? 1 : 0;
      // A wrong answer says more than a time-out does, and is quicker to shrink.
      if (!timedOut || smallest.code() == Mark.Code.TLE) {
        smallest = failure.get();
        return true;
      }
    }
    return false;
  }
}
