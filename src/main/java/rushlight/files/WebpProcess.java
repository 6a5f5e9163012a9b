package rushlight.files;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import rushlight.engine.api.Refusal;
import rushlight.text.MessageCodec;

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

  /** The decoder allows 2,048 bytes of pixels to the byte, so 25 megapixels need this many. */
  private static final long SMALL_FILE_BYTES = 50_000;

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
        case REFUSED -> throw new Refusal(MessageCodec.decode(Files.readAllLines(answer)));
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
            "-Dcom.twelvemonkeys.imageio.maxImageBytes=" + (MOST_HEAP_MB << 20),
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
    Path webp = Path.of(args[0]);
    Path answer = Path.of(args[2]);
    try (var in = open(webp);
        var decoder = new ImageDecoder(in)) {
      BufferedImage small = decoder.shrunk(Integer.parseInt(args[1]));
      Files.write(answer, ImageSanitizer.toJpeg(ExifOrientation.upright(small, webp)));
    } catch (Refusal refusal) {
      Files.write(answer, MessageCodec.encode(refusal.why()));
      System.exit(REFUSED);
    }
  }

  /**
   * The library's buffered stream is much the fastest. But it tells the decoder the file's length,
   * and a well-packed map is then refused for having too many pixels to the byte.
   */
  private static ImageInputStream open(Path webp) throws IOException {
    return Files.size(webp) < SMALL_FILE_BYTES
        ? new MemoryCacheImageInputStream(new ByteArrayInputStream(Files.readAllBytes(webp)))
        : ImageIO.createImageInputStream(webp.toFile());
  }
}
