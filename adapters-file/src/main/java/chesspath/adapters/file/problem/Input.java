package chesspath.adapters.file.problem;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a problem's input, and what it gives.
 *
 * @param header with its line end, or empty
 * @param until null for one case, or where the header counts them
 * @param counted the first repeat that each number counts
 * @param listed the roles, besides the ends, whose squares it gives one by one
 * @param enemies those of them that are enemies
 * @param speltEnemies the enemy of each letter under {@code pieces}, if it spells enemies
 * @param hasGroup whether a case lists its queries
 * @param sharesBoard whether the header says something of the board
 */
record Input(
    List<InputPart> header,
    List<InputPart> body,
    @Nullable String until,
    Legend legend,
    Map<String, RepeatPart> counted,
    List<Role> listed,
    List<Role> enemies,
    List<Role> speltEnemies,
    boolean hasGroup,
    boolean givesBoards,
    boolean sharesBoard) {
  boolean hasManyCases() {
    return until != null
        || header.stream()
            .anyMatch(part -> part instanceof NumberPart number && number.name().equals("cases"));
  }

  /** The text that ends an input, if it has one. */
  Optional<String> endText() {
    return until == null || until.equals("end") ? Optional.empty() : Optional.of(until);
  }

  boolean listsOpenSquares() {
    return listed.contains(Role.OPEN);
  }
}
