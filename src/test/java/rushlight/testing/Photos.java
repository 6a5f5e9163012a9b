package rushlight.testing;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;

/** Pictures to upload. All but noise are red on the left and blue on the right. */
public final class Photos {
  /** EXIF that says to turn the picture right. */
  private static final String TURN_RIGHT =
      "4d4d002a00000008" + "0001011200030000000100060000" + "00000000";

  private Photos() {}

  public static byte[] of(String format, int width, int height) {
    var image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
    var brush = image.createGraphics();
    brush.setColor(Color.RED);
    brush.fillRect(0, 0, width / 2, height);
    brush.setColor(Color.BLUE);
    brush.fillRect(width / 2, 0, width, height);
    return encoded(image, format);
  }

  /** A square of static, which no format can make small. */
  public static byte[] noise(int seed, int side) {
    var image = new BufferedImage(side, side, BufferedImage.TYPE_3BYTE_BGR);
    image.setRGB(0, 0, side, side, new Random(seed).ints(side * side).toArray(), 0, side);
    return encoded(image, "jpeg");
  }

  /** The same picture as a JPEG that is stored in several passes. */
  public static byte[] progressive(byte[] picture) throws IOException {
    var writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    ImageWriteParam passes = writer.getDefaultWriteParam();
    passes.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
    var bytes = new ByteArrayOutputStream();
    try (var out = ImageIO.createImageOutputStream(bytes)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(read(picture), null, null), passes);
    }
    return bytes.toByteArray();
  }

  /** A file from src/test/resources/pictures, for a format that Java cannot write. */
  public static byte[] sample(String name) {
    try {
      return Files.readAllBytes(Path.of("src/test/resources/pictures", name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static byte[] encoded(BufferedImage image, String format) {
    var bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, format, bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** As a phone held upright saves one: on its side, with EXIF first that says to turn it right. */
  public static byte[] onItsSide(int width, int height) {
    byte[] jpeg = of("jpeg", width, height);
    byte[] exif = HexFormat.of().parseHex("ffe10022457869660000" + TURN_RIGHT);
    return ByteBuffer.allocate(jpeg.length + exif.length)
        .put(jpeg, 0, 2)
        .put(exif)
        .put(jpeg, 2, jpeg.length - 2)
        .array();
  }

  /** The PNG with an eXIf chunk after its header. */
  public static byte[] pngOnItsSide(byte[] png) {
    int header = 33;
    byte[] chunk = HexFormat.of().parseHex("65584966" + TURN_RIGHT);
    var check = new CRC32();
    check.update(chunk);
    return ByteBuffer.allocate(png.length + chunk.length + 8)
        .put(png, 0, header)
        .putInt(chunk.length - 4)
        .put(chunk)
        .putInt((int) check.getValue())
        .put(png, header, png.length - header)
        .array();
  }

  /** The extended WebP with an EXIF chunk at its end, whose data starts with {@code prefix}. */
  public static byte[] webpOnItsSide(byte[] webp, String prefix) {
    byte[] exif = HexFormat.of().parseHex(TURN_RIGHT);
    int length = prefix.length() + exif.length;
    return ByteBuffer.allocate(webp.length + 8 + length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put(webp)
        .put("EXIF".getBytes(StandardCharsets.US_ASCII))
        .putInt(length)
        .put(prefix.getBytes(StandardCharsets.US_ASCII))
        .put(exif)
        .putInt(4, webp.length + length)
        .put(20, (byte) (webp[20] | 0x08))
        .array();
  }

  /** A tiny PNG whose header claims this many pixels each way. */
  public static byte[] claiming(int side) {
    var png = ByteBuffer.wrap(of("png", 8, 8)).putInt(16, side).putInt(20, side);
    var check = new CRC32();
    check.update(png.array(), 12, 17);
    return png.putInt(29, (int) check.getValue()).array();
  }

  public static BufferedImage read(byte[] bytes) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(bytes));
  }
}
