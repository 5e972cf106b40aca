package chesspath.application.service.testgen;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.Range;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Generate;
import chesspath.application.usecase.Problem;
import chesspath.application.usecase.Stress;
import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.Messages;
import chesspath.domain.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * The tests of {@code generate} and {@code stress}, simple ones first, each made when it is asked
 * for.
 */
public final class TestPlan implements Iterator<TestInput> {
  private static final int MOST_PAIRS = 4096;
  private static final int USUAL_LAUNCHES = 500;
  private static final int USUAL_CASES = 3000;

  /**
   * For inputs of one case, of which each costs every submission a launch. Those of many cases need
   * fewer.
   */
  private static final int NEAR_MISS_FILES = 150;

  private static final int NEAR_MISS_LAUNCHES = 700;
  private static final int MOST_CASES_A_LAUNCH = 512;
  private static final int MOST_CASES_A_RANDOM_FILE = 30;

  /** The largest input has as many of the largest boards as add up to this. */
  private static final long SQUARES_OF_THE_LARGEST = 2_000_000;

  private static final long MOST_LEAST_SIZE = 1 << 22;
  private static final int CASES_OF_THE_LARGEST = 100_000;
  private static final int TRIES_FOR_A_SMALL_CASE = 20;
  private static final int TRIES_FOR_A_LARGE_ONE = 4;

  private final TestMaker maker;
  private final Random random;
  private final CaseSampler sampler;
  private final EdgeCases edges;
  private final Range allowed;
  private final List<Supplier<Optional<TestInput>>> steps = new ArrayList<>();
  private int done;
  private int repeatedStep = -1;
  private boolean madeAny;
  private @Nullable TestInput next;

  private TestPlan(TestMaker maker, Problem problem, long seed) {
    if (maker.writer().leastSize() > MOST_LEAST_SIZE) {
      throw new UsageException(
          "no test can be made: the smallest input within the limits is past the limit of "
              + Messages.number(MOST_LEAST_SIZE)
              + " numbers and signs");
    }
    this.maker = maker;
    // Its sequence is fixed by its documentation, so a seed means the same on every Java.
    random = new Random(seed);
    sampler = new CaseSampler(maker, problem.setting().chosen().board() != null, random);
    edges = new EdgeCases(sampler, maker);
    allowed = new Range(Math.max(1, sampler.limits.cases().least()), sampler.limits.cases().most());
  }

  public static TestPlan toGenerate(TestMaker maker, Problem problem, Generate.Plan wish) {
    TestPlan plan = new TestPlan(maker, problem, wish.seed());
    if (wish.queriesPerFile().orElse(1) > 1 && plan.allowed.most() == 1) {
      throw new UsageException("an input of this format holds one query");
    }
    Set<Long> seen = new HashSet<>();
    plan.addEdges(plan.edges.small(), TRIES_FOR_A_SMALL_CASE, seen);
    plan.addNearMisses(plan.allowed.most() == 1 ? NEAR_MISS_FILES : NEAR_MISS_FILES / 4, seen);
    for (int file = 0; file < wish.randomFiles(); file++) {
      plan.steps.add(
          () ->
              plan.drawn(
                  wish.queriesPerFile()
                      .orElseGet(
                          () ->
                              (int)
                                  plan.allowed.clamp(
                                      1 + plan.random.nextInt(MOST_CASES_A_RANDOM_FILE))),
                  plan.sampler::any));
    }
    plan.addEdges(plan.edges.large(), TRIES_FOR_A_LARGE_ONE, seen);
    if (plan.allowed.most() >= MOST_CASES_A_LAUNCH && plan.hasFewPairs()) {
      plan.steps.add(
          () -> plan.mixed(plan.allPairs().stream().limit(plan.allowed.most()).toList()));
    }
    plan.addLargestInputs(CASES_OF_THE_LARGEST);
    return plan;
  }

