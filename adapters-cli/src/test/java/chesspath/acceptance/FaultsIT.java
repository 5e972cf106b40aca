package chesspath.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import chesspath.application.port.Report;
import chesspath.application.port.ReportFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults of the machine, against the real command. */
class FaultsIT {
  @TempDir Path folder;

  private Run shell(String script) throws Exception {
    return Installation.shell(folder, "set -o pipefail; echo older > old.out\n" + script);
  }

  private void assertOnlyTheOlderOutputIsLeft() {
    assertThat(folder.toFile().list()).containsExactly("old.out");
    assertThat(folder.resolve("old.out")).hasContent("older");
  }

  @Test
  void aFullDisk() throws Exception {
    Run device = shell("echo a1 b2 | chesspath solve > /dev/full");
    assertThat(device.err()).startsWith("chesspath: cannot write standard output").hasLineCount(1);
    Run quota = shell("ulimit -f 100; chesspath solve -o old.out < <(yes a1 b2)");
    assertThat(quota.err()).startsWith("chesspath: cannot write old.out").hasLineCount(1);
    assertThat(List.of(device.code(), quota.code())).containsOnly(3);
    assertOnlyTheOlderOutputIsLeft();
  }

  @Test
  void aClosedPipeEndsQuietly() throws Exception {
    assertThat(shell("chesspath solve < <(yes a1 b2) | head -1")).isEqualTo(new Run(0, "4\n", ""));
  }

  @Test
  void aNamedPipeIsWrittenDirectly() throws Exception {
    assertThat(
            shell(
                "mkfifo pipe; cat pipe & echo a1 b2 | chesspath solve -o pipe; wait; test -p pipe"))
        .isEqualTo(new Run(0, "4\n", ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void aKillInMidRun(String signal) throws Exception {
    Run run =
        shell(
            """
            chesspath solve -o old.out < <(echo a1 b2; echo a1 b3; exec sleep 20) &
            until [ -s .chesspath-*.tmp ]; do sleep 0.05; done
            kill -%s $!; wait $!
            """
                .formatted(signal));
    assertThat(run.code()).isGreaterThan(128);
    assertThat(folder.resolve("old.out")).hasContent("older");
    assertThat(folder.toFile().list((dir, name) -> signal.equals("TERM") || !name.startsWith(".")))
        .containsExactly("old.out");
  }

  @Test
  void anUnreadableFileAmongThousands() throws Exception {
    Run run =
        shell(
            "mkdir in; for i in {1..3000}; do echo a1 b2 > in/$i.in; done; ln -sf gone in/1500.in; chesspath solve in -o out");
    assertThat(run).isEqualTo(new Run(3, "", "chesspath: cannot read in/1500.in: no such file\n"));
    assertThat(folder.resolve("out").toFile().list()).hasSize(2999);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"chesspath solve -o old.out < old.out", "chesspath solve old.out >> old.out"})
  void outputOntoAnInputByRedirection(String command) throws Exception {
    assertThat(shell(command).code()).isEqualTo(2);
    assertOnlyTheOlderOutputIsLeft();
  }

  /** A report that fails in whichever worker gets one record. */
  public static final class Faulty implements ReportFormat.Batches {
    @Override
    public String name() {
      return "faulty";
    }

    @Override
    public String description() {
      return "fails";
    }

    @Override
    public Report open() {
      return layout -> (result, out) -> out.add(1 / (result.index() - 500_000));
    }
  }

  @Test
  void aFailureInOneWorker(@TempDir Path plugins) throws Exception {
    try (JarOutputStream jar =
        new JarOutputStream(Files.newOutputStream(plugins.resolve("faulty.jar")))) {
      jar.putNextEntry(new JarEntry("META-INF/services/" + ReportFormat.class.getName()));
      jar.write(Faulty.class.getName().getBytes(UTF_8));
      String classFile = Faulty.class.getName().replace('.', '/') + ".class";
      jar.putNextEntry(new JarEntry(classFile));
      Files.copy(Path.of("target/test-classes", classFile), jar);
    }
    Run run =
        shell(
            "CHESSPATH_PLUGINS="
                + plugins
                + " chesspath solve --report faulty -o old.out < <(yes a1 b2)");
    assertThat(run.err()).contains("internal error", "by zero").hasLineCount(1);
    assertThat(run.code()).isEqualTo(3);
    assertOnlyTheOlderOutputIsLeft();
  }
}
