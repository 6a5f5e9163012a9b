package rushlight.modules.words;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.text.Labelled;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.IdeaList;
import rushlight.mechanics.rolltable.RollTable;
import rushlight.text.Message;

/**
 * The magic words that there are, and those that each creature knows.
 *
 * @param lists for each sort of word, its physical list and then its ethereal one
 */
public record Lexicon(Map<Lexicon.Sort, List<IdeaList>> lists) implements Part {

  public static final Field<List<String>> KNOWN = Field.lines("words.known", "Magic words");
  public static final Field<Sort> SORT = Field.choice("sort", "Kind of word", Sort.EFFECT);

  /** In the order that they are spoken. */
  public enum Sort implements Labelled {
    EFFECT,
    ELEMENT,
    FORM;

    private Message listName(boolean physical) {
      return switch (this) {
        case EFFECT -> Message.of(physical ? "physical effect" : "ethereal effect");
        case ELEMENT -> Message.of(physical ? "physical element" : "ethereal element");
        case FORM -> Message.of(physical ? "physical form" : "ethereal form");
      };
    }
  }

  @Override
  public void join(Rules.Builder rules) {
    Stream.of(Sort.values()).flatMap(sort -> of(sort).stream()).forEach(list -> list.join(rules));
    rules.explain(
        Chapter.MAGIC,
        "Magic words",
        Rule.author(
            "A word is an effect, an element or a form. You choose which, and the word is rolled."),
        Rule.borrowed(
            "Each kind has a physical list and an ethereal one. A d6 picks the list, and d66 the word."),
        Rule.ruling("If you roll a word that you know, you learn the next one down."));
    rules.moves(
        Move.of(
            "words.learn",
            Creature.KIND,
            (who, by) -> Form.of("Roll a magic word").ask(SORT).always(),
            (step, who, inputs) -> learn(step, who, inputs.get(SORT))));
    rules.describe(
        Creature.KIND, (who, sheet) -> sheet.add(knowsAny(who) ? Panel.MAGIC : Panel.MORE, KNOWN));
  }

  public static boolean knowsAny(Creature who) {
    return !who.get(KNOWN).isEmpty();
  }

  /** Rolls a word of this sort that is new to the creature. */
  public void learn(Step step, Creature who, Sort sort) {
    Roll nature = step.roll(who, "physical or ethereal", Dice.d(6));
    boolean physical = nature.total() <= 3;
    RollTable list = of(sort).get(physical ? 0 : 1).rollTable(step.scene());
    List<String> words = list.entries();
    Roll roll = step.roll(who, "magic word", list.dice());
    int place = Math.max(0, words.indexOf(list.at(roll.total())));
    String word =
        IntStream.range(0, words.size())
            .mapToObj(further -> words.get((place + further) % words.size()))
            .filter(it -> !who.get(KNOWN).contains(it))
            .findFirst()
            .orElseThrow(() -> new Refusal("{} knows every word on that list.", who));
    step.append(who, KNOWN, word);
    step.tell(LogText.of("{} learns “{}”", who, word).good().numbersOf(who));
    step.tell(LogText.of("{} {} {}", nature, sort.listName(physical), roll).numbersOf(who));
  }

  /** The words as one name: effects, then elements, then forms and any that are on no list. */
  String phrase(Scene scene, List<String> words) {
    return words.stream()
        .distinct()
        .sorted(Comparator.comparing(word -> sortOf(scene, word)))
        .collect(Collectors.joining(" "));
  }

  private Sort sortOf(Scene scene, String word) {
    return Stream.of(Sort.values())
        .filter(sort -> of(sort).stream().anyMatch(list -> list.entries(scene).contains(word)))
        .findFirst()
        .orElse(Sort.FORM);
  }

  private List<IdeaList> of(Sort sort) {
    return Objects.requireNonNull(lists.get(sort));
  }
}
