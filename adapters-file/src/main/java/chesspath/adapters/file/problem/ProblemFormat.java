package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.output.ProblemLayout;
import chesspath.application.port.CaseWriter;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Layout;
import chesspath.application.port.Overrides;
import chesspath.application.port.QueryReader;
import chesspath.application.port.Statement;
import chesspath.domain.Board;
import chesspath.domain.Piece;
import chesspath.domain.notation.Coordinates;
import java.io.InputStream;
import java.util.Optional;

/** The format that a problem file describes. */
final class ProblemFormat implements Statement {
  private final ProblemFile problem;
  private final boolean exact;
  private final Layout layout;

  ProblemFormat(ProblemFile problem, boolean exact) {
    this.problem = problem;
    this.exact = exact;
    layout = new ProblemLayout(problem.name(), problem.output(), problem.between());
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
  public Statement under(Overrides options) {
    return new ProblemFormat(problem.under(options), exact);
  }

  @Override
  public Overrides rules() {
    return problem.rules();
  }

  @Override
  public InputFormat exact() {
    return new ProblemFormat(problem, /* exact= */ true);
  }

  @Override
  public Piece defaultPiece() {
    return problem.pieces().numbers().isEmpty()
        ? problem.pieces().of(name -> 0).get(0)
        : Piece.KNIGHT;
  }

  @Override
  public Board defaultBoard() {
    return problem.board();
  }

  @Override
  public boolean givesPieces() {
    return problem.pieces().vary();
  }

  @Override
  public boolean givesBoards() {
    return problem.input().givesBoards();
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

  @Override
  public boolean takesAnyLetterCase() {
    return problem.takesAnyLetterCase();
  }
}
