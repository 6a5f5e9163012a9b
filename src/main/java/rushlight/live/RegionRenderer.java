package rushlight.live;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rushlight.lobby.Seat;
import rushlight.text.Language;
import rushlight.view.FailureView;
import rushlight.view.cache.Region;
import rushlight.web.CompressedBody;
import rushlight.web.Pages;
import rushlight.web.Templates;

/** Turns regions into HTML. Equal regions give equal HTML, so one cache serves pages and pushes. */
final class RegionRenderer {
  private static final Logger LOG = LoggerFactory.getLogger(RegionRenderer.class);

  private static final int CACHED_CHARACTERS = 2_000_000;
  private static final int CACHED_PAGE_BYTES = 2_000_000;

  /** Stands in a template's output for its parts. Escaping keeps it out of anyone's text. */
  private static final String PARTS = "<parts>";

  private final Templates templates;

  private final LruCache<Key, Shell> shells =
      new LruCache<>(CACHED_CHARACTERS, shell -> shell.before.length() + shell.after.length());

  /** Compressing a page costs more than building it, so the latest are kept ready to send. */
  private final LruCache<Key, CompressedBody> pages =
      new LruCache<>(CACHED_PAGE_BYTES, CompressedBody::size);

  /**
   * Whom HTML is for. It is part of the cache key, so that a fingerprint collision cannot show one
   * campaign's HTML to another, or a referee's to a player.
   *
   * @param at the campaign's address
   * @param csrf the anti-forgery token, which only the outermost region is given
   */
  record Recipient(String at, boolean referee, String csrf) {
    static Recipient at(Seat seat, String csrf) {
      return new Recipient(seat.path(), seat.isReferee(), csrf);
    }

    boolean isOfWholePage() {
      return !csrf.isEmpty();
    }

    Recipient ofParts() {
      return isOfWholePage() ? new Recipient(at, referee, "") : this;
    }
  }

  private record Key(Recipient recipient, long fingerprint) {}

  /** A region's own HTML, either side of its parts. */
  private record Shell(String before, String after) {
    static Shell of(String html) {
      String[] halves = html.split(PARTS, 2);
      return new Shell(halves[0], halves.length > 1 ? halves[1] : "");
    }
  }

  RegionRenderer(Templates templates) {
    this.templates = templates;
  }

  Language language() {
    return templates.language();
  }

  /** A region with all its parts. */
  String html(Recipient recipient, Region region) {
    StringJoiner html = new StringJoiner("");
    write(html, recipient, region);
    return html.toString();
  }

  void write(StringJoiner html, Recipient recipient, Region region) {
    write(html, recipient, region, part -> write(html, recipient.ofParts(), part));
  }

  /** Writes a region's own HTML, and leaves each of its parts to {@code writePart}. */
  void write(StringJoiner html, Recipient recipient, Region region, Consumer<Region> writePart) {
    Shell shell =
        shells.get(
            new Key(recipient, region.outline().own()), () -> Shell.of(render(recipient, region)));
    html.add(shell.before);
    region.parts().forEach(writePart);
    html.add(shell.after);
  }

  CompressedBody page(Recipient recipient, Region page) {
    return pages.get(
        new Key(recipient, page.outline().whole()),
        () ->
            new CompressedBody(
                html(recipient, page).getBytes(StandardCharsets.UTF_8), Deflater.BEST_SPEED));
  }

  /** A region that cannot be drawn says so in its own place, and the rest of the page stands. */
  private String render(Recipient recipient, Region region) {
    try {
      if (region.model() instanceof FailureView failure) {
        LOG.error("The region {} could not be built: {}", region.id(), failure.cause());
      }
      return render(recipient, region.id(), region.template(), region.model());
    } catch (RuntimeException | StackOverflowError e) {
      if (recipient.isOfWholePage()) {
        throw e;
      }
      LOG.error("The region {} could not be drawn", region.id(), e);
      return render(recipient, region.id(), FailureView.TEMPLATE, new FailureView(e.toString()));
    }
  }

  private String render(Recipient recipient, String id, String template, Record model) {
    return templates.render(
        template,
        Map.of(
            "at", recipient.at, "id", id, "it", model, "parts", PARTS, Pages.CSRF, recipient.csrf));
  }
}
