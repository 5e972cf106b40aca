package chesspath.adapters.file.problem.template;

/** What stands between the items of each kind of list. */
public record Separators(
    Template answers,
    Template cases,
    Template grid,
    Template squares,
    Template path,
    Template steps,
    Template distances) {}
