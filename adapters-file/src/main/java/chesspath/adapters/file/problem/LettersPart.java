package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNull;

import chesspath.application.port.Range;
import chesspath.domain.Chessman;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A word of an input that spells a piece. Its limit is on its letters. */
record LettersPart(String name, PieceLetters letters) implements InputPart {
  @Override
  public void read(Reading in) throws IOException {
    long word = letters.read(in.text(), this);
    in.limited(name, letters.length(word));
    in.values().put(name, word);
  }

  @Override
  public void write(Writing out) {
    long word =
        out.problem.pieces().numbers().contains(name) ? out.freeNumber(name) : wordOfTheEnemy(out);
    out.numbers.put(name, word);
    out.text.add(letters.word(word));
  }

  private static long wordOfTheEnemy(Writing out) {
    Optional<Character> letter =
        out.squares(Role.SPELT_ENEMY).stream()
            .findFirst()
            .flatMap(square -> out.one.board().manAt(square))
            .map(Chessman::letter);
    List<Character> all =
        out.problem.input().speltEnemies().stream()
            .map(role -> requireNonNull(role.enemy()).letter())
            .toList();
    return Math.max(0, letter.map(all::indexOf).orElse(0)) + 1L;
  }

  @Override
  public void describe(Variety variety) {
    variety.addSize(1);
    if (variety.problem.pieces().numbers().contains(name)) {
      variety.numbers.put(name, letters.numbers(variety.limit(name, new Range(1, 1))));
    }
  }

  @Override
  public String toString() {
    return "{" + name + ":pieces}";
  }
}
