package chesspath.application.service;

import chesspath.application.port.InputFormat;
import chesspath.application.port.Layout;
import chesspath.application.port.UsageException;
import chesspath.application.service.answer.MutableResult;
import chesspath.application.service.testgen.TestSet;
import chesspath.application.usecase.Generate;
import chesspath.application.usecase.Problem;
import chesspath.domain.route.MemoryBudget;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Writes edge cases and random ones, with their answers. */
public final class GenerateService implements Generate {
  private final MemoryBudget budget;
  private final Layout plain;

  /** Takes the layout for formats that have none of their own. */
  public GenerateService(MemoryBudget budget, Layout plain) {
    this.budget = budget;
    this.plain = plain;
  }

  @Override
  public Iterator<Test> generate(Problem problem, InputFormat format, Plan plan) {
    TestSet set = new TestSet(problem, format, plain, plan.seed(), budget);
    if (plan.queriesPerFile() > 1 && set.writer.limits().cases().most() == 1) {
      throw new UsageException("a " + format.name() + " file holds one query");
    }
    List<MutableResult> edges = set.cases.edges();
    int tests = edges.size() + plan.randomFiles();
    String pattern = "%0" + Math.max(3, String.valueOf(tests).length()) + "d";
    return IntStream.range(0, tests)
        .mapToObj(
            test -> {
              List<MutableResult> queries =
                  test < edges.size()
                      ? List.of(edges.get(test))
                      : set.cases.random(plan.queriesPerFile());

              return new Test(
                  String.format(Locale.ROOT, pattern, test + 1),
                  set.input(queries),
                  set.rightOutput(queries));
            })
        .iterator();
  }
}
