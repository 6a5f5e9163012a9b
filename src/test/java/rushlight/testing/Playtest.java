package rushlight.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Ruleset;
import rushlight.engine.api.Step;
import rushlight.engine.run.Command;
import rushlight.engine.run.Entry;
import rushlight.engine.run.Game;
import rushlight.engine.run.Log;
import rushlight.engine.run.RandomSource;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Scene;
import rushlight.engine.state.State;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Party;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.combat.Attack;
import rushlight.mechanics.combat.Attacks;
import rushlight.mechanics.combat.Initiative;
import rushlight.mechanics.creature.Characters;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.gear.Inventory;
import rushlight.mechanics.monster.Foes;
import rushlight.mechanics.saves.Save;
import rushlight.mechanics.saves.Saves;
import rushlight.mechanics.time.Time;
import rushlight.text.Message;

/**
 * A game played through ordinary commands, with no server. Every die must be scripted, and every
 * scripted face must be used: {@code table.attack(goblin, thorn).rolling(6)}.
 */
public final class Playtest {
  public static final Viewer REFEREE = new Viewer("referee", "Referee", true);

  private static final Map<Ruleset, Rules> RULES = new ConcurrentHashMap<>();
  private static final Map<String, Consumer<Step>> ARRANGEMENTS = new ConcurrentHashMap<>();
  private static final Field<String> ARRANGEMENT = Field.line("arrangement", "Arrangement");
  private static final Move<Party> ARRANGE =
      Move.of(
              "test.arrange",
              Party.KIND,
              (party, by) -> Form.of("Arrange").ask(ARRANGEMENT).always(),
              (step, party, inputs) -> ARRANGEMENTS.get(inputs.get(ARRANGEMENT)).accept(step))
          .at(Move.Place.BUILT_IN);

  private final ScriptedDice dice = ScriptedDice.only();
  private final Scene scene;
  private Game game;
  private Scene arranged;
  private int commands;

  public Playtest(Ruleset ruleset) {
    Part arranging = rules -> rules.moves(ARRANGE);
    game =
        begin(
            RULES.computeIfAbsent(
                ruleset, it -> Game.rulesOf(Lists.plus(it.parts().get(), arranging))));
    scene = new Scene(game.rules(), () -> arranged == null ? game.state() : arranged.state());
  }

  /** A game in which nothing has happened yet. */
  public static Game begin(Rules rules) {
    return new Game(rules, State.of(Map.of()), Log.EMPTY);
  }

  /** Always the game as it now stands, and so is every creature or item got from it. */
  public Scene scene() {
    return scene;
  }

  public Game game() {
    return game;
  }

  /** Sets the stage directly, with no rules in the way and any dice left to chance. */
  public void arrange(Consumer<Step> arrangement) {
    String id = UUID.randomUUID().toString();
    ARRANGEMENTS.put(
        id,
        step -> {
          // The test's own creatures and items then see what the step has done so far.
          arranged = step.scene();
          arrangement.accept(step);
          arranged = null;
        });
    act(ARRANGE.id(), scene.party()).with(ARRANGEMENT, id).withAnyDice();
  }

  public <T> void set(Entity thing, Field<T> field, T value) {
    arrange(step -> step.set(thing, field, value));
  }

  public <T> void option(Field<T> option, T value) {
    set(scene.options(), option, value);
  }

  /** A blank character, with a seat of the same name. */
  public Creature character(String name) {
    arrange(step -> step.set(step.create(Creature.KIND, name), Entity.SEAT, name));
    return newest(Creature.KIND);
  }

  /** A character made in one click, as a player would. */
  public Creature rolledCharacter(String player) {
    act(Characters.CREATE, scene.party())
        .by(player(player))
        .with(Characters.AT_RANDOM, true)
        .withAnyDice();
    List<Creature> characters = scene.party().characters();
    return characters.get(characters.size() - 1);
  }

