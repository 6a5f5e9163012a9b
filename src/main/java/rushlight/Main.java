package rushlight;

import java.time.InstantSource;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line. */
@Command(
    name = "rushlight",
    description = "A web table for old-school role-playing games.",
    footer = "%nSettings: PORT (7070), HOST (127.0.0.1), DATA_DIR (./data), BASE_URL.")
public final class Main implements Runnable {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Shows this help.")
  boolean help;

  /** A server's own threads keep the process alive after this returns. */
  public static void main(String[] args) {
    int status =
        new CommandLine(new Main())
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  command
                      .getErr()
                      .println(
                          "rushlight: "
                              + Objects.requireNonNullElse(failure.getMessage(), failure));
                  return 1;
                })
            .execute(args);
    if (status != 0) {
      System.exit(status);
    }
  }

  @Override
  @Command(name = "serve", description = "Runs the server. This is the default.")
  public void run() {
    var app = start(Config.from(System.getenv()));
    app.setupPath().ifPresent(path -> System.out.println("setup: " + app.url(path)));
  }

  /** Starts a server that stops cleanly when the process is told to end. */
  static App start(Config config) {
    var app = new App(config, InstantSource.system());
    Runtime.getRuntime().addShutdownHook(new Thread(app::close, "shutdown"));
    System.out.println("Rushlight is at " + app.url(""));
    return app;
  }
}
