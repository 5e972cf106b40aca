package chesspath.adapters.file.problem;

import chesspath.domain.Messages;
import chesspath.domain.notation.Blanks;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The signs of a grid, each with its role: open, wall, from, to, or the name of an enemy. */
final class Legend {
  private static final String ROLES =
      "open, wall, from, to, or an enemy: king, queen, rook, bishop, knight or pawn";

  private final Map<Integer, String> roles;

  /** The same for ASCII, since a grid may have millions of signs. */
  private final @Nullable String[] asciiRoles = new String[128];

  /** Takes the role of each sign, the usual sign of a role first. */
  private Legend(Map<Integer, String> roles) {
    this.roles = roles;
    for (int sign = 0; sign < asciiRoles.length; sign++) {
      asciiRoles[sign] = roles.get(sign);
    }
  }

  /** Takes both {@code "#": wall} and {@code wall: "#"}. */
  static Legend read(Map<String, Yaml> entries) {
    Map<Integer, String> roles = new LinkedHashMap<>();
    Set<String> mentioned = new HashSet<>();
    entries.forEach(
        (key, value) -> {
          String role = isRole(key) ? key : value.text();
          if (!isRole(role)) {
            throw value.mistake("unknown role " + Messages.quote(role) + "; expected " + ROLES);
          }
          mentioned.add(role);
          String signs = String.join("", isRole(key) ? value.words() : Blanks.words(key));
          for (int sign : signs.codePoints().toArray()) {
            if (roles.put(sign, role) != null) {
              throw value.mistake(
                  "the sign " + Messages.quote(Character.toString(sign)) + " has two roles");
            }
          }
        });
    if (!mentioned.contains("open")) {
      roles.putIfAbsent((int) '.', "open");
    }
    if (!mentioned.contains("wall")) {
      roles.putIfAbsent((int) '#', "wall");
    }
    return new Legend(roles);
  }

  private static boolean isRole(String word) {
    return List.of("open", "wall", "from", "to").contains(word)
        || Placeholders.ENEMIES.containsKey(word);
  }

  @Nullable String roleOf(int sign) {
    return sign < asciiRoles.length ? asciiRoles[sign] : roles.get(sign);
  }

  /** All the signs of a role. */
  int[] signsOf(String role) {
    return roles.keySet().stream()
        .filter(sign -> role.equals(roles.get(sign)))
        .mapToInt(sign -> sign)
        .toArray();
  }

  /** The first sign of a role, or -1. */
  int signOf(String role) {
    int[] signs = signsOf(role);
    return signs.length == 0 ? -1 : signs[0];
  }

  /** The signs, for a message. */
  @Override
  public String toString() {
    return roles.keySet().stream().map(Character::toString).collect(Collectors.joining(" "));
  }
}
