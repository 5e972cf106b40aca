package chesspath.bootstrap;

import chesspath.adapters.cli.command.Cli;
import chesspath.adapters.cli.terminal.Streams;
import dagger.BindsInstance;
import dagger.Component;
import javax.inject.Singleton;

/** The Dagger component. */
@Singleton
@Component(modules = Wiring.class)
public interface Program {
  Cli cli();

  /** Takes what comes from outside. */
  @Component.Factory
  interface Factory {
    Program create(@BindsInstance Streams streams, @BindsInstance Plugins plugins);
  }

  /**
   * The command line over these streams, with plug-ins from a list of folders written as a path.
   */
  static Cli of(Streams streams, String pluginFolders) {
    return DaggerProgram.factory().create(streams, new Plugins(pluginFolders)).cli();
  }
}
