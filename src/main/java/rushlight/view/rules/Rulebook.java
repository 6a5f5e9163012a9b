package rushlight.view.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Ruleset;
import rushlight.engine.state.Scene;
import rushlight.modules.mixer.HouseRules;
import rushlight.view.Forms;

/** Assembles a rulebook from exactly the parts and switches that are in force. */
public final class Rulebook {
  private static final Pattern NOT_A_WORD = Pattern.compile("[^a-z0-9]+");

  private Rulebook() {}

  public static RulebookView of(Scene scene, Ruleset ruleset) {
    List<Rule.Topic> topics = new ArrayList<>(scene.rules().topics());
    topics.addAll(scene.ask(new Rule.Written(scene)).value());
    topics.sort(Comparator.comparing(Rule.Topic::isAfterthought));
    String name = scene.option(HouseRules.NAME);
    return new RulebookView(
        name.isEmpty() ? ruleset.name() : name,
        ruleset.name(),
        Stream.of(Chapter.values())
            .map(chapter -> chapter(scene, chapter, topics))
            .filter(chapter -> !chapter.topics().isEmpty())
            .toList(),
        Stream.concat(Stream.of(ruleset.credit()), scene.rules().credits().stream()).toList());
  }

  /** Where on the page a topic is. */
  public static String anchor(String topicId) {
    return NOT_A_WORD.matcher(topicId.toLowerCase(Locale.ROOT)).replaceAll("-");
  }

  private static RulebookView.Chapter chapter(Scene scene, Chapter chapter, List<Rule.Topic> all) {
    Map<String, RulebookView.Topic> byId = new LinkedHashMap<>();
    for (Rule.Topic topic : all) {
      for (Rule rule : topic.rules()) {
        if (topic.chapter() == chapter && rule.inForce().test(scene)) {
          byId.computeIfAbsent(
                  topic.id(),
                  id ->
                      new RulebookView.Topic(
                          anchor(id), scene.reworded(topic.title()), new ArrayList<>()))
              .rules()
              .add(new RulebookView.Line(Forms.word(rule.source()), rule.textIn(scene)));
        }
      }
    }
    return new RulebookView.Chapter(
        "on-" + anchor(chapter.label().toString()), chapter.label(), List.copyOf(byId.values()));
  }
}
