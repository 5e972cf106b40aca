package chesspath.bootstrap;

import chesspath.adapters.cli.command.CheckCommand;
import chesspath.adapters.cli.command.Command;
import chesspath.adapters.cli.command.DistancesCommand;
import chesspath.adapters.cli.command.FormatsCommand;
import chesspath.adapters.cli.command.GenerateCommand;
import chesspath.adapters.cli.command.GradeCommand;
import chesspath.adapters.cli.command.PuzzlesCommand;
import chesspath.adapters.cli.command.RouteCommand;
import chesspath.adapters.cli.command.SolveCommand;
import chesspath.adapters.cli.command.StressCommand;
import chesspath.adapters.cli.command.ValidateCommand;
import dagger.Binds;
import dagger.Module;
import dagger.multibindings.IntoMap;
import dagger.multibindings.StringKey;

/** The commands by name, in the order in which the help lists them. Only the one in use is made. */
@Module
interface CommandModule {
  @Binds
  @IntoMap
  @StringKey("solve")
  Command solve(SolveCommand command);

  @Binds
  @IntoMap
  @StringKey("route")
  Command route(RouteCommand command);

  @Binds
  @IntoMap
  @StringKey("distances")
  Command distances(DistancesCommand command);

  @Binds
  @IntoMap
  @StringKey("puzzles")
  Command puzzles(PuzzlesCommand command);

  @Binds
  @IntoMap
  @StringKey("check")
  Command check(CheckCommand command);

  @Binds
  @IntoMap
  @StringKey("stress")
  Command stress(StressCommand command);

  @Binds
  @IntoMap
  @StringKey("generate")
  Command generate(GenerateCommand command);

  @Binds
  @IntoMap
  @StringKey("validate")
  Command validate(ValidateCommand command);

  @Binds
  @IntoMap
  @StringKey("grade")
  Command grade(GradeCommand command);

  @Binds
  @IntoMap
  @StringKey("formats")
  Command formats(FormatsCommand command);
}
