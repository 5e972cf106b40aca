package chesspath.application.port;

import static java.util.Objects.requireNonNull;

import chesspath.domain.Square;
import chesspath.domain.notation.Blanks;
import chesspath.domain.route.CaptureAll;
import chesspath.domain.route.Captures;
import chesspath.domain.route.Collect;
import chesspath.domain.route.GiveCheck;
import chesspath.domain.route.Goal;
import chesspath.domain.route.Nearest;
import chesspath.domain.route.Objective;
import chesspath.domain.route.Via;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a CSV record and the keys of a JSON one. It is the one table of them: readers,
 * reports, options, captions and the guard against misspelt columns all go by it.
 */
public enum RecordField {
  ID("id", Shape.TEXT, ""),
  TASK("task", Shape.TEXT, ""),
  FROM("from", Shape.SQUARE, ""),
  TO("to", Shape.SQUARE, "target destination end finish goal"),
  PIECE("piece", Shape.TEXT, "piece! pieces! chesspiece! chessman! mover! betza! figure"),
  BOARD(
      "board",
      Shape.TEXT,
      "board! boards! chessboard! fen! epd! size width height rows cols columns ranks files dimensions map grid maze"),
  BLOCKED(
      "blocked",
      Shape.SQUARES,
      "blocked! walls! obstacle! obstacles! blockers! wall block blocks blocker barriers forbidden holes avoid"),
  SAFE("safe", Shape.SWITCH, "safe! safely! safety"),
  VIA(
      "via",
      Shape.SQUARES,
      "waypoint! waypoints! checkpoints through visit stops",
      new GoalPart(
          Via.class,
          Via::new,
          " via {squares}",
          "Land on these in this order, then on the target.")),
  COLLECT(
      "collect",
      Shape.SQUARES,
      "collect! stars star collecting collectibles pickups coins",
      new GoalPart(
          Collect.class,
          Collect::new,
          ", collecting {count} star{s}",
          "Land on all of these stars, in any order. The target is optional.")),
  CAPTURES(
      "captures",
      Shape.SWITCH,
      "captures! capture capturing takes",
      new GoalPart(
          Captures.class,
          none -> new Captures(),
          ", with captures",
          "Any enemy but a king may be taken on the way.")),
  CAPTURE_ALL(
      "captureAll",
      Shape.SWITCH,
      "takeall capturesall",
      new GoalPart(
          CaptureAll.class,
          none -> new CaptureAll(),
          ", capturing all",
          "Take every enemy but the kings. The target is optional.")),
  GIVE_CHECK(
      "giveCheck",
      Shape.SWITCH,
      "check checks givingcheck",
      new GoalPart(
          GiveCheck.class,
          none -> new GiveCheck(),
          ", giving check",
          "End where the mover attacks an enemy king. The target is optional.")),
  NEAREST(
      "nearest",
      Shape.SQUARES,
      "closest",
      new GoalPart(
          Nearest.class,
          Nearest::new,
          " to the nearest of {squares}",
          "End on whichever of these is nearest, in place of a target."));

  /** What a field holds. */
  public enum Shape {
    TEXT,
    SQUARE,
    SQUARES,
    /** True or false. */
    SWITCH
  }

  /**
   * What a field of a goal stands for.
   *
   * @param maker takes the field's squares, which are none for a switch
   * @param caption what it adds to "knight from a1"
   * @param help for its option
   */
  public record GoalPart(
      Class<? extends Objective> kind,
      Function<List<Square>, Objective> maker,
      String caption,
      String help) {}

  /** The fields that stand for an {@link Objective}. */
  public static final List<RecordField> OF_GOALS = ofGoals();

  private final String key;
  private final Shape shape;
  private final String otherNames;

  @SuppressWarnings("ImmutableEnumChecker") // Its function is a constructor.
  private final @Nullable GoalPart goalPart;

  RecordField(String key, Shape shape, String otherNames) {
    this(key, shape, otherNames, null);
  }

  RecordField(String key, Shape shape, String otherNames, @Nullable GoalPart goalPart) {
    this.key = key;
    this.shape = shape;
    this.otherNames = otherNames;
    this.goalPart = goalPart;
  }

  private static List<RecordField> ofGoals() {
    List<RecordField> fields = new ArrayList<>(List.of(values()));
    fields.removeIf(field -> field.goalPart == null);
    return List.copyOf(fields);
  }

  public String key() {
    return key;
  }

  public Shape shape() {
    return shape;
  }

  /**
   * Words that people use for it in the name of a column. One that ends in ! means it in any
   * company, as in "Piece to move"; the others only alone: "size", but not "class size".
   */
  public List<String> otherNames() {
    return Blanks.words(otherNames);
  }

  /** For a field of {@link #OF_GOALS}. */
  public GoalPart goalPart() {
    return requireNonNull(goalPart, key);
  }

  /** The objective that this field of {@link #OF_GOALS} stands for, if a goal has it. */
  public Optional<Objective> in(Goal goal) {
    return goal.find(goalPart().kind);
  }

  /**
   * The field with this name, in any letter case, also as capture_all or give-check; null if there
   * is none.
   */
  public static @Nullable RecordField named(String name) {
    String words = Blanks.strip(name);
    String constant = words.replace('-', '_').replace(' ', '_');
    for (RecordField field : values()) {
      if (field.key.equalsIgnoreCase(words) || field.name().equalsIgnoreCase(constant)) {
        return field;
      }
    }
    return null;
  }
}
