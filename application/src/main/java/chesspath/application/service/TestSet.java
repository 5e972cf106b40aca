package chesspath.application.service;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Layout;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.UsageException;
import chesspath.application.usecase.Problem;
import chesspath.domain.SquareList;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Cases in one format: their inputs and right outputs, as text. */
final class TestSet {
  final Cases cases;
  final CaseWriter writer;

  private final Layout layout;
  private final boolean paths;

  TestSet(Problem problem, InputFormat format, long seed) {
    writer =
        format
            .caseWriter()
            .orElseThrow(
                () ->
                    new UsageException(
                        "the " + format.name() + " format cannot write test inputs"));
    layout = format.layout();
    paths = problem.paths() || layout.needsPath();
    Routers routers = new Routers(problem.setting(), format.defaultPiece());
    SolveService.validate(problem.setting(), format, routers, layout);
    SquareNames names = routers.standard().names();
    if (names.coordinates() == Coordinates.UNSTATED && !names.isLettered()) {
      throw new UsageException("squares on this board are ambiguous" + Routers.advice(names));
    }
    cases = new Cases(problem, routers, paths, seed);
  }

  /** Throws {@link UsageException} if a piece on the FEN board does not suit the layout. */
  void checkDescribes(List<Outcome> queries) {
    queries.forEach(query -> Encoding.checkDescribes(layout, query.piece()));
  }

  String input(List<Outcome> queries) {
    TextBuffer text = new TextBuffer();
    writer.write(
        queries.stream().map(it -> new CaseWriter.Case(it.names(), it.from(), it.to())).toList(),
        text);
    return text.toString();
  }

  String rightOutput(List<Outcome> queries) {
    TextBuffer text = new TextBuffer();
    for (Outcome query : queries) {
      try {
        query.path = paths ? query.course().path(query.start, query.target) : SquareList.EMPTY;
        layout.encode(query, text);
        query.path = SquareList.EMPTY;
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
    return text.toString();
  }
}
