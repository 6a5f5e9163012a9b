package rushlight.engine.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import rushlight.text.Language;
import rushlight.text.Message;

class RuleTopicTest {
  private static final Language SHOUTING = new Language(Locale.UK, it -> it.toUpperCase(Locale.UK));

  @Test
  void theIdIsTheTitleThatFormatOneStoredAndACitationCanBeTranslated() {
    var topic = new Rule.Topic(Chapter.HARM_AND_HEALING, Message.of("A week's rest"), List.of());
    assertThat(topic.id()).isEqualTo("A week's rest");
    assertThat(SHOUTING.text(Rule.Topic.titleOf(topic.id()))).isEqualTo("A WEEK'S REST");
  }

  @Test
  void anImportedIdThatIsNoPatternReadsAsItIs() {
    assertThat(SHOUTING.text(Rule.Topic.titleOf("Rest {0"))).isEqualTo("Rest {0");
  }
}
