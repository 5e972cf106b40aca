package chesspath.adapters.file.picture;

import static java.util.Objects.requireNonNull;

import chesspath.adapters.file.yaml.Resources;
import chesspath.adapters.file.yaml.Yaml;
import chesspath.application.port.Source;
import chesspath.application.port.UsageException;
import chesspath.domain.Chessman;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.Piece;
import chesspath.domain.Square;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The sentences, labels and piece letters of a worksheet. All are plain text. The built-in file
 * shows their keys.
 */
final class Wording {
  static final Source BUILT_IN = Resources.of(Wording.class, "wording.yaml");

  /** The keys that hold a word for each piece. */
  private static final List<String> TABLES = List.of("pieces", "letters", "attackers");

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}\\s]+)}");
  private static final int LONGEST = 1000;

  private final Map<String, String> texts = new LinkedHashMap<>();

  /** The file is read when it is first needed, which most runs never do. */
  private static final class Usual {
    static final Wording WORDING = new Wording().with(BUILT_IN);
  }

  private Wording() {}

  static Wording usual() {
    return Usual.WORDING;
  }

  /**
   * This wording with what a file replaces. Throws {@link UsageException} with the line of a
   * mistake.
   */
  Wording with(Source file) {
    Wording changed = new Wording();
    changed.texts.putAll(texts);
    List<String> keys =
        texts.keySet().stream().map(key -> key.split("\\.", 2)[0]).distinct().toList();
    Yaml.read(file)
        .entries(keys)
        .forEach(
            (key, value) -> {
              if (TABLES.contains(key)) {
                value
                    .entries(List.of())
                    .forEach(
                        (piece, word) ->
                            changed.texts.put(
                                key + "." + word.as(text -> pieceName(piece)),
                                word.as(Wording::brief)));
              } else {
                changed.texts.put(
                    key,
                    value.as(text -> texts.isEmpty() ? text : checked(brief(text), text(key))));
              }
            });
    return changed;
  }

  private static String pieceName(String text) {
    return Piece.parse(text).name();
  }

  private static String brief(String text) {
    if (text.length() > LONGEST) {
      throw new NotationException(
          "the text is past the limit of " + Messages.number(LONGEST) + " characters");
    }
    return text;
  }

  private static String checked(String text, String usual) {
    List<String> known = PLACEHOLDER.matcher(usual).results().map(MatchResult::group).toList();
    PLACEHOLDER
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(found -> !known.contains(found))
        .forEach(
            unknown -> {
              throw new NotationException(
                  Messages.quote(unknown)
                      + " is unknown here; expected "
                      + (known.isEmpty()
                          ? "nothing in braces"
                          : "some of " + String.join(" ", known)));
            });
    return text;
  }

  /** A text as it stands, with any placeholders. */
  String text(String key) {
    return requireNonNull(texts.get(key), key);
  }

  /** A text with its placeholders filled. */
  String text(String key, Map<String, String> values) {
    return PLACEHOLDER
        .matcher(text(key))
        .replaceAll(found -> Matcher.quoteReplacement(requireNonNull(values.get(found.group(1)))));
  }

  /**
   * A piece's word under one of the {@link #TABLES}. A piece of chess has it under any of its
   * names, and for either side.
   */
  Optional<String> wordFor(String table, Piece piece) {
    return Optional.ofNullable(texts.get(table + "." + piece.name()))
        .or(
            () ->
                Chessman.whiteLetterOf(piece)
                    .map(
                        letter ->
                            texts.get(
                                table
                                    + "."
                                    + new Chessman(new Square(0, 0), letter).piece().name())));
  }

  /** Such as "a, b and c". */
  String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(text("comma"), items.subList(0, last)) + text("and") + items.get(last);
  }
}
