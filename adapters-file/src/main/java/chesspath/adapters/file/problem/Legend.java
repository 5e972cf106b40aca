package chesspath.adapters.file.problem;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import chesspath.adapters.file.yaml.Yaml;
import chesspath.domain.Messages;
import chesspath.domain.NotationException;
import chesspath.domain.notation.Blanks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The signs of a grid, each with its roles. Most have one; an end may also be the other end, or an
 * enemy.
 */
final class Legend {
  private static final String ROLES =
      "open, wall, from, to, via, collect, nearest, or an enemy such as queen";

  private final Map<Integer, List<Role>> roles;

  /** The same for ASCII, since a grid may have millions of signs. */
  private final List<List<Role>> asciiRoles = new ArrayList<>();

  /** Takes the roles of each sign, the usual sign of a role first. */
  private Legend(Map<Integer, List<Role>> roles) {
    this.roles = roles;
    for (int sign = 0; sign < 128; sign++) {
      asciiRoles.add(roles.getOrDefault(sign, List.of()));
    }
  }

  /** Takes both {@code "#": wall} and {@code wall: "#"}. */
  static Legend read(Map<String, Yaml> entries, Roles known) {
    Map<Integer, List<Role>> roles = new LinkedHashMap<>();
    Set<Role> mentioned = new HashSet<>();
    entries.forEach(
        (key, value) -> {
          boolean keyIsRole = Roles.isName(key);
          for (String name : keyIsRole ? List.of(key) : value.words()) {
            Role role = role(name, known, value);
            mentioned.add(role);
            for (int sign :
                String.join("", keyIsRole ? value.words() : Blanks.words(key))
                    .codePoints()
                    .toArray()) {
              List<Role> own = roles.computeIfAbsent(sign, none -> new ArrayList<>());
              own.add(role.isEnd() ? 0 : own.size(), role);
              if (!goTogether(own)) {
                throw value.mistake(
                    "the sign "
                        + Messages.quote(Character.toString(sign))
                        + " has two roles; only 'to' goes with 'from', and an enemy with 'to' or a goal");
              }
            }
          }
        });
    if (!mentioned.contains(Role.OPEN)) {
      roles.putIfAbsent((int) '.', List.of(Role.OPEN));
    }
    if (!mentioned.contains(Role.WALL)) {
      roles.putIfAbsent((int) '#', List.of(Role.WALL));
    }
    return new Legend(roles);
  }

  private static Role role(String name, Roles known, Yaml value) {
    try {
      Role role = known.named(name);
      if (!role.equals(Role.SPELT_ENEMY)) {
        return role;
      }
    } catch (NotationException noPiece) {
      if (name.contains("(")) {
        throw value.mistake(noPiece.reason() + " (in 'legend')");
      }
    }
    throw value.mistake("unknown role " + Messages.quote(name) + "; expected " + ROLES);
  }

  private static boolean goTogether(List<Role> own) {
    Set<Role.Kind> kinds = own.stream().map(Role::kind).collect(toSet());
    return own.size() == 1
        || (own.size() == 2
            && List.of(
                    Set.of(Role.Kind.FROM, Role.Kind.TO),
                    Set.of(Role.Kind.ENEMY, Role.Kind.TO),
                    Set.of(Role.Kind.ENEMY, Role.Kind.GOAL))
                .contains(kinds));
  }

  /** Empty if it is no sign of the legend. */
  List<Role> rolesOf(int sign) {
    return sign < asciiRoles.size() ? asciiRoles.get(sign) : roles.getOrDefault(sign, List.of());
  }

  /** The roles that have a sign. */
  List<Role> roles() {
    return roles.values().stream().flatMap(List::stream).distinct().toList();
  }

  /**
   * The signs that a writer puts on squares of a role. The sign of an enemy that has another role
   * too goes by that one.
   */
  int[] signsOf(Role role) {
    return roles.keySet().stream()
        .filter(
            sign ->
                rolesOf(sign).contains(role)
                    && (role.kind() != Role.Kind.ENEMY || rolesOf(sign).size() == 1))
        .mapToInt(sign -> sign)
        .toArray();
  }

  /** The signs, for a message. */
  @Override
  public String toString() {
    return roles.keySet().stream().map(Character::toString).collect(joining(" "));
  }
}
