package rushlight.rulesets.osehouse;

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
import rushlight.text.Message;

/** The four scores. A skill test is a d20 at or under one of them. */
enum Ability implements Labelled, Save {
  @As("Physique")
  PHYS("melee and thrown attacks, HP and load; tests of strength and stamina"),
  @As("Dexterity")
  DEX("ranged and thrown attacks, and AC; tests of balance and quickness"),
  @As("Comprehension")
  COMP("reading, languages and the rate of XP, but not spells; tests of wits and lore"),
  @As("Charisma")
  CHA("saves, followers and reactions, but not looks; tests of talk and bearing");

  static final int TOP = 18;
  static final List<Ability> ALL = List.of(values());

  /** The highest score for each modifier from −3 to +2. */
  private static final List<Integer> UP_TO = List.of(3, 5, 8, 12, 15, 17);

  private final String governs;

  Ability(String governs) {
    this.governs = governs;
  }

  Field<Integer> score() {
    return Field.number(id(), "", 3, TOP).labelled(Message.todo(name())).starting(10);
  }

  BoundScore aptitude() {
    return new BoundScore(
        this, score(), Optional.empty(), this::of, Message.of("your {}", label()));
  }

  /** What this table calls it, where room is short. */
  String brief(Scene scene) {
    return scene.label(score()).todo();
  }

  /** What this table calls it, in full. */
  String title(Scene scene) {
    return brief(scene).equals(name()) ? label().todo() : brief(scene);
  }

  String governs() {
    return governs;
  }

  int of(Creature who) {
    return who.get(score());
  }

  /** Its own of four numbers that are in the order of the sheet. */
  int from(List<Integer> numbers) {
    return numbers.get(ALL.indexOf(this));
  }

  int modifier(Creature who) {
    return (int) UP_TO.stream().filter(top -> of(who) > top).count() - 3;
  }

  /** A number with this score's modifier added. */
  Answer<Integer> addTo(Answer<Integer> soFar, Creature who) {
    return Answer.plus(soFar, modifier(who), Message.todo(brief(who.scene())));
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
