package chesspath.adapters.file.picture;

import chesspath.application.port.Result;
import chesspath.domain.Box;
import chesspath.domain.Chessman;
import chesspath.domain.Refusal;
import chesspath.domain.Square;
import chesspath.domain.route.Choices;
import chesspath.domain.route.Objection;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.owasp.encoder.Encode;

/**
 * All that the script of a worksheet knows of one exercise, as HTML that is never shown. Each
 * position on a shortest route is an element with its square, and with what a move to each square
 * does: a number for the next position, or "!" and one for a message. To any other square the piece
 * does not move. Then come the messages.
 */
final class PlayTable {
  private static final int MOST_POSITIONS = 1000;

  private final Result route;
  private final Wording words;
  private final List<String> messages = new ArrayList<>();

  private PlayTable(Result route, Wording words) {
    this.route = route;
    this.words = words;
  }

  /** Empty if the exercise has too many positions, or needs more of its board than a region. */
  static Optional<String> of(Result route, Box region, Wording words) {
    try {
      List<Choices> positions = route.inquiry().choices(region, MOST_POSITIONS);
      return positions.isEmpty()
          ? Optional.empty()
          : Optional.of(new PlayTable(route, words).html(positions));
    } catch (Refusal tooLarge) {
      return Optional.empty();
    }
  }

  private String html(List<Choices> positions) {
    StringBuilder html =
        new StringBuilder("<template" + (route.moves() < 0 ? " data-impossible>" : ">"));
    for (Choices position : positions) {
      html.append("<u data-at=\"" + name(position.square()) + "\"");
      position
          .promotion()
          .flatMap(Chessman::whiteLetterOf)
          .ifPresent(letter -> html.append(" data-figure=\"" + letter + "\""));
      html.append(">" + moves(position) + "</u>");
    }
    messages.forEach(message -> html.append("<q>" + Encode.forHtml(message) + "</q>"));
    return html + "</template>";
  }

  private String moves(Choices position) {
    StringJoiner moves = new StringJoiner(" ");
    position.best().forEach((square, next) -> moves.add(name(square) + "=" + next));
    for (Square square : position.longer()) {
      moves.add(refusal(square, route.moves() < 0 ? "leads-nowhere" : "shorter-way", List.of()));
    }
    position
        .objections()
        .forEach(
            (square, objection) -> {
              if (objection.kind() != Objection.Kind.NO_SUCH_MOVE) {
                moves.add(
                    refusal(
                        square,
                        objection.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                        objection.attackers()));
              }
            });
    return moves.toString();
  }

  private String refusal(Square square, String key, List<Chessman> attackers) {
    String message =
        words.text(
            key,
            Map.of(
                "square",
                name(square),
                "attackers",
                words.list(attackers.stream().map(this::attacker).distinct().toList())));
    if (!messages.contains(message)) {
      messages.add(message);
    }
    return name(square) + "=!" + messages.indexOf(message);
  }

  private String attacker(Chessman man) {
    return words.text(
        "attacker",
        Map.of(
            "piece",
            words.wordFor("attackers", man.piece()).orElse(man.piece().name()),
            "square",
            name(man.square())));
  }

  private String name(Square square) {
    return route.names().name(square);
  }
}
