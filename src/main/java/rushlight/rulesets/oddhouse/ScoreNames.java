package rushlight.rulesets.oddhouse;

import java.util.List;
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
    MOXY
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
    List<Score> scores = OddHouse.SCORES.all();
    String key = asked.field().key();
    for (int i = 0; i < scores.size(); i++) {
      Score score = scores.get(i);
      if (key.equals(score.now().key()) || key.equals(score.most().key())) {
        String name = asked.scene().option(NAMES).label().todo().split(", ", -1)[i];
        return soFar.becomes(
            Message.todo(soFar.value().todo().replace(score.now().label().todo(), name)));
      }
    }
    return soFar;
  }
}
