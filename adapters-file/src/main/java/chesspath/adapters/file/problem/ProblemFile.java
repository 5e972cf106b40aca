package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.file.problem.output.Output;
import chesspath.adapters.file.problem.template.Separators;
import chesspath.adapters.file.problem.template.SquareSpelling;
import chesspath.application.port.Overrides;
import chesspath.domain.Board;
import chesspath.domain.notation.Coordinates;

/**
 * What a problem file says, checked and compiled. docs/problems.md explains each key.
 *
 * @param coordinates {@link Coordinates#USUAL} for letters
 * @param rules safety, the rule for ties, and the walls and the goal that all cases have
 */
record ProblemFile(
    String name,
    String title,
    Pieces pieces,
    Board board,
    Coordinates coordinates,
    SquareSpelling spelling,
    Input input,
    Ends ends,
    Overrides rules,
    Output output,
    Separators between,
    InputLimits limits,
    Guarantees guarantees,
    boolean takesAnyLetterCase) {

  /**
   * This problem with what the user chose. A chosen piece takes the place of any that the input has
   * no say in.
   */
  ProblemFile under(Overrides options) {
    Coordinates chosen = options.coordinates();
    return new ProblemFile(
        name,
        title,
        options.piece() != null && pieces.numbers().isEmpty() ? pieces.onlyTheKnight() : pieces,
        requireNonNullElse(options.board(), board),
        chosen != null && chosen.wereChosen() ? chosen : coordinates,
        spelling,
        input,
        ends,
        rules,
        output,
        between,
        limits,
        guarantees,
        takesAnyLetterCase);
  }

  boolean hasTarget() {
    return ends.gives(Role.TO);
  }
}
