package rushlight.library.read.found;

import java.util.List;
import java.util.Optional;
import rushlight.text.Message;

/** A Cairn character. */
public record Adventurer(
    String name,
    Gauge hp,
    Gauge str,
    Gauge dex,
    Gauge wil,
    int armour,
    int gold,
    boolean deprived,
    boolean panicked,
    int fatigue,
    List<Container> containers,
    List<Belonging> items,
    Story story,
    List<Message> warnings)
    implements Found {

  public record Gauge(int now, int most) {}

  /** The container with id 0 is the character's own inventory. */
  public record Container(int id, String name, int slots) {}

  /**
   * An item.
   *
   * @param container the id of what holds it
   * @param damage dice notation, or empty
   * @param shield whether its armour adds to other armour
   * @param qualities its other tags, such as bulky, petty and blast, in lower case
   */
  public record Belonging(
      String name,
      int container,
      String damage,
      int armour,
      boolean shield,
      Optional<Gauge> uses,
      Optional<Gauge> charges,
      List<String> qualities,
      String description) {}

  public record Story(
      String background,
      String description,
      String traits,
      String bonds,
      String omens,
      String scars,
      String notes) {}
}
