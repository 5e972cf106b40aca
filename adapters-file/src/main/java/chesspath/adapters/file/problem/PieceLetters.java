package chesspath.adapters.file.problem;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import chesspath.adapters.file.problem.template.Cursor;
import chesspath.adapters.file.yaml.Yaml;
import chesspath.application.port.Range;
import chesspath.domain.Piece;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The letters with which an input spells pieces. A word of them is known by a number: the single
 * letters are 1, 2 and so on, then come the pairs, and so on, so that a smaller number is a simpler
 * piece.
 */
final class PieceLetters {
  private static final int MOST = 12;

  private final List<String> letters;
  private final List<String> notations;

  /** Each set of letters as bits, in the order of their numbers. */
  private final List<Integer> words = new ArrayList<>();

  PieceLetters(Map<String, Yaml> entries) {
    letters = List.copyOf(entries.keySet());
    notations = new ArrayList<>();
    for (Yaml piece : entries.values()) {
      if (notations.size() == MOST) {
        throw piece.mistake("'pieces' has a limit of " + MOST + " letters");
      }
      piece.as(Piece::parse);
      notations.add(piece.text());
    }
    for (int word = 1; word < 1 << letters.size(); word++) {
      words.add(word);
    }
    words.sort((a, b) -> Integer.bitCount(a) - Integer.bitCount(b));
  }

  /** The piece of each letter. */
  List<String> notations() {
    return notations;
  }

  /** Reads a word, and returns its number. */
  long read(Cursor text, Object what) throws IOException {
    int word = 0;
    for (int letter;
        (word == 0 || text.isInWord()) && (letter = next(text)) >= 0;
        word |= 1 << letter) {
      text.expect(letters.get(letter));
    }
    if (word == 0) {
      throw new Cursor.Mismatch(
          text.nextLine(), "some of " + String.join(" ", letters) + " for " + what, text.peek());
    }
    return words.indexOf(word) + 1L;
  }

  /** The longest letter that the text goes on with, or -1. */
  private int next(Cursor text) throws IOException {
    String rest = requireNonNullElse(text.peek(), "");
    int best = -1;
    for (int i = 0; i < letters.size(); i++) {
      if (!letters.get(i).isEmpty()
          && rest.startsWith(letters.get(i))
          && (best < 0 || letters.get(i).length() > letters.get(best).length())) {
        best = i;
      }
    }
    return best;
  }

  int length(long number) {
    return Integer.bitCount(words.get((int) number - 1));
  }

  /** The numbers of the words with so many letters. */
  Range numbers(Range lengths) {
    return new Range(
        Math.min(
            words.size(),
            1 + words.stream().filter(word -> Integer.bitCount(word) < lengths.least()).count()),
        Math.max(
            1, words.stream().filter(word -> Integer.bitCount(word) <= lengths.most()).count()));
  }

  String word(long number) {
    return joined(letters, number, "");
  }

  /** The union of a word's pieces. */
  String notation(long number) {
    return joined(notations, number, "+");
  }

  private String joined(List<String> items, long number, String separator) {
    int word = words.get((int) number - 1);
    return IntStream.range(0, items.size())
        .filter(i -> (word >> i & 1) != 0)
        .mapToObj(items::get)
        .collect(joining(separator));
  }
}
