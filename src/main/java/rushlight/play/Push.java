package rushlight.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
      page.parts().forEach(this::morph);
    } else {
      parts(earlier, page);
    }
    return html.toString();
  }

  private void compare(Region earlier, Region now) {
    if (now.model() instanceof LogView) {
      log(earlier, now);
    } else if (earlier.model().equals(now.model()) && ids(earlier).equals(ids(now))) {
      parts(earlier, now);
    } else {
      morph(now);
    }
  }

  private void parts(Region earlier, Region now) {
    for (int i = 0; i < now.parts().size(); i++) {
      compare(earlier.parts().get(i), now.parts().get(i));
    }
  }

  /** The browser keeps the entries that the server has let go of, so the log is only added to. */
  private void log(Region earlier, Region now) {
    Map<String, Region> known = new HashMap<>();
    earlier.parts().forEach(entry -> known.put(entry.id(), entry));
    List<Region> entries = now.parts();
    int fresh = entries.size();
    while (fresh > 0 && !known.containsKey(entries.get(fresh - 1).id())) {
      fresh--;
    }
    if (fresh == 0 && !entries.isEmpty()) {
      morph(now);
      return;
    }
    entries.subList(0, fresh).stream()
        .filter(it -> !it.equals(known.get(it.id())))
        .forEach(this::morph);
    if (fresh < entries.size()) {
      html.append("<ol id=\"log-entries\" hx-swap-oob=\"beforeend\">");
      entries.subList(fresh, entries.size()).forEach(entry -> renderer.write(html, at, entry, ""));
      html.append("</ol>");
    }
  }

  private void morph(Region region) {
    int start = html.length();
    renderer.write(html, at, region, "");
    html.insert(html.indexOf(" ", start), " hx-swap-oob=\"morph\"");
  }

  private static List<String> ids(Region region) {
    return region.parts().stream().map(Region::id).toList();
  }
}
