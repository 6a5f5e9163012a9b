package rushlight.mechanics.journal;

import java.util.Comparator;
import java.util.List;
import rushlight.engine.state.Field;
import rushlight.engine.state.Kind;
import rushlight.engine.state.Scene;
import rushlight.text.Dates;
import rushlight.text.Message;

/** One sitting in the real world. Its text is the table's summary of it. */
public final class Night extends Writing {
  public static final Kind<Night> KIND = new Kind<>("night", Night::new);

  /** The number of its first entry in the log. It runs up to the next night's. */
  public static final Field<Integer> FIRST =
      Field.number("first", "First entry", 0, Integer.MAX_VALUE).secret();

  /** About when it was last played, in minutes since 1970. */
  public static final Field<Integer> LATEST =
      Field.number("latest", "Last played", 0, Integer.MAX_VALUE);

  public static final Field<String> DATE = Field.line("date", "Date");

  private Night(Scene scene, String id) {
    super(scene, id);
  }

  /** Oldest first. */
  public static List<Night> all(Scene scene) {
    return scene.all(KIND).stream()
        .sorted(Comparator.comparing(night -> night.get(FIRST)))
        .toList();
  }

  public Message date() {
    return Dates.fromEnglish(get(DATE));
  }

  @Override
  public Message title() {
    return get(NAME).isEmpty() ? date() : super.title();
  }

  /** The title that the table has given it or, until then, its date. */
  @Override
  public String name() {
    return get(NAME).isEmpty() ? get(DATE) : get(NAME);
  }
}
