package chesspath.application.usecase;

/** A setting, and what an answer holds besides the number of moves. */
public record Problem(Setting setting, boolean paths, boolean counts) {}