  /** Foes as the referee would type them: "goblin ×3". One that no bestiary has is made up. */
  public List<Creature> foes(String typed) {
    return added(act(Foes.ADD, scene.fight()).with(Foes.WHAT, typed));
  }

  public Creature foe(String name) {
    return foes(name).get(0);
  }

  public Creature hiddenFoe(String name) {
    return added(act(Foes.ADD, scene.fight()).with(Foes.WHAT, name).with(Foes.HIDDEN, true)).get(0);
  }

  /** Gives an item from the game's own list, or a plain one. The first of its kind is readied. */
  public Item give(Creature who, String item) {
    act(Inventory.ADD, who)
        .with(Inventory.NAME, item)
        .by(REFEREE)
        .sendOrAnswer("Keep it as written");
    return newest(Item.KIND);
  }

  public void hp(Creature who, int hp) {
    arrange(step -> Vitals.setMost(step, who, hp));
    set(who, Vitals.HP, hp);
  }

  public <E extends Entity> E newest(Kind<E> kind) {
    List<E> all = scene.all(kind);
    return all.get(all.size() - 1);
  }

  public static Viewer player(String seat) {
    return new Viewer(seat, seat + "'s player", false);
  }

  public static Viewer playerOf(Entity thing) {
    return thing.seat().isEmpty() ? REFEREE : player(thing.seat());
  }

  /** A move, sent by whoever runs its subject. */
  public Act act(Move<?> move, Entity subject) {
    return act(move.id(), subject);
  }

  public Act act(String move, Entity subject) {
    return new Act(move, subject.id(), playerOf(subject));
  }

  /** Presses the button with this label, among those on offer for a thing. */
  public Act press(String label, Entity subject) {
    for (Move<?> move : game.rules().movesOn(subject)) {
      for (Form form : move.formsFor(subject, REFEREE)) {
        if (form.label().toString().equals(label)) {
          Act act =
              act(move, subject)
                  .by(move.isFor(subject, playerOf(subject)) ? playerOf(subject) : REFEREE);
          act.inputs = form.fixed();
          return act;
        }
      }
    }
    throw new AssertionError("No “" + label + "” among " + buttons(subject, REFEREE));
  }

  public List<String> buttons(Entity subject, Viewer by) {
    return game.rules().movesOn(subject).stream()
        .flatMap(move -> move.formsFor(subject, by).stream())
        .map(one -> one.label().toString())
        .toList();
  }

  public Act attack(Creature attacker, Creature target) {
    return act(Attacks.DECLARE, attacker).with(Attack.TARGET, target.id());
  }

  public Act damage(Creature who, int amount) {
    return act(Vitals.HURT, who).by(REFEREE).with(Vitals.AMOUNT, "" + amount);
  }

  public Act save(Creature who, Save save) {
    return act(Saves.ROLL, who).with(Saves.SAVE, save.id());
  }

  /** Answers the oldest prompt that a creature owes. */
  public Act answerPrompt(Creature who) {
    assertThat(who.held(Prompt.KIND)).as("%s's prompts", who).isNotEmpty();
    Prompt prompt = who.held(Prompt.KIND).get(0);
    return act(prompt.get(Prompt.MOVE), prompt);
  }

  /** Passes time, whatever the warning. */
  public Act pass(Time.Span span) {
    Entity subject = span == Time.Span.REST ? scene.party() : scene.clock();
    return press(span.label().toString(), subject).with(ConfirmationNeeded.SURE, "yes");
  }

  public Act startFight() {
    return act(Initiative.START, scene.fight());
  }

  public Act nextTurn() {
    return press("Next", scene.fight());
  }

  public <T> Act edit(Entity thing, Field<T> field, String typed) {
    Act act = new Act(Command.EDIT, thing.id(), playerOf(thing)).with(Command.FIELD, field.key());
    return act.typing("value", typed).typing("saw", field.type().text(thing.get(field)));
  }

  /** Undoes an entry, whatever that changes. */
  public void undo(Entry entry) {
    on(entry, Command.UNDO).confirmed().now();
  }

