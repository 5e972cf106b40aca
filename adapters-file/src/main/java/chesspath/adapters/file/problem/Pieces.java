package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.template.Template;
import chesspath.adapters.file.yaml.Yaml;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The pieces that move in each case of a problem.
 *
 * @param notations may have placeholders for numbers of the input
 * @param spelt the numbers that stand for words of the letters
 */
record Pieces(List<Template> notations, PieceLetters letters, Set<String> spelt) {
  static Pieces read(@Nullable Yaml key, PieceLetters letters, InputCompiler input) {
    Pieces pieces = new Pieces(new ArrayList<>(), letters, input.spelt());
    if (key == null) {
      return pieces.onlyTheKnight();
    }
    for (Yaml item : key.items()) {
      pieces.notations.add(item.as(text -> pieces.tried(Template.parse(text), input.numbers())));
    }
    if (pieces.notations.isEmpty()) {
      throw key.mistake("expected one or more pieces for 'piece'");
    }
    return pieces;
  }

  private Template tried(Template notation, Set<String> numbers) {
    for (Template.Part part : notation.placeholders()) {
      part.require(numbers.contains(part.text()), "is no number of the input");
      part.require(
          notation.parts().size() > 1 || spelt.contains(part.text()),
          "is a number, and no piece; to read a piece's letters, write {"
              + part.text()
              + ":pieces} in the input and list them under 'pieces'");
    }
    piece(notation, name -> 1L);
    return notation;
  }

  Pieces onlyTheKnight() {
    return new Pieces(List.of(Template.parse("knight")), letters, spelt);
  }

  /** The numbers of the input that they depend on. */
  List<String> numbers() {
    return notations.stream()
        .flatMap(notation -> notation.placeholders().stream())
        .map(Template.Part::text)
        .toList();
  }

  /** Whether each query must name its own. */
  boolean vary() {
    return notations.size() > 1 || !numbers().isEmpty();
  }

  /** Throws {@link NotationException}. */
  List<Piece> of(ToLongFunction<String> numbers) {
    return notations.stream().map(notation -> piece(notation, numbers)).toList();
  }

  private Piece piece(Template template, ToLongFunction<String> numbers) {
    String notation = "";
    for (Template.Part part : template.parts()) {
      if (!part.isPlaceholder()) {
        notation += part.text();
        continue;
      }
      long number = numbers.applyAsLong(part.text());
      // In Betza's notation a range of 0 has no limit, which no statement means by it.
      if (number == 0 && notation.matches(".*[A-Z]")) {
        throw new NotationException(part + " is 0; expected a range from 1");
      }
      notation += spelt.contains(part.text()) ? letters.notation(number) : String.valueOf(number);
    }
    return Piece.parse(notation);
  }
}
