package rushlight.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class QrCodeTest {
  private static final int SCALE = 4;

  @Test
  void aCameraReadsTheLinkBack() throws Exception {
    String link = "https://table.example.org/join/Zm9yIHRoZSBjYW1lcmEgdG8gcmVhZC4u";
    var code = QrCode.of(link);
    int side = code.size() * SCALE;
    var pixels = new int[side * side];
    Arrays.setAll(
        pixels,
        at ->
            code.path().contains("M" + at % side / SCALE + " " + at / side / SCALE + "h") ? 0 : -1);
    var picture = new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(side, side, pixels)));
    assertThat(new QRCodeReader().decode(picture).getText()).isEqualTo(link);
  }
}
