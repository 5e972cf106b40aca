package chesspath.adapters.file.problem;

import chesspath.adapters.file.problem.output.OutputCompiler;
import chesspath.adapters.file.problem.template.Component;
import chesspath.adapters.file.problem.template.Separators;
import chesspath.adapters.file.problem.template.Template;
import chesspath.adapters.file.yaml.Yaml;
import chesspath.domain.NotationException;
import chesspath.domain.notation.Coordinates;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the templates of an input, and knows what they read. Its mistakes are {@link
 * Yaml.Mistake}s.
 */
final class InputCompiler {
  private static final Pattern NAME = Pattern.compile("[A-Za-z][\\w.]*");
  private static final String REPEAT = "repeat ";
  private static final int DEEPEST = 20;

  /** What the other keys of a problem file say about its input. */
  record Style(
      Roles roles,
      Legend legend,
      PieceLetters letters,
      Coordinates coordinates,
      Separators between,
      boolean keepsEmptyLists) {}

  private final Style style;
  private final InputNames names = new InputNames();
  private final Map<String, RepeatPart> counted = new HashMap<>();
  private final Set<Role> listed = new LinkedHashSet<>();
  private final Set<Role> ends = new HashSet<>();
  private final Set<Role> endsInGroups = new HashSet<>();
  private final Set<String> spelt = new HashSet<>();
  private final Set<Role> incomplete = new LinkedHashSet<>();
  private List<Role> speltEnemies = List.of();
  private List<InputPart> header = List.of();
  private List<InputPart> body = List.of();
  private String lastWord = "";
  private boolean hasGroup;
  private boolean givesBoards;
  private boolean sharesBoard;

  private List<Template.Part> parts = List.of();
  private int at;
  private boolean inHeader;

  InputCompiler(Style style) {
    this.style = style;
  }

  /**
   * An input template, ending in one line end more than a block of YAML shows. Blanks before one
   * are slips.
   */
  private static Template lines(String text) {
    String trimmed = text.replaceAll("[ \t]+(\n|\\z)", "$1");
    trimmed = trimmed.contains("{" + REPEAT) ? trimmed.replaceAll("(?m)^[ \t]+", "") : trimmed;
    return Template.parse(trimmed.isEmpty() || trimmed.endsWith("\n") ? trimmed : trimmed + "\n");
  }

  InputCompiler withHeader(String text) {
    inHeader = true;
    header = compile(lines(text));
    sharesBoard = givesBoards;
    return this;
  }

  InputCompiler withCase(String text) {
    inHeader = false;
    Template template = lines(text);
    if (template.placeholders().isEmpty()) {
      throw new NotationException("expected a placeholder such as {from}");
    }
    body = compile(template);
    if (!incomplete.isEmpty()) {
      throw new NotationException(
          "only one part of {" + incomplete.iterator().next().name() + "} is read; expected both");
    }
    return this;
  }

  private List<InputPart> compile(Template template) {
    parts = template.parts();
    at = 0;
    Sequence all = new Sequence(null, 0);
    fill(all);
    all.endFixedText();
    return all.parts;
  }

  /**
   * Compiles up to the end of the template or of the repeat, but for the fixed text before that.
   */
  private void fill(Sequence sequence) {
    Template.Part opener = sequence.opener;
    while (opener == null ? at < parts.size() : !isAtEndOf(opener)) {
      Template.Part part = parts.get(at++);
      if (part.isPlaceholder()) {
        add(part, sequence);
      } else {
        sequence.fixed += part.text();
      }
    }
    sequence.inParts.forEach(role -> assemble(role, sequence));
    if (sequence.hasSpeltEnemy && !lastWord.isEmpty()) {
      sequence.parts.add(new EnemyNaming(lastWord));
      sequence.hasSpeltEnemy = false;
    }
    if (sequence.hasSpeltEnemy && opener == null) {
      throw new NotationException(
          "{enemy} needs a word such as {p:pieces} before it, or in its repeat");
    }
  }

  private boolean isAtEndOf(Template.Part opener) {
    opener.require(at < parts.size(), "has no {end}");
    return parts.get(at).is("end");
  }

  private void add(Template.Part part, Sequence sequence) {
    String name = part.text();
    if (name.startsWith(REPEAT)
        || (Roles.isName(name) && !List.of("", "pieces", "decimal").contains(part.argument()))) {
      addRepeat(part, sequence);
      return;
    }
    part.require(
        NAME.matcher(name).matches(),
        "is no placeholder; expected one such as {from}, or {{ and }} for braces");
    sequence.endFixedText();
    SquarePart square = part.argument().isEmpty() ? square(part, sequence.opener != null) : null;
    if (square != null) {
      addSquare(square, part, sequence);
    } else if (part.is("grid") && part.argument().isEmpty()) {
      addGrid(part, sequence);
    } else {
      addNumber(part, sequence);
    }
  }

