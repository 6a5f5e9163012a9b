package rushlight.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import rushlight.text.Message;

/** A line for {@code sh}. Values reach it as environment variables, so they are never parsed. */
record ShellCommand(String line) {
  private static final Duration TIMEOUT = Duration.ofHours(1);
  private static final int OUTPUT_KEPT = 500;

  /** Waits for it, and says what went wrong, if anything did. */
  Optional<Message> run(String variable, String value) {
    var builder = new ProcessBuilder("sh", "-c", line).redirectErrorStream(true);
    builder.environment().put(variable, value);
    try {
      return await(builder.start());
    } catch (IOException | InterruptedException e) {
      return Optional.of(Message.of("It could not be run: {}", String.valueOf(e.getMessage())));
    }
  }

  private static Optional<Message> await(Process process) throws IOException, InterruptedException {
    try {
      process.getOutputStream().close();
      var output =
          CompletableFuture.supplyAsync(
              () -> tail(process.getInputStream()),
              work -> new Thread(work, "shell-output").start());
      if (!process.waitFor(TIMEOUT.toSeconds(), TimeUnit.SECONDS)) {
        return Optional.of(Message.of("It was stopped after an hour."));
      }
      // Something that it left running may hold its output open.
      String said = output.completeOnTimeout("", 5, TimeUnit.SECONDS).join();
      return process.exitValue() == 0
          ? Optional.empty()
          : Optional.of(
              Message.joined(
                  " ", List.of(Message.of("It ended with status {}.", process.exitValue()), said)));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }

  /** The end of the output, which is where a failure is explained. */
  private static String tail(InputStream output) {
    var tail = new StringBuilder();
    var buffer = new char[OUTPUT_KEPT];
    try (var text = new InputStreamReader(output, UTF_8)) {
      for (int read; (read = text.read(buffer)) >= 0; ) {
        tail.append(buffer, 0, read).delete(0, Math.max(0, tail.length() - OUTPUT_KEPT));
      }
    } catch (IOException closed) {
      // The command has been stopped, and what it said until then will do.
    }
    return tail.toString().strip();
  }
}
