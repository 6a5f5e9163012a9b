package rushlight.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.run.OutcomeTree;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Stat;
import rushlight.engine.sheet.Tag;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Interner;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Type;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.Words;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Prompt;
import rushlight.text.Language;
import rushlight.text.Message;
import rushlight.view.cache.ViewCache;
import rushlight.view.sheet.StatView;
import rushlight.view.sheet.TagView;
import rushlight.view.sheet.ValueView;

/** One seat looking at a scene: the moves on offer to it, and the values and tags it may read. */
public record SeatViewBuilder(ViewCache cache, Viewer by, Language language) {
  private static final int BRIEF = 3;
  private static final int SHORT_ENOUGH = 4;

  /** How a form is drawn, and where on a sheet it asks to be. */
  public record Offered(Panel panel, String beside, FormView view) {}

  public Scene scene() {
    return cache.scene();
  }

  /** Builds something for this seat, unless nothing that it was last built from has changed. */
  public <T> T keep(String what, Supplier<T> build) {
    return cache.keep(what, by, build);
  }

  /** The same, for what depends only on whether the seat is the referee's. */
  public <T> T share(String what, Supplier<T> build) {
    return cache.keep(what, by.referee(), build);
  }

  /** The characters that are this player's own. */
  public List<Creature> own() {
    return by.referee()
        ? List.of()
        : keep("own", () -> List.copyOf(Lists.those(scene().party().everyone(), by::runs)));
  }

  public boolean opens(Entity thing) {
    return by.reads(thing) && scene().rules().describes(thing);
  }

  public List<FormView> forms(Entity subject, Move.Place place) {
    return Lists.each(
        offers(subject, moves(subject, move -> move.place() == place)), Offered::view);
  }

  /** Where a control of the page's own posts such a move to, or null if none is on offer. */
  public @Nullable String action(Entity subject, Predicate<Move<?>> wanted) {
    return offered(subject, wanted).map(it -> it.view().action()).findFirst().orElse(null);
  }

  public Stream<Offered> offered(Entity subject, Predicate<Move<?>> wanted) {
    return offers(subject, moves(subject, wanted)).stream();
  }

  public List<Move<?>> moves(Entity subject, Predicate<Move<?>> wanted) {
    return Lists.those(scene().rules().movesOn(subject), wanted);
  }

  public List<Offered> offers(Entity subject, List<Move<?>> moves) {
    List<Offered> offered = new ArrayList<>();
    for (Move<?> move : moves) {
      for (Form form : move.formsFor(subject, by)) {
        FormView view = Forms.draw(move.id(), subject.id(), form, chance(move, subject, form));
        offered.add(new Offered(form.panel(), form.beside(), view));
      }
    }
    return List.copyOf(offered);
  }

  private Message chance(Move<?> move, Entity subject, Form form) {
    return form.chance()
        .map(
            chance ->
                share(
                    Forms.action(move.id(), subject.id(), form.fixed()),
                    () ->
                        Interner.of(
                            Words.percent(
                                chance.applyAsDouble(
                                    OutcomeTree.from(scene(), by), form.check(Inputs.NONE))))))
        .orElse(Message.NONE);
  }

  /** The stats on a card or a fighter's line, which are read-only unless {@code editable}. */
  public List<StatView> carded(Creature who, Predicate<Panel> from, boolean editable) {
    return cache.sheet(who).boxes().entrySet().stream()
        .filter(box -> from.test(box.getKey()))
        .sorted(Comparator.comparingInt(box -> box.getKey().rank()))
        .flatMap(box -> box.getValue().stats().stream())
        .filter(stat -> stat.onCard() && reads(who, stat))
        .map(stat -> stat(who, stat, editable, List.of()))
        .toList();
  }

  public boolean reads(Entity thing, Stat stat) {
    Field<?> field = stat.field();
    return by.referee() || (by.reads(thing) && (field == null || !field.isSecret()));
  }

  public StatView stat(Entity thing, Stat stat, boolean editable, List<FormView> forms) {
    Field<?> field = stat.field();
    Field<Integer> max = stat.max();
    Message label = field == null ? stat.label() : scene().label(field);
    Message shown = stat.shown();
    ValueView value =
        field == null
            ? new ValueView(
                thing.id(), stat.key(), "line", requireNonNull(shown), "", false, List.of())
            : value(thing, field, shown, editable);
    return new StatView(
        label,
        stat.onCard() && stat.brief().isEmpty() ? abbreviated(label) : stat.brief(),
        value,
        max == null ? null : value(thing, max, null, editable),
        max == null ? 100 : percent(value.text(), thing.get(max)),
        stat.note(),
        forms);
  }

  public <T> ValueView value(
      Entity thing, Field<T> field, @Nullable Message shown, boolean editable) {
    T value = thing.get(field);
    Type<T> type = field.type();
    String stored = type.text(value);
    boolean edits = editable && by.edits(thing, field) && !type.widget().equals("choices");
    return new ValueView(
        thing.id(),
        field.key(),
        type.widget(),
        shown == null ? type.show(value) : shown,
        edits || type.widget().equals("flag") ? stored : "",
        edits,
        edits ? Forms.options(type, stored) : List.of());
  }

  public List<TagView> tags(Entity thing) {
    Stream<TagView> owed =
        thing.held(Prompt.KIND).stream()
            .filter(prompt -> prompt.holdsUp() && by.reads(prompt))
            .map(prompt -> new TagView(Message.of("owes {}", prompt), "owed", Message.NONE))
            .distinct();
    return Stream.concat(
            cache.sheet(thing).tags().stream()
                .filter(tag -> sees(thing, tag))
                .map(SeatViewBuilder::tag),
            owed)
        .toList();
  }

  private boolean sees(Entity thing, Tag tag) {
    return switch (tag.seen()) {
      case BY_ALL -> by.sees(thing);
      case WITH_THE_SHEET -> by.reads(thing);
      case BY_REFEREE -> by.referee();
    };
  }

  private static TagView tag(Tag tag) {
    String tone = tag.seen() == Tag.Seen.BY_REFEREE ? "secret" : Forms.word(tag.tone());
    return new TagView(tag.text(), tone, tag.why());
  }

  /** "VIG" for "Vigor". */
  private Message abbreviated(Message label) {
    String text = language.text(label);
    return text.codePointCount(0, text.length()) <= SHORT_ENOUGH
        ? label
        : Message.verbatim(
            text.substring(0, text.offsetByCodePoints(0, BRIEF)).toUpperCase(language.locale()));
  }

  private static int percent(Message shown, int most) {
    return most == 0 ? 0 : Math.min(100, 100 * Integer.parseInt(shown.toString()) / most);
  }
}
