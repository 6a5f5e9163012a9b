package rushlight.modules.wounds;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rushlight.dice.Dice;
import rushlight.dice.Notation;
import rushlight.dice.Roll;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Row;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Tag;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;
import rushlight.engine.text.LogText;
import rushlight.engine.text.Tone;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.creature.Downfall;
import rushlight.mechanics.creature.Fate;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.explore.Want;
import rushlight.mechanics.saves.Against;
import rushlight.mechanics.saves.Attempt;
import rushlight.mechanics.saves.Saves;
import rushlight.mechanics.time.Time;
import rushlight.modules.odd.HitProtection;
import rushlight.modules.odd.Score;
import rushlight.modules.odd.Scores;
import rushlight.modules.wounds.Scar.Burden;
import rushlight.text.Message;

/** A hit that leaves a character on exactly 0 HP leaves a mark, which is worse the more it took. */
public final class Scars implements Part {
  public static final Kind<Mark> KIND = new Kind<>("scars.scar", Mark::new);
  private static final Field<Integer> ROW = Field.number("scars.row", "Row", 1, 99);
  private static final Field<Boolean> OPEN = Field.flag("scars.open", "Not yet healed");

  /** Set on a {@link Burden#DOOMED} scar when its bearer fails the save, and so must die. */
  private static final Field<Boolean> SEALED = Field.flag("scars.sealed", "Sealed");

  private final Scores scores;
  private final List<Scar> table;
  private final boolean growsHp;
  private final Move<Prompt> hardening;

  /** A scar that someone bears. */
  public static final class Mark extends Entity {
    Mark(Scene scene, String id) {
      super(scene, id);
    }
  }

