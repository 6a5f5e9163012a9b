package rushlight.data;

import java.util.function.ToIntFunction;
import rushlight.rules.Chapter;
import rushlight.rules.Creature;
import rushlight.rules.Happening;
import rushlight.rules.Part;
import rushlight.rules.Rule;
import rushlight.rules.Step;
import rushlight.rules.mix.Aptitude;
import rushlight.rules.mix.Extra;
import rushlight.rules.mix.Fittings;
import rushlight.rules.mix.Progress;
import rushlight.rules.mix.Recipe;
import rushlight.rules.parts.Mishaps;
import rushlight.rules.parts.RiskDice;
import rushlight.rules.parts.RiskDie;
import rushlight.rules.parts.goals.Goals;
import rushlight.rules.parts.goals.Rank;
import rushlight.rules.parts.words.Fuel;
import rushlight.rules.parts.words.WordMagic;
import rushlight.rules.parts.wounds.Bleeding;

/** How each extra is fitted to a game. */
record Recipes(Fittings game) {
  private static final RiskDie USAGE_DIE = new RiskDie("usage die", 2);
  private static final int VETERAN = Rank.VETERAN.level();

  Recipe of(Extra extra) {
    return switch (extra) {
      case KARMA -> Recipe.of(Extras::karma);
      case GOALS -> Recipe.of(this::goals);
      case SANITY -> Recipe.whichScore("Which score resists Sanity damage?", game, this::sanity);
      case MISHAPS -> Recipe.of(Mishaps::new);
      case BLEEDING -> bleeding();
      case INFECTION -> infection();
      case SCARS -> scars();
      case USAGE_DICE -> Recipe.of(() -> new RiskDice(USAGE_DIE, true, Rule.Source.RULING));
      case WORD_MAGIC -> Recipe.whichScore("Which score casts a spell?", game, Recipes::words);
      case VANCIAN -> Recipe.whichScore("Which score understands a spell?", game, this::vancian);
      case CHAOS -> Recipe.of(() -> wizardry("Chaos magic", Extras.chaosMagic(level())));
    };
  }

  private ToIntFunction<Creature> level() {
    return game.progress().level();
  }

  private Part goals() {
    return rules -> {
      rules.join(new Goals(game.progress().equals(Progress.BY_GOALS)));
      rules.explain(
          Chapter.ADVANCEMENT,
          "Goals",
          Rule.ruling("Each level from goals brings " + game.progress().worth() + "."));
      rules.after(
          Goals.Levelled.class, (step, it) -> game.progress().gain().accept(step, it.who()));
      rules.welcome(this::keepUp);
      rules.after(Happening.Changed.class, (step, changed) -> keepUp(step, changed.who()));
    };
  }

  /** A level that was won the game's own way counts for goals too. */
  private void keepUp(Step step, Creature who) {
    step.set(who, Goals.LEVEL, Math.max(who.get(Goals.LEVEL), level().applyAsInt(who)));
  }

  private Part sanity(Aptitude mind) {
    return rules -> {
      rules.join(
          Extras.sanity(mind.rating(), mind.rated(), who -> level().applyAsInt(who) >= VETERAN));
      rules.explain(
          Chapter.HARM_AND_HEALING,
          "Sanity",
          Rule.ruling("You are a veteran from level " + VETERAN + ". " + counted()));
    };
  }

  private Recipe bleeding() {
    return game.wounded()
        .map(scores -> Recipe.of(() -> new Bleeding(scores.body())))
        .orElse(new Recipe.Unfit("It drains the score that a wound costs, and here none does."));
  }

  private Recipe infection() {
    return game.infection()
        .map(own -> Recipe.of(() -> own))
        .orElse(new Recipe.Unfit("A fever leaves you with no HP, and here that is death's door."));
  }

  private Recipe scars() {
    return game.wounded()
        .map(
            scores ->
                Recipe.yesOrNo(
                    "Can a scar raise maximum HP?",
                    "some raise HP",
                    "none raises HP",
                    grows -> Extras.scars(scores, grows)))
        .orElse(new Recipe.Unfit("It needs three scores behind HP, which harm can reach."));
  }

  private static Part words(Aptitude mind) {
    return rules ->
        rules.join(
            new WordMagic(Extras.lexicon(), mind.save(), mind.field(), mind.pool(), USAGE_DIE),
            Fuel.GIVEN);
  }

  private Part vancian(Aptitude mind) {
    return rules -> {
      rules.join(wizardry("Vancian magic", Extras.vancian(mind.save(), level())));
      rules.explain(
          Chapter.MAGIC,
          "Vancian magic",
          Rule.ruling("Its rolls are made with " + mind.field().label() + "."));
    };
  }

  private Part wizardry(String topic, Part magic) {
    return rules -> {
      rules.join(magic);
      rules.explain(
          Chapter.MAGIC, topic, Rule.ruling("The referee says who is a wizard. " + counted()));
    };
  }

  private String counted() {
    return "Your level is " + game.progress().counted() + ".";
  }
}
