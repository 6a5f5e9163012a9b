package rushlight.rulesets.osehouse;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Step;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.text.Labelled;
import rushlight.engine.things.Creature;
import rushlight.library.read.found.FoundTable.Result;
import rushlight.mechanics.saves.Attempt;
import rushlight.mechanics.saves.Edge;
import rushlight.mechanics.saves.Save;
import rushlight.modules.mixer.BoundScore;
import rushlight.text.Language;
import rushlight.text.Message;

/** The four scores. A skill test is a d20 at or under one of them. */
enum Ability implements Labelled, Save {
  @As("Physique")
  PHYS("PHYS", "melee and thrown attacks, HP and load; tests of strength and stamina"),
  @As("Dexterity")
  DEX("DEX", "ranged and thrown attacks, and AC; tests of balance and quickness"),
  @As("Comprehension")
  COMP("COMP", "reading, languages and the rate of XP, but not spells; tests of wits and lore"),
  @As("Charisma")
  CHA("CHA", "saves, followers and reactions, but not looks; tests of talk and bearing");

  static final int TOP = 18;
  static final List<Ability> ALL = List.of(values());

  /** The highest score for each modifier from −3 to +2. */
  private static final List<Integer> UP_TO = List.of(3, 5, 8, 12, 15, 17);

  @CompileTimeConstant private final String abbreviation;
  @CompileTimeConstant private final String governs;

  @SuppressWarnings("ImmutableEnumChecker") // Field is immutable.
  private final Field<Integer> score;

  Ability(@CompileTimeConstant String abbreviation, @CompileTimeConstant String governs) {
    this.abbreviation = abbreviation;
    this.governs = governs;
    this.score = Field.number(id(), abbreviation, 3, TOP).starting(10);
  }

  Field<Integer> score() {
    return score;
  }

  BoundScore boundScore() {
    return new BoundScore(
        this, score(), Optional.empty(), this::of, Message.of("your {}", label()));
  }

  /** What this table calls it, where room is short. */
  Message brief(Scene scene) {
    return scene.label(score());
  }

  /** What this table calls it, in full. */
  Message title(Scene scene) {
    Message brief = brief(scene);
    return brief.text().equals(abbreviation) ? label() : brief;
  }

  /** Its full name, as rules and typed rolls spell it. */
  String spelling() {
    return Language.ENGLISH.text(label());
  }

  Message governs() {
    return Message.of(governs);
  }

  int of(Creature who) {
    return who.get(score());
  }

  /** Picks its own from four numbers that are in the order of the sheet. */
  int from(List<Integer> numbers) {
    return numbers.get(ALL.indexOf(this));
  }

  int modifier(Creature who) {
    return (int) UP_TO.stream().filter(top -> of(who) > top).count() - 3;
  }

  /** A number with this score's modifier added. */
  Answer<Integer> addTo(Answer<Integer> soFar, Creature who) {
    return Answer.plus(soFar, modifier(who), brief(who.scene()));
  }

  @Override
  public String id() {
    return "osehouse." + name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Message name(Scene scene) {
    return Message.of("{} test", title(scene));
  }

  @Override
  public int target(Creature who) {
    return of(who);
  }

  @Override
  public Message needs(Scene scene, int target) {
    return Message.of("{} or under", target);
  }

  @Override
  public List<Field<?>> asks(Creature who) {
    return SkillTests.asks(who, this);
  }

  @Override
  public Result roll(Step step, Attempt attempt, Edge edge) {
    return SkillTests.roll(step, attempt, edge);
  }
}
