package chesspath.application.service.testgen;

import static java.util.Objects.requireNonNullElse;

import chesspath.application.port.CaseWriter;
import chesspath.application.port.InputFormat;
import chesspath.application.port.Layout;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.UsageException;
import chesspath.application.service.answer.Details;
import chesspath.application.service.answer.Placer;
import chesspath.application.service.answer.RouterCache;
import chesspath.application.usecase.Problem;
import chesspath.domain.notation.Coordinates;
import chesspath.domain.notation.SquareNames;
import chesspath.domain.route.MemoryBudget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Cases in one format: their inputs and right outputs, as text. */
public final class TestSet {
  public final Cases cases;
  public final CaseWriter writer;
  private final Layout layout;

  public TestSet(
      Problem problem, InputFormat format, Layout plain, long seed, MemoryBudget budget) {
    writer =
        format
            .caseWriter()
            .orElseThrow(
                () ->
                    new UsageException(
                        "the " + format.name() + " format cannot write test inputs"));
    layout = requireNonNullElse(format.layout(), plain);
    RouterCache routers = new RouterCache(problem.setting(), format, layout, budget);
    SquareNames names = routers.standard().names();
    if (names.coordinates() == Coordinates.UNSTATED && !names.isLettered()) {
      throw new UsageException("squares on this board are ambiguous" + new Placer(names).advice());
    }
    cases =
        new Cases(
            routers, new Details(problem.paths() || layout.needsPath(), problem.counts()), seed);
  }

  public String input(List<? extends Result> queries) {
    TextBuffer text = new TextBuffer();
    writer.write(
        queries.stream().map(it -> new CaseWriter.Case(it.names(), it.from(), it.to())).toList(),
        text);
    return text.toString();
  }

  /** Throws {@link UsageException} if a piece on the FEN board does not suit the layout. */
  public String rightOutput(List<? extends Result> queries) {
    TextBuffer text = new TextBuffer();
    for (Result query : queries) {
      layout.checkDescribes(query.piece());
      try {
        layout.encode(query, text);
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
    return text.toString();
  }
}
