package chesspath.adapters.file.text;

import chesspath.application.port.Layout;
import chesspath.application.port.Referee;
import chesspath.application.port.Result;
import chesspath.application.port.TextBuffer;
import chesspath.application.port.Words;
import chesspath.domain.Messages;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import chesspath.domain.notation.SquareNames;
import java.io.IOException;
import java.util.Optional;

/** "To get from e2 to e4 takes 2 knight moves." */
final class Uva439Layout implements Layout {
  @Override
  public Optional<String> objectionTo(Piece piece) {
    return piece.equals(Piece.KNIGHT)
        ? Optional.empty()
        : Optional.of(
            "the uva439 layout speaks of knight moves, and cannot describe "
                + piece
                + "; use --format pairs or another --report");
  }

  @Override
  public boolean hasOrigin() {
    return false;
  }

  @Override
  public void encodeAnswer(Result result, TextBuffer out) {
    if (result.status() != Result.Status.REJECTED) {
      out.add("To get from ")
          .add(result.from(), result.names())
          .add(" to ")
          .add(result.to(), result.names());
      out.add(" takes ").add(result.moves()).add(" knight moves.").addDetails(result).add('\n');
    }
  }

  @Override
  public void read(Words output, Referee referee) throws IOException {
    Result query = referee.query();
    referee.expect(output, "To get from");
    expectSquare(output, referee, query.from());
    referee.expect(output, "to");
    expectSquare(output, referee, query.to());
    referee.expect(output, "takes");
    referee.moves(output);
    referee.expect(output, "knight moves.");
    referee.details(output);
  }

  private static void expectSquare(Words output, Referee referee, Square square)
      throws IOException {
    String word = output.next();
    SquareNames names = referee.query().names();
    String expected = names.name(square);
    if (word == null) {
      referee.malformed("'" + expected + "'", null);
    } else if (!referee.isWord(expected, word)
        && !referee.isWord(square.algebraic(), word)
        && !word.equals(names.first(square) + "," + names.second(square))) {
      referee.wrong("the sentence names " + Messages.quote(word) + " in place of " + expected);
    }
  }
}
