package rushlight.testing;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/**
 * A part of a page, used by the words on it. It is looked for afresh at each use, and each use
 * waits until it can be done. A label matches exactly or, failing that, by its start.
 */
public abstract class Area {
  private final List<List<String>> path;

  Area(List<List<String>> path) {
    this.path = path;
  }

  abstract Browser browser();

  /** The column, card, fighter, sheet, panel, row, field or form of this name. */
  public Area in(String name) {
    return narrow("named", name);
  }

  /** The last log entry or owed roll in here that has this text. */
  public Area line(String text) {
    return narrow("line", text);
  }

  /** Presses a button or a link, or unfolds a form. Pressing an unfolded form's name sends it. */
  public Area press(String label) {
    return click("button", label);
  }

  /** Opens the sheet of something whose name is on show. */
  public Area open(String thing) {
    press(thing);
    return browser().drawer().sees(thing);
  }

  /** Taps the line that holds this text. */
  public Area tap(String text) {
    click("line", text);
    return line(text);
  }

  /** Presses the die that shows this face. */
  public Area reroll(int face) {
    return click("die", String.valueOf(face));
  }

  /** Ticks or clears a checkbox, or picks a radio button. */
  public Area tick(String label) {
    return click("field", label);
  }

  /** Replaces what is in a field, and stays in it. */
  public Area fill(String label, String text) {
    return type(label, text, "");
  }

  /** Fills a field and presses Enter, as when a value is edited in place. */
  public Area enter(String label, String text) {
    return type(label, text, Keys.ENTER);
  }

  /** Picks the option whose text starts like this. */
  public Area pick(String label, String option) {
    return use(
        "field",
        label,
        Effort.FIELD,
        field -> browser().script("eyes.pick(...arguments)", field, option));
  }

  /** Waits until each text is on show. White space does not count. */
  public Area sees(String... texts) {
    for (String text : texts) {
      await("see “" + text + "”", () -> holds(text(), text));
    }
    return this;
  }

  /** Waits until a text is not on show. Wait for something else first, to be sure of the moment. */
  public Area seesNo(String text) {
    await("lose “" + text + "”", () -> !holds(text(), text));
    return this;
  }

  /** Waits until each text is here, even if it is folded away or on another of the phone's tabs. */
  public Area has(String... texts) {
    for (String text : texts) {
      await("have “" + text + "”", () -> holds(allText(), text));
    }
    return this;
  }

  /** Waits until the value with this label or abbreviation reads so, its maximum aside. */
  public Area shows(String label, Object value) {
    await("show " + label + " " + value, () -> value.toString().equals(value(label)));
    return this;
  }

  /** Waits until a button can be pressed. */
  public Area offers(String label) {
    await("offer “" + label + "”", () -> canPress(label));
    return this;
  }

  /** Whether the button is there now. This does not wait, and nor do the readings below. */
  public boolean canPress(String label) {
    return look("button", label) != null;
  }

  public String value(String label) {
    return (String) look("value", label);
  }

  /** What is on show, or nothing if the area is not there. */
  public String text() {
    return Objects.toString(look("text", false), "");
  }

  public String allText() {
    return Objects.toString(look("text", true), "");
  }

  /** Waits for a field, to read what is typed in it. */
  public WebElement field(String label) {
    return await("find “" + label + "”", () -> (WebElement) look("field", label));
  }

  Area narrow(String how, String what) {
    Browser browser = browser();
    return new Area(Stream.concat(path.stream(), Stream.of(List.of(how, what))).toList()) {
      @Override
      Browser browser() {
        return browser;
      }
    };
  }

  private Area type(String label, String text, CharSequence last) {
    String all = Keys.chord(Keys.CONTROL, "a");
    return use(
        "field",
        label,
        Effort.FIELD,
        field -> field.sendKeys(all, text.isEmpty() ? Keys.DELETE : text, last));
  }

  private Area click(String kind, String label) {
    return use(kind, label, Effort.CLICK, browser()::click);
  }

  private Area use(String kind, String label, Effort effort, Consumer<WebElement> action) {
    await(
        "use the " + kind + " “" + label + "”",
        () -> {
          var found = Optional.ofNullable((WebElement) look(kind, label));
          found.ifPresent(action);
          return found.isPresent();
        });
    browser().spend(effort);
    return this;
  }

  private <T> T await(String what, Supplier<T> done) {
    String where = path.stream().map(step -> " in " + step.get(1)).collect(joining());
    return browser().await(what + where, done, this::allText);
  }

  private Object look(String how, Object what) {
    return browser().script("return eyes." + how + "(...arguments)", path, what);
  }

  private static boolean holds(String text, String part) {
    return text.replace(" ", "").contains(part.replace(" ", ""));
  }
}
