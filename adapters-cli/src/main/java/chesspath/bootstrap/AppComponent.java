package chesspath.bootstrap;

import chesspath.adapters.cli.command.Cli;
import chesspath.adapters.cli.terminal.Streams;
import dagger.BindsInstance;
import dagger.Component;
import javax.inject.Singleton;

/** The Dagger component. */
@Singleton
@Component(modules = {AdapterModule.class, ServiceModule.class, CommandModule.class})
public interface AppComponent {
  Cli cli();

  /** Takes what comes from outside. */
  @Component.Factory
  interface Factory {
    AppComponent create(@BindsInstance Streams streams, @BindsInstance Plugins plugins);
  }

  /**
   * The command line over these streams, with plug-ins from a list of folders written as a path.
   */
  static Cli of(Streams streams, String pluginFolders) {
    return DaggerAppComponent.factory().create(streams, new Plugins(pluginFolders)).cli();
  }
}
