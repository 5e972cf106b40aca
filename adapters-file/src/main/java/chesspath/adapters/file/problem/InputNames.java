package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.template.Component;
import chesspath.adapters.file.problem.template.Template;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The names that the templates of an input have read so far. Those in a repeat are out of sight
 * after its end.
 */
final class InputNames {
  private static final List<Component> BOTH = List.of(Component.FIRST, Component.SECOND);

  private final Set<String> read = new HashSet<>();
  private final Set<String> inSight = new LinkedHashSet<>();
  private final Set<String> numbers = new LinkedHashSet<>();
  private final Set<String> inGroups = new HashSet<>();

  /** For each name that a limit may have, the numbers that were in sight when it was read. */
  private final Map<String, Set<String>> numbersBefore = new LinkedHashMap<>();

  void read(Template.Part part, String name) {
    part.require(read.add(name), "reads " + name + " a second time");
    numbersBefore.putIfAbsent(name, numbersInSight());
    inSight.add(name);
  }

  void readNumber(Template.Part part) {
    String name = part.text();
    numbersBefore.put(name, numbersInSight());
    for (String each : name.equals("side") ? List.of("width", "height") : List.of(name)) {
      read(part, each);
    }
    numbers.add(name);
    inSight.add(name);
  }

  void readSquare(Template.Part part, Role role) {
    BOTH.forEach(each -> readPart(part, role, role.name() + each.suffix));
  }

  void readPart(Template.Part part, Role role, String name) {
    if (role.namesCoordinates()) {
      numbersBefore.putIfAbsent(role.name(), numbersInSight());
    }
    read(part, name);
  }

  boolean has(String name) {
    return read.contains(name);
  }

  boolean hasPart(Role role, Component part, boolean isLast) {
    return inSight.contains(new SquareKey(role, part, isLast).name());
  }

  Set<String> inSight() {
    return Set.copyOf(inSight);
  }

  private Set<String> numbersInSight() {
    Set<String> some = new LinkedHashSet<>(numbers);
    some.retainAll(inSight);
    return some;
  }

  /** The numbers that can be a count here. */
  Set<String> counts(Set<String> words) {
    Set<String> counts = numbersInSight();
    counts.removeAll(words);
    return counts;
  }

  /** Ends a repeat, before which these names were in sight. */
  void leave(Set<String> before, boolean isGroup) {
    if (isGroup) {
      numbersInSight().stream().filter(name -> !before.contains(name)).forEach(inGroups::add);
    }
    inSight.retainAll(before);
  }

  Set<String> inGroups() {
    return inGroups;
  }

  Set<String> ofQueries() {
    Set<String> all = numbersInSight();
    all.addAll(inGroups);
    return all;
  }

  /**
   * A count of squares is checked once its case has been read, and that of the cases may need no
   * number.
   */
  Set<String> numbersBefore(String limit) {
    return numbersBefore.getOrDefault(limit, limit.equals("cases") ? Set.of() : numbersInSight());
  }

  /** The names that {@code limits} may have. */
  List<String> limitable(Set<Role> listed) {
    Set<String> names = new LinkedHashSet<>(numbers);
    names.addAll(
        List.of(
            "cases", "area", "walls", "enemies", "from", "to", "from.1", "from.2", "to.1", "to.2",
            "wall", "wall.1", "wall.2"));
    listed.forEach(role -> names.add(role.countName()));
    numbersBefore.keySet().stream()
        .filter(
            name ->
                !name.endsWith(SquareKey.LAST)
                    && !name.equals("grid")
                    && !NumberPart.SIZES.contains(name))
        .forEach(names::add);
    return List.copyOf(names);
  }
}
