package chesspath.bootstrap;

import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.cli.terminal.Streams;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;

/** The only class that touches the standard streams or exits. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Preloader.start();
    // Java cannot ask about one stream alone, so the launcher does.
    String terminals = System.getProperty("chesspath.terminals", "");
    // System.out would hide write errors. On Java 17 a bare FileInputStream cannot read all of a
    // pipe.
    Streams streams =
        new Streams(
            new BufferedInputStream(new FileInputStream(FileDescriptor.in)),
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            terminals.contains("out"),
            terminals.contains("err"),
            requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()
                && !"dumb".equals(System.getenv("TERM")));
    String home = System.getProperty("chesspath.home");
    String plugins =
        (home == null ? "" : home + File.separator + "plugins")
            + File.pathSeparator
            + requireNonNullElse(System.getenv("CHESSPATH_PLUGINS"), "");
    // A JVM that fails exits with 1, as a verdict does. A launcher asks for an offset to tell them
    // apart.
    System.exit(
        AppComponent.of(streams, plugins).run(args)
            + Integer.getInteger("chesspath.exitOffset", 0));
  }
}
