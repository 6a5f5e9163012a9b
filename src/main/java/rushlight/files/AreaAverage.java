package rushlight.files;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/**
 * Shrinks a picture that arrives in strips, from the top down. Each new pixel is the mean of the
 * area that it covers, so a thin line grows paler but never vanishes. What was clear turns white.
 */
final class AreaAverage {
  private static final double MOST_OVERHANG = 2.5;

  private final int sourceWidth;
  private final int sourceHeight;
  private final BufferedImage result;
  private final BufferedImage sourceRow;

  /** The weighted red, green and blue of each source column, for the result row being made. */
  private final int[] columnSums;

  /** Counted so that a source row weighs the result's height, and a result row the source's. */
  private int weightSummed;

  private int rowsMade;

  AreaAverage(int sourceWidth, int sourceHeight, int side) {
    this.sourceWidth = sourceWidth;
    this.sourceHeight = sourceHeight;
    double scale = scale(sourceWidth, sourceHeight, side);
    result = opaque(scaled(sourceWidth, scale), scaled(sourceHeight, scale));
    sourceRow = opaque(sourceWidth, 1);
    columnSums = new int[3 * sourceWidth];
  }

  /**
   * What fits a picture in a square. A long one, such as a scrolled screenshot, may stick out of it
   * rather than become too narrow to read.
   */
  static double scale(int width, int height, int side) {
    double toFit = (double) side / Math.max(width, height);
    double toHalfTheSide = side / 2.0 / Math.min(width, height);
    return Math.min(1, Math.max(toFit, Math.min(MOST_OVERHANG * toFit, toHalfTheSide)));
  }

  void add(BufferedImage strip) {
    int[] pixels = new int[sourceWidth];
    for (int y = 0; y < strip.getHeight(); y++) {
      BufferedImage row = strip.getSubimage(0, y, sourceWidth, 1);
      addRow(pixelsOf(row, pixels));
    }
  }

  BufferedImage result() {
    return result;
  }

  private int[] pixelsOf(BufferedImage row, int[] pixels) {
    ColorSpace space = row.getColorModel().getColorSpace();
    if (space.getType() == ColorSpace.TYPE_CMYK && !(space instanceof ICC_ColorSpace)) {
      return inksOf(row, pixels);
    }
    return space.getType() == ColorSpace.TYPE_GRAY ? greysOf(row, pixels) : coloursOf(row, pixels);
  }

  private int[] coloursOf(BufferedImage row, int[] pixels) {
    Graphics2D graphics = sourceRow.createGraphics();
    graphics.drawImage(row, 0, 0, Color.WHITE, null);
    graphics.dispose();
    sourceRow.getRaster().getDataElements(0, 0, sourceWidth, 1, pixels);
    return pixels;
  }

  /** Java 2D would take these greys for linear light and brighten them. Browsers do not. */
  private int[] greysOf(BufferedImage row, int[] pixels) {
    int bands = row.getRaster().getNumBands();
    int[] samples = row.getRaster().getPixels(0, 0, sourceWidth, 1, new int[bands * sourceWidth]);
    double full = (1 << row.getColorModel().getComponentSize(0)) - 1;
    for (int x = 0; x < sourceWidth; x++) {
      double alpha = bands == 1 ? 1 : samples[x * bands + 1] / full;
      double grey = alpha * samples[x * bands] / full + (1 - alpha);
      pixels[x] = 0x010101 * (int) (255 * grey + 0.5);
    }
    return pixels;
  }

  /** It would brighten in the same way the inks of a print JPEG that has no colour profile. */
  private int[] inksOf(BufferedImage row, int[] pixels) {
    int[] inks = row.getRaster().getPixels(0, 0, sourceWidth, 1, new int[4 * sourceWidth]);
    for (int x = 0; x < sourceWidth; x++) {
      int paper = 255 - inks[4 * x + 3];
      pixels[x] = 0;
      for (int channel = 0; channel < 3; channel++) {
        pixels[x] = (pixels[x] << 8) | ((255 - inks[4 * x + channel]) * paper / 255);
      }
    }
    return pixels;
  }

  /** A source row that straddles two result rows is shared between them. */
  private void addRow(int[] pixels) {
    int left = result.getHeight();
    while (left > 0) {
      int weight = Math.min(left, sourceHeight - weightSummed);
      for (int x = 0; x < pixels.length; x++) {
        columnSums[3 * x] += weight * ((pixels[x] >> 16) & 0xFF);
        columnSums[3 * x + 1] += weight * ((pixels[x] >> 8) & 0xFF);
        columnSums[3 * x + 2] += weight * (pixels[x] & 0xFF);
      }
      left -= weight;
      weightSummed += weight;
      if (weightSummed == sourceHeight) {
        finishRow();
      }
    }
  }

  private void finishRow() {
    int[] pixels = new int[result.getWidth()];
    Arrays.setAll(pixels, x -> (mean(x, 0) << 16) | (mean(x, 1) << 8) | mean(x, 2));
    result.getRaster().setDataElements(0, rowsMade++, pixels.length, 1, pixels);
    Arrays.fill(columnSums, 0);
    weightSummed = 0;
  }

  private int mean(int x, int channel) {
    int width = result.getWidth();
    int from = x * sourceWidth;
    int to = from + sourceWidth;
    long sum = 0;
    for (int column = from / width; column * width < to; column++) {
      int weight = Math.min(to, (column + 1) * width) - Math.max(from, column * width);
      sum += (long) weight * columnSums[3 * column + channel];
    }
    return (int) (sum / ((double) sourceWidth * sourceHeight) + 0.5);
  }

  private static BufferedImage opaque(int width, int height) {
    return new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
  }

  private static int scaled(int length, double scale) {
    return (int) Math.max(1, Math.round(length * scale));
  }
}
