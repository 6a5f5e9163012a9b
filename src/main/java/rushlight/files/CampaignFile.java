package rushlight.files;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rushlight.campaign.Directory;
import rushlight.campaign.Role;
import rushlight.campaign.Seat;
import rushlight.game.Entry;
import rushlight.rules.Refusal;
import rushlight.rules.State;
import rushlight.rules.Viewer;

/** A whole campaign in a file. Its log and pictures are streamed, and so are not held here. */
record CampaignFile(String name, String ruleset, List<Place> seats, List<Thing> things) {
  private static final int MOST_THINGS = 10_000;

  private static final Pattern SEAT_HERE = Pattern.compile("\\b[0-9a-f]{16}\\b");
  private static final Pattern SEAT_IN_FILE = Pattern.compile("seat-\\d{4}");

  /** A seat, under an id that is the same on any server. */
  record Place(String id, String name, Role role) {
    Viewer viewer() {
      return new Seat(id, "", name, role).viewer();
    }
  }

  static CampaignFile of(Directory.Listing campaign, List<Seat> seats, State state) {
    return new CampaignFile(
        campaign.name(),
        campaign.ruleset(),
        IntStream.range(0, seats.size())
            .mapToObj(
                i -> new Place("seat-%04d".formatted(i), seats.get(i).name(), seats.get(i).role()))
            .toList(),
        Thing.inOrder(state, state.things().keySet())
            .map(id -> Thing.of(id, state.values(id)))
            .filter(thing -> !Thing.FIXTURES.contains(thing.id()) || !thing.values().isEmpty())
            .toList());
  }

  /** Checks the log and the pictures too. */
  static CampaignFile read(JsonFile file, Map<String, String> headings) {
    String name = headings.getOrDefault("name", "");
    Refusal.unless(!name.isBlank(), "That file gives its campaign no “name”.");
    List<Place> seats =
        file.all("seats", Place.class, new Budget(20_000, "That file has too many seats."));
    checkSeats(seats);
    List<Thing> things = new ArrayList<>();
    file.each(
        Format.THINGS,
        Thing.class,
        new Budget(10_000_000, "A campaign's sheets and notes can be 10 MB at most."),
        thing -> {
          Refusal.unless(things.size() < MOST_THINGS, "A campaign can hold 10,000 things at most.");
          things.add(thing);
        });
    Thing.check(things);
    eachMemoir(file, Memoir::check);
    Format.eachPicture(file, Thing.pictures(things), Darkroom::check);
    return new CampaignFile(name, headings.getOrDefault("ruleset", ""), seats, things);
  }

  /** No stretch of the log may be too large for a page. */
  static void eachMemoir(JsonFile file, Consumer<Memoir> take) {
    file.each(
        "log",
        Memoir.class,
        new Budget(1_000_000, 6_000, "The entries of that file's log are too long."),
        take);
  }

  /** {@code here} are the seats that this was made from. It closes the stream. */
  void write(
      OutputStream out,
      List<Seat> here,
      Stream<Entry> log,
      Function<String, Optional<byte[]>> pictures)
      throws IOException {
    UnaryOperator<String> reseat = renaming(SEAT_HERE, here.stream().map(Seat::id).toList(), ids());
    try (JsonGenerator json = Format.CAMPAIGN.begin(out, ruleset)) {
      json.writeStringField("name", name);
      Format.list(json, "seats", seats.stream(), UnaryOperator.identity());
      Format.list(json, Format.THINGS, things.stream(), reseat);
      Format.list(json, "log", log.map(Memoir::of), reseat);
      Format.pictures(json, things, pictures);
      json.writeEndObject();
    }
  }

  /** Gives a text the ids of the seats that have been made for the file's. */
  UnaryOperator<String> reseating(List<Seat> made) {
    return renaming(SEAT_IN_FILE, ids(), made.stream().map(Seat::id).toList());
  }

  State state() {
    Map<String, Map<String, Object>> stored = new HashMap<>();
    things.forEach(thing -> stored.put(thing.id(), thing.stored(stored.size() + 1)));
    return State.of(stored);
  }

  private List<String> ids() {
    return seats.stream().map(Place::id).toList();
  }

  private static UnaryOperator<String> renaming(Pattern id, List<String> from, List<String> to) {
    return text ->
        id.matcher(text)
            .replaceAll(
                it -> from.contains(it.group()) ? to.get(from.indexOf(it.group())) : it.group());
  }

  private static void checkSeats(List<Place> seats) {
    Refusal.unless(
        seats.stream().filter(seat -> seat.role == Role.REFEREE).count() == 1
            && seats.get(0).role == Role.REFEREE,
        "The first of the file's “seats”, and no other, must be the referee's.");
    Refusal.unless(
        seats.stream().map(Place::id).filter(SEAT_IN_FILE.asMatchPredicate()).distinct().count()
            == seats.size(),
        "Each seat needs an id of its own, such as seat-0001.");
  }
}
