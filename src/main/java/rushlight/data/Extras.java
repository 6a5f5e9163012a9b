package rushlight.data;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import rushlight.rules.Creature;
import rushlight.rules.Part;
import rushlight.rules.mix.Fittings;
import rushlight.rules.mix.Mixer;
import rushlight.rules.parts.chaos.ChaosMagic;
import rushlight.rules.parts.karma.Karma;
import rushlight.rules.parts.karma.KarmaAwards;
import rushlight.rules.parts.karma.KarmaProposals;
import rushlight.rules.parts.odd.Score;
import rushlight.rules.parts.odd.Scores;
import rushlight.rules.parts.sanity.Sanity;
import rushlight.rules.parts.vancian.Formula;
import rushlight.rules.parts.vancian.Vancian;
import rushlight.rules.parts.words.Lexicon;
import rushlight.rules.parts.wounds.Scar;
import rushlight.rules.parts.wounds.Scars;
import rushlight.rules.parts.wounds.Wounds;
import rushlight.rules.table.Ideas;
import rushlight.rules.table.Save;

/** Parts that any game may take, with their lists filled in. */
public final class Extras {
  private Extras() {}

  /** Lets a table add the others, and make the game its own. List it last. */
  public static Part mixer(Fittings game) {
    return new Mixer(game, new Recipes(game)::of, HouseRulesFile::read);
  }

  public static Part karma() {
    return rules -> rules.join(new Karma(), new KarmaAwards(), new KarmaProposals());
  }

  public static Lexicon lexicon() {
    return new Lexicon(
        Map.of(
            Lexicon.Sort.EFFECT,
            words("effects"),
            Lexicon.Sort.ELEMENT,
            words("elements"),
            Lexicon.Sort.FORM,
            words("forms")));
  }

  private static List<Ideas> words(String sort) {
    return List.of(
        Staples.ideas("common/physical-" + sort, "Physical " + sort),
        Staples.ideas("common/ethereal-" + sort, "Ethereal " + sort));
  }

  public static Part wounds(Score body) {
    return new Wounds(body, Staples.ideas("common/wounds", "Wounds"));
  }

  public static Part scars(Scores scores, boolean growsHp) {
    return new Scars(scores, new RulesFile("common/scars.csv").rows(Scar.class), growsHp);
  }

  public static Part vancian(Save save, ToIntFunction<Creature> level) {
    return new Vancian(save, level, new RulesFile("common/unique-spells.csv").rows(Formula.class));
  }

  public static Part chaosMagic(ToIntFunction<Creature> dice) {
    return new ChaosMagic(
        dice,
        List.of(
            Staples.ideas("common/minor-perils", "Minor perils"),
            Staples.ideas("common/major-perils", "Major perils"),
            Staples.ideas("common/catastrophic-perils", "Catastrophic perils")));
  }

  public static Part sanity(
      ToIntFunction<Creature> limit, String limitInWords, Predicate<Creature> jaded) {
    return new Sanity(
        limit,
        limitInWords,
        jaded,
        Staples.ideas("common/insanities", "Insanities"),
        Staples.ideas("common/mutations", "Mutations"));
  }
}