  public static TestPlan toStress(TestMaker maker, Problem problem, Stress.Plan wish) {
    TestPlan plan = new TestPlan(maker, problem, wish.seed());
    Set<Long> seen = new HashSet<>();
    CaseSampler sampler = plan.sampler;
    if (wish.randomCases().isEmpty() && plan.hasFewPairs()) {
      plan.addAllPairs();
    } else {
      plan.addEdges(plan.edges.small(), TRIES_FOR_A_SMALL_CASE, seen);
      plan.addNearMisses(plan.allowed.most() == 1 ? NEAR_MISS_LAUNCHES : NEAR_MISS_FILES, seen);
      int cases =
          wish.randomCases().orElse(plan.allowed.most() == 1 ? USUAL_LAUNCHES : USUAL_CASES);
      plan.inLaunches(cases, (first, count) -> plan.drawn(count, sampler::any));
      plan.addEdges(plan.edges.large(), TRIES_FOR_A_LARGE_ONE, seen);
      plan.addLargestInputs(wish.randomCases().isPresent() ? 0 : CASES_OF_THE_LARGEST);
    }
    return plan;
  }

  /** An edge case that turns out to be an earlier one is left out. */
  private void addEdges(List<Supplier<CaseWriter.Case>> cases, int mostTries, Set<Long> seen) {
    for (Supplier<CaseWriter.Case> edge : cases) {
      steps.add(
          () -> {
            int[] tries = {mostTries * (int) allowed.least()};
            return maker
                .drawn(
                    (int) allowed.least(),
                    () -> tries[0]-- > 0 ? Optional.of(edge.get()) : Optional.empty())
                .filter(test -> seen.add(test.fingerprint()));
          });
    }
  }

  /**
   * Fills up to so many inputs. Where the cases of one share a board, each gets other squares on
   * that of its first.
   */
  private void addNearMisses(int inputs, Set<Long> seen) {
    int each = (int) allowed.clamp(MOST_CASES_A_LAUNCH);
    List<Supplier<CaseWriter.Case>> cases =
        new NearMisses(sampler, maker, random)
            .first((long) inputs * (sampler.limits.sharedBoard() ? 1 : each));
    if (each == 1) {
      addEdges(cases, TRIES_FOR_A_LARGE_ONE, seen);
    } else if (sampler.limits.sharedBoard()) {
      cases.forEach(
          first ->
              steps.add(() -> besides(first.get(), (int) allowed.clamp(MOST_CASES_A_RANDOM_FILE))));
    } else {
      for (int start = 0; start < cases.size(); start += each) {
        List<Supplier<CaseWriter.Case>> some =
            cases.subList(start, Math.min(cases.size(), start + each));
        steps.add(() -> mixed(some.stream().map(Supplier::get).toList()));
      }
    }
  }

  private Optional<TestInput> besides(CaseWriter.Case first, int count) {
    Iterator<CaseWriter.Case> cases =
        Stream.concat(Stream.of(first), Stream.generate(() -> sampler.beside(first))).iterator();
    return maker.drawn(count, () -> Optional.of(cases.next()));
  }

  /** Nearest first. Within a launch they are mixed, and then all come once more in one launch. */
  private void addAllPairs() {
    List<CaseWriter.Case> pairs = allPairs();
    inLaunches(pairs.size(), (first, count) -> mixed(pairs.subList(first, first + count)));
    if (pairs.size() > MOST_CASES_A_LAUNCH && allowed.most() > MOST_CASES_A_LAUNCH) {
      steps.add(() -> mixed(pairs.subList(0, (int) Math.min(pairs.size(), allowed.most()))));
      repeatedStep = steps.size() - 1;
    }
  }

  private boolean hasFewPairs() {
    return !sampler.variesSize()
        && !sampler.variesWalls()
        && sampler.limits.numbers().isEmpty()
        && Box.of(sampler.usual.board()).hasAtMost((long) Math.sqrt(MOST_PAIRS));
  }

  private List<CaseWriter.Case> allPairs() {
    List<Square> squares = Boards.squaresOf(Box.of(sampler.usual.board()));
    return squares.stream()
        .flatMap(from -> squares.stream().map(to -> sampler.between(from, to)))
        .filter(distinctEnds())
        .sorted(Comparator.comparingLong(Reductions::span))
        .toList();
  }

