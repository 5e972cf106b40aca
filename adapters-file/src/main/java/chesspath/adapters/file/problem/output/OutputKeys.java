package chesspath.adapters.file.problem.output;

import chesspath.adapters.file.problem.template.Template;
import chesspath.adapters.file.yaml.Keys;
import java.util.ArrayList;
import java.util.List;

/** Puts the keys {@code output}, {@code solved} and {@code unreachable} together. */
public record OutputKeys(Keys keys, OutputCompiler compiler) {
  public Output output(Template solved) {
    Template whole = keys.value("output", "{answers}", Template::parse);
    Template unreachable = keys.value("unreachable", "-1", Template::parse);
    int answers = whole.indexOf("answers");
    int table = solved.indexOf("distances");
    keys.require(
        answers >= 0 || !keys.has("unreachable"),
        "unreachable",
        "'unreachable' is never written, since 'output' has no {answers}");
    keys.require(
        answers >= 0 || !keys.has("solved") || solved.toString().equals("{distances}"),
        "solved",
        "'solved' is never written, since 'output' has no {answers}");
    List<OutputPart> before =
        new ArrayList<>(
            compile("output", whole, 0, Math.max(0, answers), OutputCompiler.Subject.CASE));
    List<OutputPart> after = new ArrayList<>();
    List<OutputPart> ifNone =
        compile(
            "unreachable",
            unreachable,
            0,
            unreachable.parts().size(),
            OutputCompiler.Subject.UNREACHABLE);
    Answers each;
    if (table >= 0) {
      before.addAll(compile("solved", solved, 0, table, OutputCompiler.Subject.CASE));
      after.addAll(
          compile("solved", solved, table + 1, solved.parts().size(), OutputCompiler.Subject.CASE));
      each = new Answers(List.of(), List.of(AnswerNumber.MOVES), ifNone);
    } else {
      each =
          Answers.of(
              solved,
              compile("solved", solved, 0, solved.parts().size(), OutputCompiler.Subject.SOLVED),
              unreachable,
              ifNone);
    }
    after.addAll(
        compile("output", whole, answers + 1, whole.parts().size(), OutputCompiler.Subject.CASE));
    return new Output(before, answers >= 0 ? each : null, after, table >= 0, compiler.facts());
  }

  private List<OutputPart> compile(
      String key, Template template, int start, int end, OutputCompiler.Subject subject) {

    return keys.value(
        key, "", text -> compiler.compile(template.parts().subList(start, end), subject));
  }
}
