package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.BadInput;
import chesspath.domain.Board;
import chesspath.domain.Messages;
import chesspath.domain.notation.WrittenSquare;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What has been read of a header, a case, or one round of a group of queries. What it lacks, it
 * takes from the one that it lies in. A group may have millions of rounds, so nothing is allocated
 * before it is needed.
 */
final class CaseValues {
  private static final int MOST_ITEMS = 1 << 22;

  final long line;
  private final @Nullable CaseValues outer;
  private final CaseValues wholeCase;
  private Map<String, Long> numbers = Map.of();
  private Map<SquareKey, Long> parts = Map.of();
  private Map<Role, List<WrittenSquare>> squares = Map.of();
  private @Nullable WrittenSquare from;
  private @Nullable WrittenSquare to;
  private @Nullable Board grid;
  private @Nullable List<CaseValues> members;
  private @Nullable String fault;
  private boolean changesBoardOrGoal;
  private int items;

  private CaseValues(@Nullable CaseValues outer, @Nullable CaseValues wholeCase, long line) {
    this.outer = outer;
    this.wholeCase = wholeCase != null ? wholeCase : this;
    this.line = line;
  }

  static CaseValues ofHeader() {
    return new CaseValues(null, null, 1);
  }

  CaseValues newCase(long firstLine) {
    return new CaseValues(this, null, firstLine);
  }

  void startGroup() {
    members = new ArrayList<>();
  }

  CaseValues newMember(long firstLine) {
    CaseValues member = new CaseValues(this, wholeCase, firstLine);
    requireNonNull(members).add(member);
    return member;
  }

  /** Adds the innermost rounds, each of which has one start and one target. */
  void addInnermostTo(List<CaseValues> all) {
    if (members == null) {
      all.add(this);
    } else {
      members.forEach(member -> member.addInnermostTo(all));
    }
  }

  /**
   * Counts rounds and squares of runs before they are read, since a few numbers can stand for any
   * amount of them.
   */
  void count(double more, long atLine) throws BadInput {
    if (wholeCase.items + more > MOST_ITEMS) {
      throw new BadInput(
          atLine,
          "the lists and runs of a case are past their limit of "
              + Messages.number(MOST_ITEMS)
              + " items in all");
    }
    wholeCase.items += (int) more;
  }

  private static <K, V> Map<K, V> writable(Map<K, V> map) {
    return map.isEmpty() ? new LinkedHashMap<>(4) : map;
  }

  void put(String name, long number) {
    numbers = writable(numbers);
    numbers.put(name, number);
    changesBoardOrGoal |= NumberPart.SIZES.contains(name);
  }

  void putPart(SquareKey key, long number) {
    parts = writable(parts);
    parts.put(key, number);
  }

  void add(Role role, WrittenSquare square) {
    switch (role.kind()) {
      case FROM -> from = square;
      case TO -> to = square;
      default -> own(role).add(square);
    }
  }

  private List<WrittenSquare> own(Role role) {
    changesBoardOrGoal = true;
    squares = writable(squares);
    return squares.computeIfAbsent(role, none -> new WrittenSquares());
  }

  void changeRole(Role old, Role role) {
    own(role).addAll(own(old));
    squares.remove(old);
  }

  void setGrid(Board board) {
    grid = board;
    changesBoardOrGoal = true;
  }

  /** Notes why it is impossible, although it could be read. */
  void reject(String reason) {
    fault = reason;
  }

  private <T> @Nullable T nearest(Function<CaseValues, @Nullable T> value) {
    T own = value.apply(this);
    return own != null || outer == null ? own : outer.nearest(value);
  }

  @Nullable Long findNumber(String name) {
    return nearest(values -> values.numbers.get(name));
  }

  long number(String name) {
    return requireNonNull(findNumber(name));
  }

  @Nullable Long part(SquareKey key) {
    return nearest(values -> values.parts.get(key));
  }

  @Nullable WrittenSquare end(Role end) {
    return nearest(values -> end.kind() == Role.Kind.FROM ? values.from : values.to);
  }

  @Nullable Board grid() {
    return nearest(values -> values.grid);
  }

  @Nullable String fault() {
    return nearest(values -> values.fault);
  }

  /** The innermost values that have the same board and goal as these. */
  CaseValues sourceOfBoardAndGoal() {
    return changesBoardOrGoal || outer == null ? this : outer.sourceOfBoardAndGoal();
  }

  Map<String, Long> numbers() {
    Map<String, Long> others = outer == null ? Map.of() : outer.numbers();
    if (numbers.isEmpty() || others.isEmpty()) {
      return numbers.isEmpty() ? others : numbers;
    }
    Map<String, Long> all = new HashMap<>(others);
    all.putAll(numbers);
    return all;
  }

  /** The squares of a role that is no end, the outer ones first. */
  List<WrittenSquare> squares(Role role) {
    List<WrittenSquare> others = outer == null ? List.of() : outer.squares(role);
    List<WrittenSquare> own = squares.getOrDefault(role, List.of());
    return others.isEmpty() ? own : Stream.concat(others.stream(), own.stream()).toList();
  }

  long width(Board fallback) {
    return side("width", fallback.width());
  }

  long height(Board fallback) {
    return side("height", fallback.height());
  }

  private long side(String name, long fallback) {
    return requireNonNullElse(findNumber("side"), requireNonNullElse(findNumber(name), fallback));
  }
}