  /** Whether the test last given has only cases that came before. */
  public boolean isRepeat() {
    return done - 1 == repeatedStep;
  }

  private static Predicate<CaseWriter.Case> distinctEnds() {
    Set<List<Square>> seen = new HashSet<>();
    return one -> seen.add(List.of(one.from(), one.to()));
  }

  private Optional<TestInput> mixed(List<CaseWriter.Case> cases) {
    List<CaseWriter.Case> shuffled = new ArrayList<>(cases);
    Collections.shuffle(shuffled, random);
    Iterator<CaseWriter.Case> each = shuffled.iterator();
    return maker.drawn(
        cases.size(), () -> each.hasNext() ? Optional.of(each.next()) : Optional.empty());
  }

  /** The first launches are short, so that a plain fault is found in a small input. */
  private void inLaunches(int cases, BiFunction<Integer, Integer, Optional<TestInput>> launch) {
    long size = 1;
    for (int start = 0; start < cases; size = Math.min(4 * size, MOST_CASES_A_LAUNCH)) {
      int first = start;
      int count = (int) Math.min(cases - start, allowed.clamp(size));
      steps.add(() -> launch.apply(first, count));
      start += count;
    }
  }

  /** The most cases that an input may have, and then as many of the largest as are bearable. */
  private void addLargestInputs(int mostCases) {
    int count = (int) Math.min(allowed.most(), mostCases);
    if (count > 1) {
      Box board = Box.of(sampler.usual.board());
      // Each case on one large board may be a search of it.
      long bearable =
          sampler.variesSize() || !board.hasAtMost(Boards.LARGEST_GRID)
              ? count
              : SQUARES_OF_THE_LARGEST / (board.width() * board.height());
      boolean isQuick =
          sampler.variesSize() || !maker.listsDetails() || board.hasAtMost(MOST_PAIRS);
      steps.add(
          () ->
              drawn(
                  (int) allowed.clamp(Math.min(count, isQuick ? bearable : 2)),
                  () -> sampler.draw(Size.SMALL, sampler.anyWalls(), sampler.anyEnds())));
    }
    if (count > 1 && sampler.variesSize()) {
      Board greatest = Size.GREATEST.draw(requireNonNull(sampler.limits.sizes()), random);
      long boards =
          sampler.limits.sharedBoard()
              ? count
              : SQUARES_OF_THE_LARGEST / ((long) greatest.width() * greatest.height());
      steps.add(
          () ->
              drawn(
                  (int) allowed.clamp(Math.min(count, boards)),
                  () -> sampler.draw(Size.GREATEST, Walls.SPARSE, CaseSampler.Ends.ANY)));
    }
  }

  private Optional<TestInput> drawn(int count, Supplier<CaseWriter.Case> source) {
    Optional<TestInput> test = Optional.empty();
    for (int tries = 0; test.isEmpty() && tries < TRIES_FOR_A_LARGE_ONE; tries++) {
      CaseWriter.Case first = sampler.limits.sharedBoard() ? source.get() : null;
      test =
          maker.drawn(
              count, () -> Optional.of(first == null ? source.get() : sampler.beside(first)));
    }
    return test;
  }

  /** The tests that are left, each made when the stream asks for it. */
  public Stream<TestInput> stream() {
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(this, Spliterator.ORDERED), false);
  }

  /** How much of the plan has been given out, from 0 to 1. */
  public double share() {
    return (double) done / steps.size();
  }

  /** Throws {@link UsageException} at the end of a plan that made no test. */
  @Override
  public boolean hasNext() {
    while (next == null && done < steps.size()) {
      next = steps.get(done++).get().orElse(null);
    }
    if (next == null && !madeAny) {
      throw new UsageException("no test can be made: " + maker.lastObjection());
    }
    madeAny = true;
    return next != null;
  }

  @Override
  public TestInput next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    TestInput test = requireNonNull(next);
    next = null;
    return test;
  }
}
