package chesspath.bootstrap;

import static java.util.Objects.requireNonNullElse;

import chesspath.adapters.cli.command.Catalog;
import chesspath.application.port.InputFormat;
import chesspath.application.port.ReportFormat;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;

/** Finds the formats and reports in plug-in jars, with {@link ServiceLoader}. */
public final class Plugins {
  private final String folders;

  Plugins(String folders) {
    this.folders = folders;
  }

  void addTo(Catalog catalog) {
    for (String folder : folders.split(File.pathSeparator, -1)) {
      // From Java 25 on, the empty name lists the current folder.
      File[] files =
          requireNonNullElse(folder.isEmpty() ? null : new File(folder).listFiles(), new File[0]);
      Arrays.sort(files);
      for (File file : files) {
        if (file.getName().toLowerCase(Locale.ROOT).endsWith(".jar")) {
          addJar(catalog, file);
        }
      }
    }
  }

  /** Each jar has a loader of its own, so that a broken one can be named and spoils no other. */
  private static void addJar(Catalog catalog, File jar) {
    try {
      // A class loader passes over a damaged jar in silence.
      new JarFile(jar).close();
      addAll(
          catalog,
          new URLClassLoader(new URL[] {jar.toURI().toURL()}, Plugins.class.getClassLoader()),
          jar.getPath());
    } catch (IOException | ServiceConfigurationError | LinkageError | RuntimeException broken) {
      String cause = broken.getCause() == null ? "" : ": " + broken.getCause();
      catalog.addWarning(
          jar.getPath(), "the plug-in is broken (" + broken.getMessage() + cause + ")");
    }
  }

  private static void addAll(Catalog catalog, ClassLoader loader, String origin) {
    provided(InputFormat.class, loader).forEach(format -> catalog.addFormat(format, origin));
    provided(ReportFormat.class, loader).forEach(report -> catalog.addReport(report, origin));
  }

  private static <T> List<T> provided(Class<T> service, ClassLoader loader) {
    List<T> own = new ArrayList<>();
    for (T provider : ServiceLoader.load(service, loader)) {
      // A loader also offers those of its parent.
      if (provider.getClass().getClassLoader() == loader) {
        own.add(provider);
      }
    }
    return own;
  }
}