  /**
   * Null for a number. Outside a repeat, only the ends and the pieces of chess are squares by their
   * bare names.
   */
  private @Nullable SquarePart square(Template.Part placeholder, boolean inRepeat) {
    boolean isLast = placeholder.text().endsWith(SquareKey.LAST);
    String name =
        placeholder
            .text()
            .substring(0, placeholder.text().length() - (isLast ? SquareKey.LAST.length() : 0));
    Component part = Component.of(name);
    String stem = part.stem(name);
    placeholder.require(inRepeat || !name.equals("walls"), "needs a count, as in {walls:n}");
    if (!Roles.isName(stem)
        || (part == Component.WHOLE && (isLast || !(inRepeat || Roles.isSquareAlone(stem))))) {
      return null;
    }
    Role role = style.roles.named(stem);
    placeholder.require(
        part == Component.WHOLE || style.coordinates != Coordinates.INDEX,
        "has no meaning where a square is one number");
    placeholder.require(!isLast || !role.isEnd(), "has no meaning, since an end is one square");
    return new SquarePart(role, part, isLast, placeholder.toString());
  }

  private void addSquare(SquarePart square, Template.Part part, Sequence sequence) {
    Role role = square.role();
    if (square.part() == Component.WHOLE) {
      names.readSquare(part, role);
      sequence.splits.put(role, new Split(role, Split.Share.SQUARE, Component.FIRST));
    } else {
      names.readPart(part, role, square.key().name());
      sequence.splits.put(role, new Split(role, Split.Share.LINE, square.part()));
      sequence.inParts.add(role);
      incomplete.add(role);
    }
    note(role, sequence);
    if (role.equals(Role.SPELT_ENEMY)) {
      sequence.hasSpeltEnemy = true;
    }
    sequence.parts.add(square);
  }

  private void note(Role role, Sequence sequence) {
    givesBoards |= role.isOfBoard();
    if (role.isEnd()) {
      ends.add(role);
      endsInGroups.addAll(sequence.opener == null ? List.of() : List.of(role));
    } else if (role.equals(Role.SPELT_ENEMY)) {
      speltEnemies = style.letters.notations().stream().map(style.roles::named).toList();
      listed.addAll(speltEnemies);
    } else {
      listed.add(role);
    }
  }

  private void assemble(Role role, Sequence sequence) {
    if (!names.hasPart(role, Component.FIRST, false)
        || !names.hasPart(role, Component.SECOND, false)) {
      return;
    }
    boolean runsAlongSecond = names.hasPart(role, Component.SECOND, true);
    boolean isRun = runsAlongSecond || names.hasPart(role, Component.FIRST, true);
    sequence.splits.put(
        role,
        new Split(
            role,
            isRun ? Split.Share.RUN : Split.Share.SQUARE,
            runsAlongSecond ? Component.FIRST : Component.SECOND));
    sequence.parts.add(new Assembly(role, isRun));
    incomplete.remove(role);
  }

  private void addGrid(Template.Part part, Sequence sequence) {
    names.read(part, "grid");
    for (Role role : style.legend.roles()) {
      if (!role.equals(Role.OPEN) && !role.equals(Role.WALL)) {
        note(role, sequence);
      }
      if (role.isEnd()) {
        names.readSquare(part, role);
        sequence.splits.put(role, new Split(role, Split.Share.SQUARE, Component.FIRST));
      }
    }
    givesBoards = true;
    sequence.drawsBoard = true;
    sequence.parts.add(new GridPart(style.legend, style.between.grid()));
  }

  private void addNumber(Template.Part part, Sequence sequence) {
    String name = part.text();
    boolean isSize = NumberPart.SIZES.contains(name);
    part.require(
        !OutputCompiler.isReserved(name), "is for the output; give this number another name");
    part.require(
        !name.contains("."), "is unknown; only squares such as {from} have the parts .1 and .2");
    part.require(
        !name.equals("cases") || (inHeader && sequence.opener == null), "belongs in the header");
    part.require(!isSize || !hasGrid(), "must be read before {grid}");
    part.require(
        part.argument().isEmpty()
            || (List.of("pieces", "decimal").contains(part.argument())
                && !isSize
                && !name.equals("cases")),
        "takes no count; only squares do, as in {walls:n} and {rook:n}");
    if (part.argument().equals("decimal")) {
      names.read(part, name);
      sequence.parts.add(new DecimalPart(name));
      return;
    }
    names.readNumber(part);
    if (part.argument().equals("pieces")) {
      part.require(
          !style.letters.notations().isEmpty(),
          "needs the key 'pieces', as in pieces: {Q: queen, N: knight}");
      spelt.add(name);
      lastWord = name;
    }
    givesBoards |= isSize;
    sequence.drawsBoard |= isSize;
    sequence.parts.add(
        spelt.contains(name) ? new LettersPart(name, style.letters) : new NumberPart(name));
  }

