package rushlight.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.stream.ImageInputStream;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;

/** Finds which way up a camera was held. ImageIO rejects the metadata of many phones' photos. */
final class Exif {
  private static final int START = 0xFFD8;
  private static final int FIRST_APP = 0xFFE0;
  private static final byte[] NAME = "Exif\0\0".getBytes(StandardCharsets.US_ASCII);

  private Exif() {}

  /** Nothing, unless this is a JPEG that says so legibly. */
  static Optional<Orientation> orientation(ImageInputStream in) {
    try {
      in.seek(0);
      boolean isJpeg = in.readUnsignedShort() == START;
      while (isJpeg && in.readUnsignedShort() >= FIRST_APP) {
        byte[] segment = new byte[in.readUnsignedShort() - 2];
        in.readFully(segment);
        if (Arrays.equals(Arrays.copyOf(segment, NAME.length), NAME)) {
          return Optional.ofNullable(ExifUtils.getOrientationFromExif(segment));
        }
      }
      return Optional.empty();
    } catch (IOException | RuntimeException garbled) {
      return Optional.empty();
    }
  }
}
