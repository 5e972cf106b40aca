package chesspath.application.port;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Somewhere to write one report. */
public interface Destination {
  /** What messages call it. */
  String name();

  Draft open() throws IOException;

  /** Whether an older output is there, which a report that is not worth having leaves in place. */
  default boolean holdsOlderOutput() {
    return false;
  }

  /** Output in the making. Closing it without a commit takes back what can be taken back. */
  interface Draft extends Closeable {
    OutputStream stream();

    /**
     * Makes the output appear, whole.
     *
     * @param replace false to keep an older output instead, if there is one
     */
    default void commit(boolean replace) throws IOException {
      stream().flush();
    }

    @Override
    default void close() throws IOException {}
  }

  /** Writes text. */
  interface Author {
    void write(TextBuffer out) throws IOException;
  }

  /** Writes one whole output, or throws {@link FileFailure}. */
  default void write(Author author) {
    try (Draft draft = open()) {
      TextBuffer text = TextBuffer.drainingTo(draft.stream());
      author.write(text);
      text.moveTo(draft.stream(), 0);
      draft.commit(true);
    } catch (IOException failure) {
      throw new FileFailure("write", name(), failure);
    } catch (UncheckedIOException failure) {
      throw new FileFailure("write", name(), requireNonNull(failure.getCause()));
    }
  }

  /** A stream that takes output as it comes, and is left open. */
  static Destination of(String name, OutputStream out) {
    return new Destination() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public Draft open() {
        return () -> out;
      }
    };
  }
}
