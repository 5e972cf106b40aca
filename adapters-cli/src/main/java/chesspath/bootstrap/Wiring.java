package chesspath.bootstrap;

import chesspath.adapters.cli.command.Catalog;
import chesspath.adapters.cli.command.CheckCommand;
import chesspath.adapters.cli.command.Cli;
import chesspath.adapters.cli.command.Command;
import chesspath.adapters.cli.command.DistancesCommand;
import chesspath.adapters.cli.command.FormatsCommand;
import chesspath.adapters.cli.command.GenerateCommand;
import chesspath.adapters.cli.command.RouteCommand;
import chesspath.adapters.cli.command.SolveCommand;
import chesspath.adapters.cli.command.StressCommand;
import chesspath.adapters.cli.process.ProcessRunner;
import chesspath.adapters.cli.terminal.Console;
import chesspath.adapters.cli.terminal.Streams;
import chesspath.adapters.file.storage.FileStorage;
import chesspath.application.port.Storage;
import chesspath.application.service.CheckService;
import chesspath.application.service.ExploreService;
import chesspath.application.service.GenerateService;
import chesspath.application.service.SolveService;
import chesspath.application.service.StressService;
import chesspath.application.usecase.Check;
import chesspath.application.usecase.Explore;
import chesspath.application.usecase.Generate;
import chesspath.application.usecase.Solve;
import chesspath.application.usecase.Stress;
import dagger.Module;
import dagger.Provides;
import java.util.List;
import javax.inject.Singleton;

/** Which adapter and which service stands behind each port. */
@Module
final class Wiring {
  private Wiring() {}

  @Provides
  @Singleton
  static Console console(Streams streams) {
    return new Console(streams);
  }

  @Provides
  @Singleton
  static Storage storage(Console console) {
    return new FileStorage(console.standardInput(), console.standardOutput());
  }

  @Provides
  @Singleton
  static Catalog catalog(Plugins plugins) {
    return plugins.load();
  }

  @Provides
  static Solve solve() {
    return new SolveService();
  }

  @Provides
  static Explore explore() {
    return new ExploreService();
  }

  @Provides
  static Check check() {
    return new CheckService();
  }

  @Provides
  static Stress stress() {
    return new StressService();
  }

  @Provides
  static Generate generate() {
    return new GenerateService();
  }

  @Provides
  static Cli cli(
      Solve solve,
      Explore explore,
      Check check,
      Stress stress,
      Generate generate,
      Storage storage,
      Catalog catalog,
      Console console) {
    List<Command> commands =
        List.of(
            new SolveCommand(solve, storage, catalog, console),
            new RouteCommand(explore, console),
            new DistancesCommand(explore, console),
            new CheckCommand(check, storage, console),
            new StressCommand(stress, ProcessRunner::new, console),
            new GenerateCommand(generate, storage, console),
            new FormatsCommand(catalog, console));
    return new Cli(commands, storage, catalog, console);
  }
}
