package chesspath.application.service.testgen;

import chesspath.application.port.Result;
import chesspath.application.port.UsageException;
import chesspath.application.service.answer.Answerer;
import chesspath.application.service.answer.Details;
import chesspath.application.service.answer.MutableResult;
import chesspath.application.service.answer.RouterCache;
import chesspath.domain.Board;
import chesspath.domain.Box;
import chesspath.domain.PackedSquare;
import chesspath.domain.Square;
import chesspath.domain.route.Answer;
import chesspath.domain.route.Detail;
import chesspath.domain.route.DistanceMap;
import chesspath.domain.route.Router;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses the queries of {@code stress} and {@code generate}, and leaves out any it must refuse.
 */
public final class Cases {
  private static final int MAX_PAIRS = 4096;

  /** Up to here the farthest pair is found by a search from every square. */
  private static final int EXHAUSTIVE_AREA = 1024;

  /** And up to here it is approached by searching on from the farthest square so far. */
  private static final int SEARCHED_AREA = 1 << 22;

  private static final int NEARBY = 8;
  private static final int TRIES_PER_CASE = 1000;

  private record Ends(Square from, Square to) {}

  private final Router router;
  private final Answerer answerer;
  private final Details details;
  private final Box box;
  private final Random random;

  Cases(RouterCache routers, Details details, long seed) {
    router = routers.standard();
    answerer = new Answerer(routers, new Details(false, details.count()));
    this.details = details;
    int far = Board.MAX_SIDE;
    box = router.board().isInfinite() ? new Box(-far, -far, far, far) : Box.of(router.board());
    // Its sequence is fixed by its documentation, so a seed means the same on every Java.
    random = new Random(seed);
  }

  /**
   * Every pair if there are few enough, else the edge cases and some random ones; nearest first.
   */
  public List<MutableResult> forStress(int randomCases) {
    List<MutableResult> cases = new ArrayList<>();
    if (box.hasAtMost((long) Math.sqrt(MAX_PAIRS))) {
      squares().forEach(from -> squares().forEach(to -> answer(from, to).ifPresent(cases::add)));
    } else {
      cases.addAll(edges());
      cases.addAll(random(randomCases));
    }
    cases.sort(
        Comparator.comparingLong((MutableResult it) -> it.moves() < 0 ? Long.MAX_VALUE : it.moves())
            .thenComparingLong(
                it ->
                    Math.max(
                        Math.abs((long) it.from().x() - it.to().x()),
                        Math.abs((long) it.from().y() - it.to().y()))));
    return cases;
  }

  /** Equal squares, the corners and their neighbours, the farthest pair and an unreachable one. */
  public List<MutableResult> edges() {
    Set<Ends> pairs = new LinkedHashSet<>();
    List<Square> corners =
        List.of(
            new Square(box.minX(), box.minY()), new Square(box.maxX(), box.maxY()),
            new Square(box.minX(), box.maxY()), new Square(box.maxX(), box.minY()));
    Square middle = new Square((box.minX() + box.maxX()) / 2, (box.minY() + box.maxY()) / 2);
    Square usable = random(1).get(0).from();
    pairs.add(new Ends(corners.get(0), corners.get(0)));
    pairs.add(new Ends(usable, usable));
    for (Square corner : corners) {
      int inX = corner.x() == box.minX() ? 1 : -1;
      int inY = corner.y() == box.minY() ? 1 : -1;
      pairs.add(new Ends(corner, new Square(corner.x() + inX, corner.y() + inY)));
      pairs.add(new Ends(new Square(corner.x() + inX, corner.y()), corner));
      pairs.add(new Ends(corner, corners.get(corners.indexOf(corner) ^ 1)));
    }
    pairs.add(new Ends(corners.get(0), corners.get(2)));
    pairs.add(new Ends(corners.get(0), corners.get(3)));
    for (int step = 1; step <= 2; step++) {
      pairs.add(new Ends(middle, new Square(middle.x() + step, middle.y() + step)));
    }
    pairs.add(new Ends(middle, new Square(middle.x() + 1, middle.y())));
    if (box.hasAtMost(SEARCHED_AREA)) {
      pairs.addAll(extremes(usable));
    }
    return pairs.stream().flatMap(pair -> answer(pair.from(), pair.to()).stream()).toList();
  }

  private List<Ends> extremes(Square usable) {
    boolean exhaustive = box.hasAtMost(EXHAUSTIVE_AREA);
    Deque<Square> starts = new ArrayDeque<>(exhaustive ? squares().toList() : List.of(usable));
    Ends farthest = new Ends(usable, usable);
    Ends unreachable = farthest;
    int longest = 0;
    while (!starts.isEmpty()) {
      Square from = starts.remove();
      if (router.solve(from, from) instanceof Answer.Refused) {
        continue;
      }
      int before = longest;
      DistanceMap map = router.distances(from);
      for (int y = 0; y < box.height(); y++) {
        int[] rank = map.rank(y);
        for (int x = 0; x < rank.length; x++) {
          if (rank[x] > longest) {
            longest = rank[x];
            farthest = new Ends(from, new Square(x, y));
          } else if (rank[x] == DistanceMap.UNREACHABLE) {
            unreachable = new Ends(from, new Square(x, y));
          }
        }
      }
      if (!exhaustive && longest > before) {
        starts.add(farthest.to());
      }
    }
    return List.of(farthest, unreachable);
  }

  /** A quarter of them are near each other, as on a large board hardly any would be by chance. */
  public List<MutableResult> random(int count) {
    List<MutableResult> cases = new ArrayList<>();
    for (int misses = 0; cases.size() < count; ) {
      Square from = within(box);
      Square to =
          within(random.nextInt(4) == 0 ? Box.at(PackedSquare.of(from)).grown(NEARBY, box) : box);
      Optional<MutableResult> result = answer(from, to);
      result.ifPresent(cases::add);
      misses = result.isPresent() ? 0 : misses + 1;
      if (misses == TRIES_PER_CASE) {
        throw new UsageException(
            "hardly any query on this board can be answered: " + result(from, to).error());
      }
    }
    return cases;
  }

  private Square within(Box area) {
    return new Square(
        area.minX() + random.nextInt((int) area.width()),
        area.minY() + random.nextInt((int) area.height()));
  }

  private Stream<Square> squares() {
    int width = (int) box.width();
    return IntStream.range(0, width * (int) box.height())
        .mapToObj(i -> new Square(i % width, i / width));
  }

  private Optional<MutableResult> answer(Square from, Square to) {
    MutableResult result = result(from, to);
    if (details.path() && result.moves() <= Answerer.LONG_PATH) {
      answerer.addIfPossible(result, Detail.PATH, Answerer.LONG_PATH);
    }
    boolean lacksPath = details.path() && result.moves() >= 0 && result.path().isEmpty();
    return result.status() == Result.Status.REJECTED || lacksPath
        ? Optional.empty()
        : Optional.of(result);
  }

  private MutableResult result(Square from, Square to) {
    MutableResult result = new MutableResult();
    answerer.answer(PackedSquare.of(from), PackedSquare.of(to), true, result);
    return result;
  }

  /** Gives a case its path, for a diagram. */
  public void addPath(MutableResult result) {
    answerer.addIfPossible(result, Detail.PATH, Answerer.LONG_PATH);
  }
}
