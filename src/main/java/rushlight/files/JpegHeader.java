package rushlight.files;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiPredicate;
import javax.imageio.stream.ImageInputStream;

/** Reads the segments before a JPEG's pixels. ImageIO rejects those of many phones' photos. */
final class JpegHeader {
  private static final int START_OF_IMAGE = 0xFFD8;
  private static final int START_OF_SCAN = 0xFFDA;
  private static final int PROGRESSIVE_FRAME = 0xFFC2;

  private JpegHeader() {}

  /** The body of the first segment that starts with these bytes, if this is a JPEG. */
  static Optional<byte[]> segmentStarting(ImageInputStream in, byte[] start) {
    return find(in, (marker, body) -> Arrays.equals(Arrays.copyOf(body, start.length), start));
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
