package rushlight.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rushlight.engine.api.Refusal;
import rushlight.testing.Photos;

class ImageSanitizerTest {
  @TempDir Path folder;

  /** The largest is decoded in two strips. */
  @ParameterizedTest
  @CsvSource({"png, 2100", "gif, 2100", "jpeg, 3900"})
  void everyLineOfAOnePixelGridSurvives(String format, int side) throws IOException {
    var map = new BufferedImage(side, side, BufferedImage.TYPE_3BYTE_BGR);
    var pen = map.createGraphics();
    pen.fillRect(0, 0, side, side);
    pen.setColor(Color.BLACK);
    for (int line = 1; line < 30; line++) {
      pen.fillRect(line * side / 30 + 1, 0, 1, side);
      pen.fillRect(0, line * side / 30 + 1, side, 1);
    }

    BufferedImage small = developed(Photos.encoded(map, format));

    assertThat(lines(small.getRGB(0, 20, 1600, 1, null, 0, 1600))).isEqualTo(29);
    assertThat(lines(small.getRGB(20, 0, 1, 1600, null, 0, 1))).isEqualTo(29);
  }

  /** The last has half an alpha, and so is seen against white. */
  @ParameterizedTest
  @CsvSource({
    "8, 0x40, 0xFF, 0x40",
    "16, 0x4040, 0xFFFF, 0x40",
    "8, 0x40, , 0x40",
    "16, 0x4040, , 0x40",
    "8, 0x40, 0x80, 0x9F"
  })
  void aGreyStaysTheGreyThatItWas(int bits, int grey, Integer alpha, int seen) throws IOException {
    int[] pixel = alpha == null ? new int[] {grey} : new int[] {grey, alpha};
    BufferedImage image =
        ImageTypeSpecifier.createInterleaved(
                ColorSpace.getInstance(ColorSpace.CS_GRAY),
                IntStream.range(0, pixel.length).toArray(),
                bits == 8 ? DataBuffer.TYPE_BYTE : DataBuffer.TYPE_USHORT,
                alpha != null,
                false)
            .createBufferedImage(1, 1);
    image.getRaster().setPixel(0, 0, pixel);

    assertColour(developed(Photos.encoded(image, "png")), 0, 0, new Color(seen, seen, seen));
  }

  @ParameterizedTest
  @ValueSource(strings = {"lossy.webp", "lossless.webp"})
  void aWebpKeepsItsColoursAndIsWhiteWhereItWasClear(String name) throws IOException {
    BufferedImage image = developed(Photos.sample(name));

    assertColour(image, 20, 40, Color.RED);
    assertColour(image, 100, 20, Color.BLUE);
    assertColour(image, 100, 65, Color.WHITE);
    assertThat(folder.toFile().list()).containsExactly("upload");
  }

  @Test
  void aWebpOfFlatColoursIsReadHoweverSmallItsFile() throws IOException {
    assertColour(developed(Photos.sample("flat.webp")), 900, 400, Color.BLUE);
  }

  @Test
  void aJpegMadeForPrintKeepsItsColours() throws IOException {
    assertColour(developed(Photos.sample("cmyk.jpg")), 8, 8, new Color(200, 30, 90));
  }

  @Test
  void aJpegThatIsCutShortIsRefusedButOneThatLacksOnlyItsEndMarkIsNot() throws IOException {
    byte[] jpeg = Photos.noise(1, 200);

    assertThatThrownBy(() -> developed(Arrays.copyOf(jpeg, jpeg.length / 2)))
        .hasMessageContaining("cut short");
    assertThat(developed(Arrays.copyOf(jpeg, jpeg.length - 2)).getHeight()).isEqualTo(200);
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 30, 50, 70, 90})
  void aProgressiveJpegThatIsCutShortIsRefused(int percent) throws IOException {
    byte[] jpeg = Photos.progressive(Photos.noise(1, 200));

    assertThat(developed(jpeg).getHeight()).isEqualTo(200);
    assertThatThrownBy(() -> developed(Arrays.copyOf(jpeg, jpeg.length * percent / 100)))
        .hasMessageContaining("cut short");
  }

  @Test
  void aPngIsTurnedAsItsExifSays() throws IOException {
    BufferedImage image = developed(Photos.pngOnItsSide(Photos.of("png", 120, 80)));

    assertColour(image, 70, 20, Color.RED);
    assertColour(image, 10, 100, Color.BLUE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Exif\0\0"})
  void aWebpIsTurnedAsItsExifSays(String prefix) throws IOException {
    BufferedImage image = developed(Photos.webpOnItsSide(Photos.sample("lossy.webp"), prefix));

    assertThat(image.getWidth()).isEqualTo(80);
    assertColour(image, 40, 20, Color.RED);
  }

  @Test
  void aLongScreenshotStaysWideEnoughToRead() throws IOException {
    BufferedImage image = developed(Photos.of("png", 1000, 8000));

    assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(500, 4000);
    ImageSanitizer.check(Photos.encoded(image, "jpeg"));
  }

  @Test
  void aWebpThatIsTooLargeOrCutShortIsRefusedWithItsCause() {
    assertThatThrownBy(() -> developed(Photos.sample("30-megapixels.webp")))
        .hasMessageContainingAll("6000 × 5000", "25 megapixels");
    assertThatThrownBy(() -> developed(Arrays.copyOf(Photos.sample("lossy.webp"), 25)))
        .hasMessageContaining("damaged");
  }

  @Test
  void aWebpWhoseFrameIsFarLargerThanItsHeaderSaysIsRefused() {
    byte[] webp = Photos.sample("lossy.webp");
    int frame = new String(webp, StandardCharsets.ISO_8859_1).indexOf("VP8 ");
    ByteBuffer.wrap(webp).order(ByteOrder.LITTLE_ENDIAN).putInt(frame + 14, 0x3FFF_3FFF);

    assertThatThrownBy(() -> developed(webp)).isInstanceOf(Refusal.class);
  }

  @Test
  void aProgressiveJpegHasALowerLimit() {
    byte[] jpeg = Photos.of("jpeg", 8, 8);
    int frame = new String(jpeg, StandardCharsets.ISO_8859_1).indexOf("\u00FF\u00C0");
    ByteBuffer.wrap(jpeg).put(frame + 1, (byte) 0xC2).putInt(frame + 5, 5000 << 16 | 6000);

    assertThatThrownBy(() -> developed(jpeg))
        .hasMessageContainingAll("progressive", "25 megapixels");
  }

  private BufferedImage developed(byte[] picture) throws IOException {
    Path file = Files.write(folder.resolve("upload"), picture);
    return Photos.read(ImageSanitizer.sanitize(file, ImageSanitizer.LARGEST_SIDE));
  }

  private static long lines(int[] pixels) {
    return IntStream.range(1, pixels.length)
        .filter(i -> isInked(pixels[i]) && !isInked(pixels[i - 1]))
        .count();
  }

  private static boolean isInked(int pixel) {
    return new Color(pixel).getGreen() < 225;
  }

  private static void assertColour(BufferedImage image, int x, int y, Color wanted) {
    var found = new Color(image.getRGB(x, y));
    assertThat(found.getRed()).isCloseTo(wanted.getRed(), within(4));
    assertThat(found.getGreen()).isCloseTo(wanted.getGreen(), within(4));
    assertThat(found.getBlue()).isCloseTo(wanted.getBlue(), within(4));
  }
}
