package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Layout;
import chesspath.application.port.QueryReader;
import chesspath.domain.Board;
import chesspath.domain.Piece;
import chesspath.domain.notation.Coordinates;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The format that a problem file describes. */
final class ProblemFormat implements InputFormat {
  private final ProblemFile problem;
  private final boolean exact;
  private final Layout layout;

  ProblemFormat(ProblemFile problem, boolean exact) {
    this.problem = problem;
    this.exact = exact;
    layout = new ProblemLayout(problem);
  }

  @Override
  public String name() {
    return problem.name();
  }

  @Override
  public String description() {
    return problem.title();
  }

  @Override
  public QueryReader open(InputStream in) {
    return new ProblemReader(problem, in, exact);
  }

  @Override
  public InputFormat with(@Nullable Board board, Coordinates coordinates) {
    return new ProblemFormat(
        problem.with(
            requireNonNullElse(board, problem.board()),
            coordinates.wereChosen() ? coordinates : problem.coordinates()),
        exact);
  }

  @Override
  public Optional<InputFormat> exact() {
    return Optional.of(new ProblemFormat(problem, true));
  }

  @Override
  public Piece defaultPiece() {
    return problem.readsPiece() ? Piece.KNIGHT : problem.piece(Map.of());
  }

  @Override
  public Board defaultBoard() {
    return problem.board();
  }

  @Override
  public boolean namesPieces() {
    return problem.readsPiece();
  }

  @Override
  public boolean namesBoards() {
    return ProblemFile.readsBoard(problem.input());
  }

  @Override
  public Coordinates coordinates() {
    return problem.coordinates();
  }

  @Override
  public Layout layout() {
    return layout;
  }

  @Override
  public Optional<CaseWriter> caseWriter() {
    return Optional.of(new ProblemWriter(problem));
  }
}