  public Act on(Entry entry, String command) {
    return new Act(command, entry.id(), REFEREE);
  }

  /** Pays to re-roll one of an entry's dice, counted from 0. */
  public Act reroll(Entry entry, int die, Creature payer) {
    return on(entry, Command.REROLL)
        .by(playerOf(payer))
        .with(Command.DIE, entry.idOf(entry.faces().get(die)))
        .with(ConfirmationNeeded.SURE, payer.id());
  }

  /** The latest standing entry in which the referee can read these words, and not as a quote. */
  public Entry entry(String words) {
    return game.log().entries().stream()
        .filter(Entry::stands)
        .filter(
            entry -> PlainText.entry(entry, REFEREE).replaceAll("(?m)^Now: .*", "").contains(words))
        .reduce((older, newer) -> newer)
        .orElseThrow(() -> new AssertionError("No “" + words + "” in:\n" + log(REFEREE)));
  }

  /** The standing log as a seat reads it, with dice as [4] and dropped dice as (2). */
  public String log(Viewer by) {
    return game.log().entries().stream()
        .filter(Entry::stands)
        .map(it -> PlainText.entry(it, by))
        .collect(joining());
  }

  public String log() {
    return log(REFEREE);
  }

  /** A creature's sheet in plain text, a stat, row or tag to a line: "Armour: 1 (Shield +1)". */
  public String sheet(Entity thing) {
    return PlainText.sheet(thing);
  }

  private List<Creature> added(Act act) {
    int before = scene.fight().foes().size();
    act.sendOrAnswer("Make it up");
    return scene.fight().foes().stream().skip(before).toList();
  }

  /** A command that is being filled in. Nothing happens until it is sent. */
  public final class Act {
    private final String move;
    private final String subject;
    private Viewer by;
    private Inputs inputs = Inputs.NONE;

    private Act(String move, String subject, Viewer by) {
      this.move = move;
      this.subject = subject;
      this.by = by;
    }

    public Act by(Viewer seat) {
      by = seat;
      return this;
    }

    public <T> Act with(Field<T> field, T value) {
      inputs = inputs.and(field, value);
      return this;
    }

    public Act typing(String name, String text) {
      return with(Field.prose(name, "").labelled(Message.verbatim(name)), text);
    }

    /** The question that it is met with. */
    public ConfirmationNeeded question() {
      return assertThrows(ConfirmationNeeded.class, this::now);
    }

    /** With the first answer to the question that it would be met with, if any. */
    public Act confirmed() {
      try {
        game.play(by, new Command(move, subject, inputs), "trial", RandomSource.of(new Random(0)));
        return this;
      } catch (ConfirmationNeeded asked) {
        inputs = asked.answered(inputs, asked.answers().get(0));
        return this;
      }
    }

    /** With the answer that has this label, to the question that it is met with. */
    public Act answering(String label) {
      ConfirmationNeeded asked = question();
      assertThat(asked.answers()).map(one -> one.label().toString()).contains(label);
      inputs =
          asked.answered(
              inputs,
              Lists.those(asked.answers(), it -> it.label().toString().equals(label)).get(0));
      return this;
    }

    /** Sends it with any dice, and with this answer if it is met with a question. */
    private void sendOrAnswer(String label) {
      try {
        withAnyDice();
      } catch (ConfirmationNeeded asked) {
        answering(label).withAnyDice();
      }
    }

    /** Sends it, with the faces of every die that it rolls, in order. */
    public void rolling(int... faces) {
      dice.fall(faces);
      send();
      dice.assertAllUsed();
    }

    /** Sends it, and it must roll nothing. */
    public void now() {
      rolling();
    }

    public void withAnyDice() {
      dice.unscripted(this::send);
    }

    public void isRefused(String because) {
      assertThatThrownBy(this::withAnyDice)
          .isInstanceOf(Refusal.class)
          .hasMessageContaining(because);
    }

    private void send() {
      game = game.play(by, new Command(move, subject, inputs), "key" + commands++, dice);
    }
  }
}
