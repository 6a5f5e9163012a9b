package rushlight.modules.bx;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rushlight.engine.state.Field;
import rushlight.engine.things.Creature;

/** A creature that has spell slots, and what it has done with them. */
public record Caster(Creature who, Tradition tradition, Level level) {
  public static final Field<List<String>> BOOK = Field.lines("spells.book", "Spell book");

  /** A name appears once for each slot that holds it. */
  public static final Field<List<String>> READY = Field.lines("spells.ready", "Prepared");

  public static final Field<List<String>> SPENT = Field.lines("spells.spent", "Cast today");

  public static Optional<Caster> of(Creature who) {
    return who.ask(new Tradition.Followed(who))
        .flatMap(
            tradition ->
                Levels.of(who)
                    .filter(level -> !level.slots().isEmpty())
                    .map(level -> new Caster(who, tradition, level)));
  }

  /** The spell levels at which it has slots. */
  List<Integer> spellLevels() {
    return IntStream.rangeClosed(1, level.slots().size()).boxed().toList();
  }

  int emptySlots(int spellLevel) {
    return level.slotsAt(spellLevel)
        - tradition.countAt(spellLevel, who.get(READY))
        - tradition.countAt(spellLevel, who.get(SPENT));
  }

  /** A spell from a book is prepared one way round; a prayer is turned round as it is cast. */
  List<String> preparable(int spellLevel) {
    return tradition.at(spellLevel).stream()
        .filter(spell -> !tradition.fromBook() || who.get(BOOK).contains(spell.name()))
        .flatMap(spell -> tradition.fromBook() ? spell.names().stream() : Stream.of(spell.name()))
        .toList();
  }

  List<String> waysToCast(String prepared) {
    return tradition
        .find(prepared)
        .filter(spell -> !tradition.fromBook())
        .map(Spell::names)
        .orElse(List.of(prepared));
  }

  int blankPages(int spellLevel) {
    return tradition.fromBook()
        ? level.slotsAt(spellLevel)
            + who.ask(new SpellBook.ExtraPages(who, spellLevel))
            - tradition.countAt(spellLevel, who.get(BOOK))
        : 0;
  }

  List<String> unlearnt(int spellLevel) {
    return tradition.at(spellLevel).stream()
        .map(Spell::name)
        .filter(name -> !who.get(BOOK).contains(name))
        .toList();
  }
}
