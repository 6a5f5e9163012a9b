package rushlight.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;

class DatesTest {
  private final Language french = new Language(Locale.FRENCH, it -> it.replace("March", "mars"));

  @Test
  void aDateThatIsStoredInEnglishIsTranslated() {
    assertThat(french.text(Dates.fromEnglish("5 March 2027"))).isEqualTo("5 mars 2027");
  }

  @Test
  void anyOtherTextIsShownAsItIs() {
    assertThat(french.text(Dates.fromEnglish("The Ides of March"))).isEqualTo("The Ides of March");
    assertThat(french.text(Dates.fromEnglish("March"))).isEqualTo("March");
  }
}
