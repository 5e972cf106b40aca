package chesspath.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.adapters.cli.terminal.Streams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs a little of everything, so that the launcher can list the classes worth archiving. */
public final class ClassArchiveWarmup {
  private ClassArchiveWarmup() {}

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    // If the main class is not in the archive, every start opens and indexes its jar.
    Class.forName(Main.class.getName());
    Preloader.start();

    Path folder = Files.createTempDirectory("chesspath-");
    String input = Files.writeString(folder.resolve("Kon.in"), "a1\nb2\n").toString();
    String board =
        Files.writeString(
                folder.resolve("board"),
                (".".repeat(100) + "\n").repeat(9) + ("...####...".repeat(10) + "\n").repeat(91))
            .toString();
    String output = folder.resolve("Kon.out").toString();
    StringBuilder comb = new StringBuilder("j0\n");
    for (int y = 0; y < 300; y++) {
      comb.append("1," + y % 80 + " 98," + y % 70 + "\n");
    }
    String pairs = comb.toString();
    run("", "solve", input, "-o", output);
    run("", "check", input, output);
    run("", "solve", folder.toString(), "--format", "cf3a", "--report", "csv");
    run("a1 b2\n".repeat(200), "solve", "--format", "uva439", "--report", "json", "--count-paths");
    run(pairs, "solve", "--board", board);
    run(pairs, "solve", "--board", board, "--piece", "amazon", "--paths", "--count-paths");
    run(pairs, "solve", "--board", "infinite", "--blocked", "3,3", "--report", "jsonl");
    run("from,to,piece\na1,b2,king\na1,b2,king\n", "solve", "--format", "csv", "--board", "99x99");
    run("[{\"from\":\"a1\",\"to\":[1,2]}]", "solve", "--format", "json", "--report", "html");
    run("{\"from\":\"a1\",\"to\":\"b2\"}", "solve", "--format", "jsonl");
    run("", "route", "h8", "f8", "--board", "7N/8/8/3q4/8/8/8/8", "--safe");
    run("", "distances", "b1", "--board", board, "--report", "svg");
    run("1 2 2 A. ZB", "solve", "--format", "crazy-king");
    run("6 25", "solve", "--format", "abc272d");
    run("", "--help");
    for (String file : List.of(input, board, output, folder.toString())) {
      Files.delete(Path.of(file));
    }
  }

  private static void run(String input, String... args) {
    AppComponent.of(Streams.silent(new ByteArrayInputStream(input.getBytes(UTF_8))), "").run(args);
  }
}
