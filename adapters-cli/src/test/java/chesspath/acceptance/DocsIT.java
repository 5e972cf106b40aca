package chesspath.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every {@code console} block of the manual, and compares what it prints. */
class DocsIT {
  private static final Pattern BLOCK = Pattern.compile("```console\n(.*?)```", Pattern.DOTALL);

  static Stream<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Run.ROOT.resolve("docs"))) {
      List<Path> pages =
          Stream.concat(Stream.of(Run.ROOT.resolve("README.md")), docs)
              .filter(page -> page.toString().endsWith(".md"))
              .toList();
      return pages.stream()
          .filter(
              page ->
                  BLOCK
                      .matcher(org.assertj.core.util.Files.contentOf(page.toFile(), UTF_8))
                      .find());
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void commandsPrintWhatThePageShows(Path page, @TempDir Path folder) throws Exception {
    Files.createSymbolicLink(folder.resolve("examples"), Installation.HOME.resolve("examples"));
    Files.createSymbolicLink(
        folder.resolve("chesspath"), Installation.HOME.resolve("bin/chesspath"));
    for (Matcher block = BLOCK.matcher(Files.readString(page)); block.find(); ) {
      for (String example : block.group(1).substring(2).split("(?m)^\\$ ", -1)) {
        String[] commandThenOutput = example.split("\n", 2);
        assertThat(Installation.shell(folder, "exec 2>&1; " + commandThenOutput[0]).out())
            .as(commandThenOutput[0])
            .isEqualTo(commandThenOutput[1]);
      }
    }
  }
}
