package chesspath.adapters.file.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.application.port.InputFormat;
import chesspath.application.port.Source;
import chesspath.contract.InputFormatContract;
import java.util.List;

class ProblemFormatTest extends InputFormatContract {
  @Override
  protected InputFormat format() {
    String file =
        """
        schema: 1
        coordinates: rc1
        case: |
          {height} {width}
          {grid}
          {from} {to}
        until: 0 0
        solved: "Case #{case}: {moves}"
        unreachable: "Case #{case}: none"
        """;
    return new YamlProblemFiles().read(Source.of("maze.yaml", file.getBytes(UTF_8)));
  }

  @Override
  protected String sample() {
    return "3 4\n....\n..#.\n....\n1 1 3 2\n2 2\n..\n..\n1 1 2 2\n0 0\n";
  }

  @Override
  protected List<Long> moves() {
    return List.of(1L, -1L);
  }
}
