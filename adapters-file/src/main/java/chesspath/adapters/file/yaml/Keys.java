package chesspath.adapters.file.yaml;

import chesspath.domain.NotationException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** The keys of a file. A mistake in one is named with its line. */
public record Keys(Yaml root, Map<String, Yaml> all) {
  public boolean has(String key) {
    return all.containsKey(key);
  }

  public <T> T value(String key, String fallback, Function<String, T> parser) {
    Yaml value = all.get(key);
    return value == null ? parser.apply(fallback) : value.as(parser);
  }

  /** The place of a key's text among some words, of which the first is the default. */
  public int choice(String key, String... words) {
    return value(
        key,
        words[0],
        text -> {
          int place =
              List.of(words)
                  .indexOf(
                      text.toLowerCase(Locale.ROOT).replace("true", "yes").replace("false", "no"));
          if (place < 0) {
            throw new NotationException(
                "expected "
                    + String.join(", ", List.of(words).subList(0, words.length - 1))
                    + " or "
                    + words[words.length - 1]
                    + " for '"
                    + key
                    + "'");
          }
          return place;
        });
  }

  public void require(boolean holds, String key, String otherwise) {
    if (!holds) {
      throw all.getOrDefault(key, root).mistake(otherwise);
    }
  }

  public Map<String, Yaml> entries(String key, List<String> allowed) {
    Yaml mapping = all.get(key);
    return mapping == null ? Map.of() : mapping.entries(allowed);
  }

  public List<Yaml> items(String key) {
    Yaml list = all.get(key);
    return list == null ? List.of() : list.items();
  }

  public List<String> words(String key) {
    Yaml list = all.get(key);
    return list == null ? List.of() : list.words();
  }
}
