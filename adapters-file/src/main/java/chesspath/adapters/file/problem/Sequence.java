package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.template.Template;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The compiled parts of a template or of a repeat, so far. */
final class Sequence {
  final Template.@Nullable Part opener;
  final int depth;
  final List<InputPart> parts = new ArrayList<>();
  final Map<Role, Split> splits = new LinkedHashMap<>();

  /** The roles of which it reads a part itself. */
  final Set<Role> inParts = new LinkedHashSet<>();

  String fixed = "";
  boolean hasGroup;
  boolean drawsBoard;
  boolean hasSpeltEnemy;

  Sequence(Template.@Nullable Part opener, int depth) {
    this.opener = opener;
    this.depth = depth;
  }

  boolean isGroup() {
    return splits.containsKey(Role.FROM) || splits.containsKey(Role.TO);
  }

  void endFixedText() {
    if (!fixed.isEmpty()) {
      parts.add(new InputPart.Fixed(Template.literal(fixed)));
    }
    fixed = "";
  }

  /** Takes so many characters of white space off the end of the fixed text, if it has them. */
  Template takeSpace(int most) {
    int start = Math.max(fixed.stripTrailing().length(), fixed.length() - most);
    Template space = Template.literal(fixed.substring(start));
    fixed = fixed.substring(0, start);
    return space;
  }
}
