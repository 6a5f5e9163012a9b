package rushlight.rulesets.oddhouse;

import java.util.Map;
import java.util.stream.Stream;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.sheet.Panel;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.text.Labelled;
import rushlight.modules.odd.Score;
import rushlight.modules.odd.Scores;
import rushlight.text.Message;

/** The author never settled on what to call the scores, so the table does. */
final class ScoreNames implements Part {
  static final Field<Names> NAMES =
      Field.choice("oddhouse.names", "Names of the scores", Names.WIL)
          .help("Only the names change. The author's favourites are the last.");

  enum Names implements Labelled {
    @As("STR, DEX, WIL")
    WIL,
    @As("STR, DEX, CHA")
    CHA,
    @As("STR, DEX, MOX")
    MOX,
    @As("GUTS, NERVES, MOXY")
    MOXY;

    /** The scores whose names differ from the usual ones. */
    private Map<Score, Message> changes() {
      Scores scores = OddHouse.SCORES;
      return switch (this) {
        case WIL -> Map.of();
        case CHA -> Map.of(scores.mind(), Message.of("CHA"));
        case MOX -> Map.of(scores.mind(), Message.of("MOX"));
        case MOXY ->
            Map.of(
                scores.body(),
                Message.of("GUTS"),
                scores.agility(),
                Message.of("NERVES"),
                scores.mind(),
                Message.of("MOXY"));
      };
    }
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.CHARACTERS,
        "Names of the scores",
        Stream.of(Names.values())
            .map(names -> Rule.author("The scores are {}.", names.label()).when(NAMES, names))
            .toArray(Rule[]::new));
    rules.options(Panel.HOUSE_RULES, NAMES);
    rules.adjust(Scene.Label.class, ScoreNames::label);
  }

  private static Answer<Message> label(Scene.Label asked, Answer<Message> soFar) {
    String key = asked.field().key();
    for (Score score : OddHouse.SCORES.all()) {
      boolean maximum = key.equals(score.most().key());
      if (maximum || key.equals(score.now().key())) {
        Message name = asked.scene().option(NAMES).changes().get(score);
        return name == null
            ? soFar
            : soFar.becomes(maximum ? Message.of("Maximum {}", name) : name);
      }
    }
    return soFar;
  }
}