  public Scars(Scores scores, List<Scar> table, boolean growsHp) {
    this.scores = scores;
    this.table = table;
    this.growsHp = growsHp;
    this.hardening = Saves.prompt("scars.save", this::harden);
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.HARM_AND_HEALING,
        "Scars",
        Rule.author(
            growsHp
                ? "A hit that takes you to exactly 0 HP leaves a scar."
                : "A hit that takes you to exactly 0 HP leaves a scar. Scars give no HP."),
        Rule.borrowed(
            "The HP that the hit took picks the row of the table. Some scars raise a maximum."),
        Rule.ruling("What must heal does so in a week of downtime, or when the table agrees."));
    rules.explain(
        Chapter.HARM_AND_HEALING,
        "The table of scars",
        IntStream.range(0, table.size()).mapToObj(this::row).toArray(Rule[]::new));
    rules.kind(KIND);
    rules.moves(
        hardening,
        Move.of(
                "scars.heal",
                KIND,
                (mark, by) -> Form.of("Healed").when(mark.is(OPEN) && !is(mark, Burden.DOOMED)),
                (step, mark, none) -> heal(step, mark))
            .at(Move.Place.LINE));
    rules.after(HitProtection.Winded.class, this::scar);
    rules.after(Time.Slept.class, (step, night) -> heal(step, night.who(), Burden.SPENT));
    rules.after(Infection.Cured.class, (step, cure) -> heal(step, cure.who(), Burden.INFECTED));
    rules.after(Time.Recuperated.class, this::recuperate);
    rules.after(Saves.Rolled.class, this::resolveDoom);
    rules.after(Fate.Felled.class, (step, felled) -> succumb(step, felled.who()));
    rules.adjust(
        Want.Cause.class,
        (asked, soFar) -> soFar.becomes(soFar.value().or(() -> depriving(asked.who()))));
    rules.describe(Creature.KIND, this::describe);
  }

  private Rule row(int index) {
    Scar scar = table.get(index);
    return scar.grows() == Scar.Grows.HP && !growsHp
        ? Rule.borrowed("{}. {}. {}", index + 1, scar.name(), scar.text())
        : Rule.borrowed("{}. {}. {} {}", index + 1, scar.name(), scar.text(), scar.growth(scores));
  }

  private void scar(Step step, HitProtection.Winded winded) {
    Creature who = winded.who();
    if (!who.isPerson()) {
      return;
    }
    int row = Math.min(winded.hpLost(), table.size());
    Scar scar = table.get(row - 1);
    String name =
        scar.places().isEmpty()
            ? scar.name()
            : scar.name() + ", " + step.pick("place", scar.places());
    Mark mark = step.create(KIND, name, who);
    step.set(mark, ROW, row);
    step.set(mark, OPEN, scar.burden() != Burden.NONE);
    step.tell(LogText.of("Scar {}: {}. {}", row, mark, scar.text()).harm());
    if (scar.when() == Scar.When.AT_ONCE) {
      grow(step, who, scar);
    } else if (scar.when() == Scar.When.ON_A_SAVE) {
      Attempt attempt = Attempt.of(who, scores.mind(), Against.ANYTHING_ELSE);
      step.set(
          Saves.ask(step, attempt, hardening, Message.of("to be the stronger for it")), ROW, row);
    }
    if (scar.burden() == Burden.INFECTED) {
      step.raise(new Infection.Caught(who));
    } else if (scar.burden() == Burden.DYING) {
      Fate.fall(step, who, step.moment().time());
    }
  }

  private void harden(Step step, Prompt prompt, boolean passed) {
    if (passed) {
      grow(step, prompt.owner(), scarOf(prompt));
    }
  }

  private void grow(Step step, Creature who, Scar scar) {
    switch (scar.grows()) {
      case AGILITY -> grow(step, who, scar, scores.agility());
      case MIND -> grow(step, who, scar, scores.mind());
      case ANY_SCORE -> {
        Roll which = step.roll(who, "which score", Dice.d(6));
        Score score = scores.all().get((which.total() - 1) / 2);
        step.tell("{} falls on {}", which, score.label(step.scene()));
        grow(step, who, scar, score);
      }
      case HP -> {
        if (growsHp) {
          step.set(who, Vitals.MOST_HP, grown(step, who, scar, Vitals.MOST_HP));
        }
      }
    }
  }

  private static void grow(Step step, Creature who, Scar scar, Score score) {
    score.setMost(step, who, grown(step, who, scar, score.most()));
  }

  private static int grown(Step step, Creature who, Scar scar, Field<Integer> most) {
    Roll roll = step.roll(who, "growth", Notation.dice(scar.dice()));
    int before = who.get(most);
    int after = scar.mode().of(before, roll.total());
    step.tell(
        after == before ? "{}: {} stays {}" : "{}: {} {} → {}",
        LogText.sum(roll),
        step.scene().label(most),
        before,
        after);
    return after;
  }

  private void heal(Step step, Creature who, Burden burden) {
    open(who, burden).forEach(mark -> heal(step, mark));
  }

  private void heal(Step step, Mark mark) {
    Creature who = mark.bearer().orElseThrow();
    step.set(mark, OPEN, false);
    step.tell(LogText.of("{} is over it: {}", who, mark).good());
    if (scarOf(mark).when() == Scar.When.ONCE_HEALED) {
      grow(step, who, scarOf(mark));
    }
  }

  /** Rest mends bones and sinews, but not an ear or a limb that is gone. */
  private void recuperate(Step step, Time.Recuperated week) {
    Stream.of(Burden.HINDERED, Burden.DYING)
        .flatMap(burden -> open(week.who(), burden).stream())
        .filter(mark -> scarOf(mark).when() == Scar.When.ONCE_HEALED)
        .forEach(mark -> heal(step, mark));
  }

  private void resolveDoom(Step step, Saves.Rolled save) {
    if (save.attempt().against() != Against.CRITICAL_DAMAGE) {
      return;
    }
    for (Mark doom : open(save.attempt().who(), Burden.DOOMED)) {
      if (save.passed()) {
        heal(step, doom);
      } else {
        step.set(doom, SEALED, true);
      }
    }
  }

  private void succumb(Step step, Creature who) {
    if (who.isDown() && who.held(KIND).stream().anyMatch(mark -> mark.is(SEALED))) {
      Fate.die(
          step, who, Downfall.of("{} dies as they knew they would", "as they knew they would"));
    }
  }

  private Optional<Message> depriving(Creature who) {
    return Stream.of(Burden.SPENT, Burden.DYING)
        .flatMap(burden -> open(who, burden).stream())
        .findFirst()
        .map(mark -> Message.name(mark.name().toLowerCase(Locale.ROOT)));
  }

  private List<Mark> open(Creature who, Burden burden) {
    return who.held(KIND).stream().filter(mark -> mark.is(OPEN) && is(mark, burden)).toList();
  }

  private boolean is(Mark mark, Burden burden) {
    return scarOf(mark).burden() == burden;
  }

  private Scar scarOf(Entity thing) {
    return table.get(thing.get(ROW) - 1);
  }

  private void describe(Creature who, Sheet sheet) {
    for (Mark mark : who.held(KIND)) {
      Scar scar = scarOf(mark);
      boolean felt = mark.is(OPEN) || scar.burden() == Burden.NONE;
      sheet.add(
          Wounds.PANEL,
          Row.of(mark, felt ? Message.verbatim(scar.text()) : Message.of("an old scar")));
      if (mark.is(OPEN) && (is(mark, Burden.HINDERED) || is(mark, Burden.DOOMED))) {
        sheet.tag(Tag.of(Message.name(scar.name()), Tone.HARM, Message.NONE));
      }
    }
  }
}
