package chesspath.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import chesspath.application.port.Lines;
import chesspath.domain.Board;
import chesspath.domain.Piece;
import chesspath.domain.route.Router;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Reads and answers one query on another core while the command line is parsed, so that the job
 * finds those classes loaded.
 */
final class Preloader implements Runnable {
  private Preloader() {}

  static void start() {
    Thread thread = new Thread(new Preloader(), "chesspath-preloader");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    try {
      Lines lines = new Lines(new ByteArrayInputStream("a1 b2\n".getBytes(UTF_8)));
      lines.next();
      Router.of(Piece.KNIGHT, Board.of(8, 8)).moves(0, 1);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }
}