  private void addRepeat(Template.Part part, Sequence outer) {
    boolean isList = !part.argument().isEmpty();
    Count count =
        Count.parse(
            isList ? part.argument() : part.text().substring(REPEAT.length()),
            part,
            names.counts(spelt));
    part.require(
        outer.depth < DEEPEST, "is past the limit of " + DEEPEST + " repeats within each other");
    Sequence inner = new Sequence(part, outer.depth + 1);
    Set<String> before = names.inSight();
    String wordBefore = lastWord;
    Template separator = isList ? fillList(part, inner) : fillRepeat(inner);
    boolean isGroup = inner.isGroup();
    part.require(!isGroup || !inHeader, "reads starts or targets, and so belongs in the case");
    part.require(
        !isGroup || !outer.hasGroup,
        "is a second list of starts or targets; put one inside the other");
    part.require(isGroup || !inner.drawsBoard, "repeats a board, but no start or target");
    part.require(
        inner.parts.stream().anyMatch(each -> !(each instanceof InputPart.Fixed)),
        "repeats no placeholder");
    names.leave(before, isGroup);
    lastWord = wordBefore;

    // An empty list takes no line or space of its own.
    boolean ownsSpace =
        !style.keepsEmptyLists
            && (parts.get(at).kind() == Template.Kind.SPACE || parts.get(at).is("end"));
    Template lead = outer.takeSpace(ownsSpace ? 1 : 0);
    RepeatPart repeat =
        new RepeatPart(
            count,
            lead,
            inner.parts,
            separator,
            List.copyOf(inner.splits.values()),
            isGroup,
            part.toString());
    outer.endFixedText();
    outer.parts.add(repeat);
    inner
        .splits
        .keySet()
        .forEach(
            role ->
                outer.splits.putIfAbsent(role, new Split(role, Split.Share.ALL, Component.FIRST)));
    outer.hasSpeltEnemy |= inner.hasSpeltEnemy;
    outer.hasGroup |= isGroup;
    hasGroup |= isGroup;
    counted.putIfAbsent(count.name(), repeat);
  }

  /** Returns the separator. */
  private Template fillList(Template.Part part, Sequence list) {
    addSquare(
        new SquarePart(
            style.roles.named(part.text()), Component.WHOLE, /* isLast= */ false, part.toString()),
        part,
        list);
    return style.between.squares();
  }

  /**
   * Returns the separator. The line end or the space after the opening placeholder is only for the
   * eye.
   */
  private Template fillRepeat(Sequence repeat) {
    if (parts.get(at).kind() == Template.Kind.SPACE) {
      repeat.fixed = parts.get(at++).text().substring(1);
    }
    fill(repeat);
    at++;
    Template separator = repeat.takeSpace(Integer.MAX_VALUE);
    repeat.endFixedText();
    return separator.parts().isEmpty() ? Template.literal(" ") : separator;
  }

  Input input(@Nullable String until) {
    return new Input(
        header,
        body,
        until,
        style.legend,
        counted,
        List.copyOf(listed),
        listed.stream().filter(role -> role.kind() == Role.Kind.ENEMY).toList(),
        speltEnemies,
        hasGroup,
        givesBoards,
        sharesBoard);
  }

  boolean hasGrid() {
    return names.has("grid");
  }

  Set<Role> ends() {
    return ends;
  }

  /** The names of the numbers that each query has. */
  Set<String> numbers() {
    return names.ofQueries();
  }

  /** Those of them that stand for words of the letters under {@code pieces}. */
  Set<String> spelt() {
    return spelt;
  }

  /** The numbers and the ends that differ between the queries of a case. */
  Set<String> namesInGroups() {
    Set<String> all = new HashSet<>(names.inGroups());
    endsInGroups.forEach(end -> all.add(end.name()));
    return all;
  }

  InputLimits limits(Function<List<String>, Map<String, Yaml>> entries) {
    return new InputLimits(entries.apply(names.limitable(listed)), names::numbersBefore);
  }
}
