package rushlight.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import rushlight.view.LogView;
import rushlight.view.Region;

/** The HTML that brings a browser from one page to another: only the regions that differ. */
final class Push {
  private final Renderer renderer;
  private final String at;
  private final StringBuilder html = new StringBuilder();

  Push(Renderer renderer, String at) {
    this.renderer = renderer;
    this.at = at;
  }

  /** With no earlier page, every region. */
  String between(@Nullable Region earlier, Region page) {
    if (earlier == null) {
      page.parts().forEach(part -> morph(part, Map.of()));
    } else {
      parts(byId(earlier), page);
    }
    return html.toString();
  }

  @SuppressWarnings("ReferenceEquality") // Most regions are the very same ones as before.
  private void compare(Region earlier, Region now) {
    if (earlier == now) {
      return;
    }
    Map<String, Region> known = byId(earlier);
    if (now.model() instanceof LogView) {
      log(known, now);
      return;
    }
    if (!earlier.model().equals(now.model()) || !ids(earlier).equals(ids(now))) {
      morph(now, known);
    }
    parts(known, now);
  }

  private void parts(Map<String, Region> known, Region now) {
    for (Region part : now.parts()) {
      Region earlier = known.get(part.id());
      if (earlier != null) {
        compare(earlier, part);
      }
    }
  }

  /** The browser keeps the entries that the server has let go of, so the log is only added to. */
  private void log(Map<String, Region> known, Region now) {
    List<Region> entries = now.parts();
    int fresh = entries.size();
    while (fresh > 0 && !known.containsKey(entries.get(fresh - 1).id())) {
      fresh--;
    }
    if (fresh == 0 && !entries.isEmpty()) {
      morph(now, Map.of());
      return;
    }
    entries.subList(0, fresh).stream()
        .filter(entry -> !Objects.equals(entry, known.get(entry.id())))
        .forEach(entry -> morph(entry, Map.of()));
    if (fresh < entries.size()) {
      html.append("<ol id=\"log-entries\" hx-swap-oob=\"beforeend\">");
      entries.subList(fresh, entries.size()).forEach(entry -> renderer.write(html, at, entry, ""));
      html.append("</ol>");
    }
  }

  /** A part that the browser already has goes as an empty tag, which tells it to keep its own. */
  private void morph(Region region, Map<String, Region> known) {
    Renderer.Shell shell = renderer.shell(at, region, "");
    int afterTag = shell.tag().length() + 1;
    html.append(shell.before(), 0, afterTag)
        .append(" hx-swap-oob=\"morph\"")
        .append(shell.before(), afterTag, shell.before().length());
    for (Region part : region.parts()) {
      if (known.containsKey(part.id())) {
        String tag = renderer.shell(at, part, "").tag();
        html.append("<" + tag + " id=\"" + part.id() + "\" data-keep></" + tag + ">");
      } else {
        renderer.write(html, at, part, "");
      }
    }
    html.append(shell.after());
  }

  private static Map<String, Region> byId(Region region) {
    Map<String, Region> parts = new HashMap<>();
    region.parts().forEach(part -> parts.put(part.id(), part));
    return parts;
  }

  private static List<String> ids(Region region) {
    return region.parts().stream().map(Region::id).toList();
  }
}
