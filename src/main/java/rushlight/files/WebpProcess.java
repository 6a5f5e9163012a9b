package rushlight.files;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import rushlight.engine.api.Refusal;
import rushlight.text.Message;

/**
 * Decodes a WebP in a JVM of its own. The decoder allocates whatever a file's inner headers ask
 * for, so in the server's JVM one small file could exhaust the heap and end every table.
 */
final class WebpProcess {
  private static final int REFUSED = 2;

  /** The exit status that goes with -XX:+ExitOnOutOfMemoryError. */
  private static final int OUT_OF_MEMORY = 3;

  private static final long LEAST_HEAP_MB = 48;
  private static final long MOST_HEAP_MB = 256;
  private static final int MOST_SECONDS = 60;

  private WebpProcess() {}

  static byte[] toJpeg(Path webp, int side) throws IOException {
    Path answer = webp.resolveSibling(webp.getFileName() + ".answer");
    Process process = start(webp, side, answer);
    try {
      Refusal.unless(
          process.waitFor(MOST_SECONDS, TimeUnit.SECONDS),
          "That WebP took too long to read. Make it smaller, or save it as a JPEG or a PNG.");
      return switch (process.exitValue()) {
        case 0 -> Files.readAllBytes(answer);
        case REFUSED -> throw new Refusal(Message.todo(Files.readString(answer)));
        case OUT_OF_MEMORY ->
            throw new Refusal(
                "That WebP needs more memory than the server has free. Make it smaller, or save it as a JPEG or a PNG.");
        default ->
            throw new IOException("The WebP decoder ended with status " + process.exitValue());
      };
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException(e);
    } finally {
      process.destroyForcibly();
      Files.deleteIfExists(answer);
    }
  }

  /** It gets the part of the server's heap that the server is not using. */
  private static Process start(Path webp, int side, Path answer) throws IOException {
    Runtime server = Runtime.getRuntime();
    long unused = (server.maxMemory() - server.totalMemory() + server.freeMemory()) >> 20;
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx" + Math.max(LEAST_HEAP_MB, Math.min(MOST_HEAP_MB, unused)) + "m",
            "-Xmn8m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:+ExitOnOutOfMemoryError",
            "-Djava.awt.headless=true",
            "-cp",
            System.getProperty("java.class.path"),
            WebpProcess.class.getName(),
            webp.toString(),
            String.valueOf(side),
            answer.toString())
        .redirectOutput(Redirect.DISCARD)
        .redirectError(Redirect.INHERIT)
        .start();
  }

  /** Takes the WebP, the longest side, and a file for the answer: a JPEG, or why there is none. */
  public static void main(String[] args) throws IOException {
    Path answer = Path.of(args[2]);
    // This gives the library's buffered stream. FileImageInputStream is ten times slower here.
    try (var in = ImageIO.createImageInputStream(Path.of(args[0]).toFile());
        var decoder = new ImageDecoder(in)) {
      Files.write(answer, ImageSanitizer.toJpeg(decoder.shrunk(Integer.parseInt(args[1]))));
    } catch (Refusal refusal) {
      Files.writeString(answer, refusal.why().todo());
      System.exit(REFUSED);
    }
  }
}
