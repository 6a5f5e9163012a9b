package rushlight.files;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;

/** Makes a plain JPEG of an untrusted picture. One at a time, which bounds the memory it takes. */
final class ImageSanitizer {
  static final int LARGEST_SIDE = 1600;

  private static final double QUALITY = 0.85;

  private ImageSanitizer() {}

  /** Upright, scaled to {@code side}, and with none of its metadata. */
  static synchronized byte[] sanitize(Path file, int side) {
    try (var in = new FileImageInputStream(file.toFile());
        var decoder = new ImageDecoder(in)) {
      if (decoder.isWebp()) {
        return WebpProcess.toJpeg(file, side);
      }
      return toJpeg(ExifOrientation.upright(decoder.shrunk(side), file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Refuses what could not have come from {@link #sanitize}. */
  static synchronized void check(byte[] jpeg) {
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg));
        var decoder = new ImageDecoder(in)) {
      decoder.checkJpeg(LARGEST_SIDE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static byte[] toJpeg(BufferedImage image) throws IOException {
    var jpeg = new ByteArrayOutputStream();
    Thumbnails.of(image).scale(1).outputFormat("jpg").outputQuality(QUALITY).toOutputStream(jpeg);
    return jpeg.toByteArray();
  }
}
