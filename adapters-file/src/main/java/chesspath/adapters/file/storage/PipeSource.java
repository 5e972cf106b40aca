package chesspath.adapters.file.storage;

import chesspath.application.port.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A stream that can be read once, or more often through a temporary file. */
record PipeSource(Source pipe) implements Source {
  @Override
  public String name() {
    return pipe.name();
  }

  @Override
  public InputStream open() throws IOException {
    return pipe.open();
  }

  @Override
  public long bytesInSight() throws IOException {
    return pipe.bytesInSight();
  }

  @Override
  public Source repeatable() throws IOException {
    Path copy = Files.createTempFile("chesspath-", ".tmp");
    copy.toFile().deleteOnExit();
    try (InputStream in = open();
        OutputStream out = Files.newOutputStream(copy)) {
      in.transferTo(out);
    }
    return new Source() {
      @Override
      public String name() {
        return pipe.name();
      }

      @Override
      public InputStream open() throws IOException {
        return Files.newInputStream(copy);
      }
    };
  }
}
