package chesspath.application.service;

import chesspath.application.port.Destination;
import chesspath.application.port.FileFailure;
import chesspath.application.port.TextBuffer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One destination being written. A failure to write comes out as a {@link FileFailure}. */
final class Output implements AutoCloseable {
  /** Writes text. */
  interface Author {
    void write(TextBuffer out) throws IOException;
  }

  private final Destination destination;
  private Destination.@Nullable Draft draft;

  Output(Destination destination) {
    this.destination = destination;
  }

  /** Writes one whole output. */
  static void whole(Destination destination, Author author) {
    try (Output output = new Output(destination)) {
      output.write(author);
      output.commit(true);
    }
  }

  void write(Author author) {
    TextBuffer text = new TextBuffer(full -> move(full, 0));
    try {
      author.write(text);
    } catch (IOException failure) {
      throw failed(failure);
    }
    move(text, 0);
  }

  /** Writes a buffer, less its first bytes, and empties it. */
  void move(TextBuffer text, int skipped) {
    try {
      if (text.size() > 0) {
        text.moveTo(draft().stream(), skipped);
      }
    } catch (IOException failure) {
      throw failed(failure);
    }
  }

  /** Where an older output is to be kept, an empty new one is not worth making either. */
  void commit(boolean replace) {
    try {
      if (replace || draft != null) {
        draft().commit(replace);
      }
    } catch (IOException failure) {
      throw failed(failure);
    }
  }

  private Destination.Draft draft() throws IOException {
    if (draft == null) {
      draft = destination.open();
    }
    return draft;
  }

  @Override
  public void close() {
    try {
      if (draft != null) {
        draft.close();
      }
    } catch (IOException failure) {
      throw failed(failure);
    }
  }

  private FileFailure failed(IOException failure) {
    return new FileFailure("write", destination.name(), failure);
  }
}
