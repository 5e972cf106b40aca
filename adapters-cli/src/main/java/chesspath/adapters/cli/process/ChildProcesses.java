package chesspath.adapters.cli.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The processes that a stress run has caused. One whose parent has exited is no longer a
 * descendant, so each carries a mark in its environment, by which Linux lets it be found.
 */
final class ChildProcesses {
  private static final String MARK = "CHESSPATH_STRESS";
  private static final long SWEEP_NANOS = 250_000_000;
  private static final int MOST_SWEEPS = 100;

  private final String prefix = ProcessHandle.current().pid() + ":";
  private final Map<String, Process> running = new ConcurrentHashMap<>();
  private volatile long lastSweep = System.nanoTime();

  Process start(ProcessBuilder builder, String name) throws IOException {
    builder.environment().put(MARK, prefix + name);
    synchronized (this) {
      Process process = builder.start();
      running.put(name, process);
      return process;
    }
  }

  /** Ends a case's process, and now and then whatever finished cases have left running. */
  void end(Process process, String name) {
    boolean hung = process.isAlive();
    kill(process);
    running.remove(name);
    if (hung || System.nanoTime() - lastSweep > SWEEP_NANOS) {
      sweep();
    }
  }

  void endAll() {
    running.values().forEach(ChildProcesses::kill);
    running.clear();
    // A stray may start another while it is being killed.
    int sweeps = 0;
    while (sweep() && sweeps < MOST_SWEEPS) {
      sweeps++;
    }
  }

  private static void kill(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
      process.onExit().join();
    }
  }

  /** Kills the marked processes of finished cases, and tells whether there were any. */
  private synchronized boolean sweep() {
    lastSweep = System.nanoTime();
    List<ProcessHandle> strays = ProcessHandle.allProcesses().filter(this::isStray).toList();
    strays.forEach(ProcessHandle::destroyForcibly);
    return !strays.isEmpty();
  }

  private boolean isStray(ProcessHandle process) {
    try {
      String environment =
          "\0" + Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1);
      String mark = "\0" + MARK + "=" + prefix;
      int at = environment.indexOf(mark);
      return at >= 0
          && !running.containsKey(environment.substring(at + mark.length()).split("\0", 2)[0]);
    } catch (IOException notOursOrGone) {
      return false;
    }
  }
}
