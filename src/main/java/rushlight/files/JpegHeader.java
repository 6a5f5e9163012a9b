package rushlight.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiPredicate;
import javax.imageio.stream.ImageInputStream;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;

/** Reads the segments before a JPEG's pixels. ImageIO rejects those of many phones' photos. */
final class JpegHeader {
  private static final int START_OF_IMAGE = 0xFFD8;
  private static final int START_OF_SCAN = 0xFFDA;
  private static final int PROGRESSIVE_FRAME = 0xFFC2;
  private static final byte[] EXIF = "Exif\0\0".getBytes(StandardCharsets.US_ASCII);

  private JpegHeader() {}

  /** Which way up the camera was held, if this is a JPEG that says so legibly. */
  static Optional<Orientation> orientation(ImageInputStream in) {
    try {
      return find(in, (marker, body) -> Arrays.equals(Arrays.copyOf(body, EXIF.length), EXIF))
          .map(ExifUtils::getOrientationFromExif);
    } catch (RuntimeException garbled) {
      return Optional.empty();
    }
  }

  static boolean isProgressive(ImageInputStream in) {
    return find(in, (marker, body) -> marker == PROGRESSIVE_FRAME).isPresent();
  }

  private static Optional<byte[]> find(ImageInputStream in, BiPredicate<Integer, byte[]> wanted) {
    try {
      in.seek(0);
      boolean isJpeg = in.readUnsignedShort() == START_OF_IMAGE;
      for (int marker; isJpeg && (marker = in.readUnsignedShort()) != START_OF_SCAN; ) {
        byte[] body = new byte[Math.max(0, in.readUnsignedShort() - 2)];
        in.readFully(body);
        if (wanted.test(marker, body)) {
          return Optional.of(body);
        }
      }
      return Optional.empty();
    } catch (IOException cutShort) {
      return Optional.empty();
    }
  }
}
