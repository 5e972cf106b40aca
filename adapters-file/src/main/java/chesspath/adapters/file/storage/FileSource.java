package chesspath.adapters.file.storage;

import chesspath.application.port.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file to read, or the failure met while looking for it. */
record FileSource(Path path, @Nullable IOException failure) implements Source {
  @Override
  public String name() {
    return path.toString();
  }

  @Override
  public InputStream open() throws IOException {
    if (failure != null) {
      throw failure;
    }
    return Files.newInputStream(path);
  }

  @Override
  public long size() {
    return path.toFile().isFile() ? path.toFile().length() : -1;
  }

  @Override
  public Source repeatable() throws IOException {
    return Files.isRegularFile(path) || !Files.exists(path)
        ? this
        : new PipeSource(this).repeatable();
  }
}
