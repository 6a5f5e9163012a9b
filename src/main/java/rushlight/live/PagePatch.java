package rushlight.live;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import rushlight.engine.state.Viewer;
import rushlight.lobby.Seat;
import rushlight.view.cache.Outline;
import rushlight.view.cache.Region;
import rushlight.view.log.LogLines;

/** The HTML that brings a browser from one page to another: only the regions that differ. */
final class PagePatch {
  private final RegionRenderer renderer;
  private final RegionRenderer.Recipient recipient;
  private final Viewer by;
  private final StringJoiner html = new StringJoiner("");

  /** What a browser has been sent. */
  record Sent(Outline page, LogLines log) {}

  PagePatch(RegionRenderer renderer, Seat seat) {
    this.renderer = renderer;
    this.recipient = RegionRenderer.Recipient.at(seat, "");
    this.by = seat.viewer();
  }

  /** With no earlier page, every region. */
  String between(@Nullable Sent earlier, Region page, LogLines log) {
    if (earlier == null) {
      page.parts().forEach(part -> morph(part, Set.of()));
    } else if (earlier.page.whole() != page.outline().whole()) {
      parts(earlier.page, page);
      log.since(earlier.log, by)
          .ifPresentOrElse(this::updateLog, () -> morph(log.seenBy(by), Set.of()));
    }
    return html.toString();
  }

  private void compare(Outline earlier, Region now) {
    Outline outline = now.outline();
    if (earlier.whole() == outline.whole() || now.id().equals(LogLines.ID)) {
      return;
    }
    if (earlier.own() != outline.own() || !outline.hasSamePartsAs(earlier)) {
      morph(now, byId(earlier).keySet());
    }
    parts(earlier, now);
  }

  private void parts(Outline earlier, Region now) {
    Map<String, Outline> known = byId(earlier);
    for (Region part : now.parts()) {
      Outline before = known.get(part.id());
      if (before != null) {
        compare(before, part);
      }
    }
  }

  /** The browser keeps entries that the server no longer holds, so its log is never replaced. */
  private void updateLog(LogLines.Changes changes) {
    changes.changed().forEach(entry -> morph(entry, Set.of()));
    if (!changes.added().isEmpty()) {
      html.add("<ol id=\"log-entries\" hx-swap-oob=\"beforeend\">");
      changes.added().forEach(entry -> renderer.write(html, recipient, entry));
      html.add("</ol>");
    }
  }

  private void morph(Region region, Set<String> known) {
    html.add("<div hx-swap-oob=\"morph:#" + region.id() + "\">");
    renderer.write(html, recipient, region, part -> writePart(part, known));
    html.add("</div>");
  }

  /** A part that the browser already has goes as a placeholder, which morph.js leaves as it is. */
  private void writePart(Region part, Set<String> known) {
    if (known.contains(part.id())) {
      html.add("<template data-same=\"" + part.id() + "\"></template>");
    } else {
      renderer.write(html, recipient, part);
    }
  }

  private static Map<String, Outline> byId(Outline region) {
    Map<String, Outline> parts = new HashMap<>();
    region.parts().forEach(part -> parts.put(part.id(), part));
    return parts;
  }
}
