package rushlight.files;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.engine.api.Refusal;
import rushlight.engine.state.Entity;
import rushlight.engine.state.State;
import rushlight.engine.text.PlainText;
import rushlight.text.Message;
import rushlight.text.MessageArgument;

/** A creature, an item or the like, as a file holds it. Its place in the list is its order. */
record ExportedThing(String id, String kind, Map<String, Object> values)
    implements MessageArgument {
  private static final int MOST_NESTING = 16;
  private static final int LONGEST_NAME = 1000;
  private static final int LONGEST_TEXT = 200_000;
  private static final int MOST_MEMBERS = 5000;
  private static final Pattern ID = Pattern.compile("\\w{1,32}");
  private static final Pattern KEY = Pattern.compile("[^\\p{C}]{1,100}");

  /** The things that every game has one of, each under the name of its kind. */
  static final Set<String> SINGLETONS = State.of(Map.of()).things().keySet();

  ExportedThing {
    Map<String, Object> cleaned = new TreeMap<>();
    values.forEach((key, value) -> cleaned.put(key, cleaned(key, value)));
    values = cleaned;
  }

  private static Object cleaned(String key, Object value) {
    if (value instanceof String text) {
      return key.equals(Entity.NAME.key())
          ? PlainText.clean(text)
          : PlainText.withoutControls(text);
    }
    return value instanceof List<?> list
        ? list.stream().map(it -> cleaned(key, it)).toList()
        : value;
  }

  static ExportedThing of(String id, Map<String, Object> stored) {
    Map<String, Object> values = new TreeMap<>(stored);
    values.remove(State.ORDER);
    return new ExportedThing(id, String.valueOf(values.remove(State.KIND)), values);
  }

  /** Oldest first. */
  static Stream<String> inOrder(State state, Collection<String> ids) {
    Comparator<String> byOrder =
        Comparator.comparingInt(id -> (Integer) state.values(id).getOrDefault(State.ORDER, 0));
    return ids.stream().sorted(byOrder.thenComparing(String::compareTo));
  }

  static Set<String> pictures(List<ExportedThing> things) {
    return PictureStore.usedBy(things.stream().map(ExportedThing::values).toList());
  }

  /** Refuses things that are misshapen, share an id, or are held by nothing or by themselves. */
  static void check(List<ExportedThing> things) {
    Map<String, ExportedThing> byId = new HashMap<>();
    for (ExportedThing thing : things) {
      thing.checkShape();
      Refusal.unless(byId.put(thing.id, thing) == null, "Two things have the id {}.", thing.id);
    }
    things.forEach(thing -> thing.checkHolders(byId));
  }

  String holder() {
    return values.getOrDefault(Entity.HOLDER.key(), "").toString();
  }

  Map<String, Object> stored(int order) {
    Map<String, Object> stored = new HashMap<>(values);
    stored.put(State.KIND, kind);
    if (!SINGLETONS.contains(id)) {
      stored.put(State.ORDER, order);
    }
    return stored;
  }

  @Override
  public Message asMessage() {
    return Message.of(
        "“{}”", JsonFile.clipped(values.getOrDefault(Entity.NAME.key(), id).toString()));
  }

  private void checkShape() {
    Refusal.unless(ID.matcher(id).matches(), "{} needs an id of 1 to 32 letters and digits.", this);
    boolean singleton = SINGLETONS.contains(id) || SINGLETONS.contains(kind);
    Refusal.unless(
        KEY.matcher(kind).matches() && (!singleton || (id.equals(kind) && holder().isEmpty())),
        "{} cannot be of that kind.",
        this);
    Refusal.unless(
        values.getOrDefault(Entity.NAME.key(), "") instanceof String name
            && name.length() <= LONGEST_NAME,
        "{} needs a name that is text, of up to {} characters.",
        this,
        LONGEST_NAME);
    Refusal.unless(
        values.getOrDefault(Entity.HOLDER.key(), "") instanceof String,
        "{} needs an id for its holder.",
        this);
    values.forEach(this::checkValue);
  }

  private void checkValue(String key, Object value) {
    Refusal.unless(
        KEY.matcher(key).matches() && !key.equals(State.KIND) && !key.equals(State.ORDER),
        "{} cannot have a value called “{}”.",
        this,
        JsonFile.clipped(key));
    Refusal.unless(
        value instanceof List<?> list
            ? list.size() <= MOST_MEMBERS && list.stream().allMatch(ExportedThing::isPlain)
            : isPlain(value),
        "{}: “{}” must be a whole number, true or false, text of up to {} characters, or a list of up to {} of those.",
        this,
        key,
        LONGEST_TEXT,
        MOST_MEMBERS);
  }

  private static boolean isPlain(Object value) {
    return value instanceof Integer
        || value instanceof Boolean
        || (value instanceof String text && text.length() <= LONGEST_TEXT);
  }

  private void checkHolders(Map<String, ExportedThing> byId) {
    String holder = holder();
    for (int depth = 0; !holder.isEmpty() && !SINGLETONS.contains(holder); depth++) {
      ExportedThing outer = byId.get(holder);
      if (outer == null) {
        throw new Refusal("{} is held by something that is not in the file.", this);
      }
      Refusal.unless(
          depth < MOST_NESTING,
          "{} is inside itself, or inside more than {} other things.",
          this,
          MOST_NESTING);
      holder = outer.holder();
    }
  }
}
