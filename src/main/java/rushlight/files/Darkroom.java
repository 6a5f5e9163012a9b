package rushlight.files;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;
import rushlight.rules.Refusal;

/** Makes a plain JPEG of an untrusted picture. One at a time, which bounds the memory it takes. */
final class Darkroom {
  static final int LARGEST_SIDE = 1600;

  private static final Set<String> FORMATS = Set.of("jpeg", "png", "gif");
  private static final int MOST_MEGAPIXELS = 25;
  private static final int MOST_SIDE = 10_000;

  /** A larger picture is thinned as it is read, and so is never whole in memory. */
  private static final double MOST_DECODED = 4_000_000;

  private static final double QUALITY = 0.85;

  private Darkroom() {}

  /** Upright, no longer than {@code side} either way, and with none of its metadata. */
  static synchronized byte[] develop(Path file, int side) {
    try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
      BufferedImage small = shrunk(decode(in, FORMATS, MOST_SIDE), side);
      BufferedImage upright =
          Exif.orientation(in)
              .map(ExifFilterUtils::getFilterForOrientation)
              .map(turn -> turn.apply(small))
              .orElse(small);
      var jpeg = new ByteArrayOutputStream();
      Thumbnails.of(opaque(upright))
          .scale(1)
          .outputFormat("jpg")
          .outputQuality(QUALITY)
          .toOutputStream(jpeg);
      return jpeg.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Refuses what could not have come from {@link #develop}. */
  static synchronized void check(byte[] jpeg) {
    decode(
        new MemoryCacheImageInputStream(new ByteArrayInputStream(jpeg)),
        Set.of("jpeg"),
        LARGEST_SIDE);
  }

  private static BufferedImage decode(ImageInputStream in, Set<String> formats, int mostSide) {
    Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
    String unknown = "That is not a JPEG, PNG or GIF picture. Save it as one, and try again.";
    Refusal.unless(readers.hasNext(), unknown);
    ImageReader reader = readers.next();
    try {
      Refusal.unless(formats.contains(reader.getFormatName().toLowerCase(Locale.ROOT)), unknown);
      reader.setInput(in, false, true);
      return reader.read(0, thinning(reader, mostSide));
    } catch (Refusal refusal) {
      throw refusal;
    } catch (IOException | RuntimeException damaged) {
      throw new Refusal("That picture is damaged, or uses colours that cannot be read here.");
    } finally {
      reader.dispose();
    }
  }

  /** Checks the size that the header claims, before any pixel is decoded. */
  private static ImageReadParam thinning(ImageReader reader, int mostSide) throws IOException {
    long width = reader.getWidth(0);
    long height = reader.getHeight(0);
    Refusal.unless(
        Math.max(width, height) <= mostSide && width * height <= MOST_MEGAPIXELS * 1_000_000L,
        "That picture is %d × %d pixels. The limit is %d megapixels, and %d pixels either way."
            .formatted(width, height, MOST_MEGAPIXELS, mostSide));
    int every = (int) Math.ceil(Math.sqrt((double) (width * height) / MOST_DECODED));
    ImageReadParam thinning = reader.getDefaultReadParam();
    thinning.setSourceSubsampling(every, every, 0, 0);
    return thinning;
  }

  private static BufferedImage shrunk(BufferedImage image, int side) throws IOException {
    double scale = Math.min(1, (double) side / Math.max(image.getWidth(), image.getHeight()));
    return Thumbnails.of(image)
        .imageType(BufferedImage.TYPE_INT_ARGB)
        .forceSize(scaled(image.getWidth(), scale), scaled(image.getHeight(), scale))
        .asBufferedImage();
  }

  private static BufferedImage opaque(BufferedImage image) {
    var flat = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
    Graphics2D brush = flat.createGraphics();
    brush.drawImage(image, 0, 0, Color.WHITE, null);
    brush.dispose();
    return flat;
  }

  private static int scaled(int length, double scale) {
    return (int) Math.max(1, Math.round(length * scale));
  }
}
