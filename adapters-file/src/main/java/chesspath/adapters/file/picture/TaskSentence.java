package chesspath.adapters.file.picture;

import static java.util.stream.Collectors.joining;

import chesspath.application.port.Result;
import chesspath.domain.Chessman;
import chesspath.domain.Square;
import chesspath.domain.route.CaptureAll;
import chesspath.domain.route.GiveCheck;
import chesspath.domain.route.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The task of a result in one sentence for a pupil. */
record TaskSentence(Result route, Wording words) {
  String text() {
    return words.text(
        "task",
        Map.of(
            "piece", words.wordFor("pieces", route.piece()).orElse(route.piece().name()),
            "from", route.names().name(route.from()),
            "deeds", words.list(deeds()),
            "captures", captureRule(),
            "safe", route.mover().isSafe() ? words.text("safe") : ""));
  }

  private List<String> deeds() {
    Goal goal = route.goal();
    List<String> deeds = new ArrayList<>();
    if (!goal.via().isEmpty()) {
      deeds.add(words.text("via", squares(goal.via(), "then", "marked-squares")));
    }
    if (!goal.stars().isEmpty()) {
      deeds.add(words.text(goal.stars().size() == 1 ? "collect-one" : "collect"));
    }
    if (goal.has(CaptureAll.class)) {
      deeds.add(captureAll());
    }
    if (!goal.ends().isEmpty()) {
      deeds.add(
          words.text(
              deeds.isEmpty() && !goal.has(GiveCheck.class) ? "reach" : "end-on",
              squares(goal.ends(), "or", "one-of-marked-squares")));
    }
    if (goal.has(GiveCheck.class)) {
      deeds.add(words.text("give-check"));
    }
    return deeds;
  }

  private Map<String, String> squares(List<Square> squares, String separator, String ofMany) {
    return Map.of(
        "squares",
        squares.size() > Captions.MOST_NAMED_SQUARES
            ? words.text(ofMany, Map.of("count", String.valueOf(squares.size())))
            : squares.stream().map(route.names()::name).collect(joining(words.text(separator))));
  }

  private List<Chessman> enemies() {
    return route.board().position().stream()
        .flatMap(position -> position.men().stream())
        .filter(man -> man.isBlack() != route.mover().isBlack())
        .toList();
  }

  /**
   * Pupils take it that they may capture, so the rule is stated wherever there is an enemy to take.
   */
  private String captureRule() {
    Goal goal = route.goal();
    if (goal.allowsCaptures()) {
      return goal.has(CaptureAll.class) ? "" : words.text("with-captures");
    }
    List<Square> takeable =
        enemies().stream().filter(man -> !man.isKing()).map(Chessman::square).toList();
    boolean endsInCapture = goal.ends().stream().anyMatch(takeable::contains);
    return Set.copyOf(goal.ends()).containsAll(takeable)
        ? ""
        : words.text(endsInCapture ? "without-captures-on-the-way" : "without-captures");
  }

  private String captureAll() {
    String capture =
        words.text(
            "capture-"
                + (route.mover().isBlack() ? "white" : "black")
                + (enemies().stream().allMatch(Chessman::isPawn) ? "-pawns" : "-pieces"));
    return enemies().stream().anyMatch(Chessman::isKing)
        ? words.text("but-the-king", Map.of("capture", capture))
        : capture;
  }
}
