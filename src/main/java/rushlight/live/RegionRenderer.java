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

  private final Recent<Key, Shell> shells =
      new Recent<>(CACHED_CHARACTERS, shell -> shell.before.length() + shell.after.length());

  /** Packing a page costs more than all else, so those last asked for are kept ready to send. */
  private final Recent<Key, CompressedBody> pages =
      new Recent<>(CACHED_PAGE_BYTES, CompressedBody::size);

  /**
   * Whom HTML is for. No fingerprint can bring one campaign's to another, or a referee's to a
   * player.
   *
   * @param at the campaign's address
   * @param csrf the anti-forgery token, which only the outermost region is given
   */
  record Reader(String at, boolean referee, String csrf) {
    static Reader at(Seat seat, String csrf) {
      return new Reader(seat.path(), seat.isReferee(), csrf);
    }

    boolean isOfWholePage() {
      return !csrf.isEmpty();
    }

    Reader ofParts() {
      return isOfWholePage() ? new Reader(at, referee, "") : this;
    }
  }

  private record Key(Reader reader, long print) {}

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
  String html(Reader reader, Region region) {
    StringJoiner html = new StringJoiner("");
    write(html, reader, region);
    return html.toString();
  }

  void write(StringJoiner html, Reader reader, Region region) {
    write(html, reader, region, part -> write(html, reader.ofParts(), part));
  }

  /** Writes a region's own HTML, and leaves each of its parts to {@code writePart}. */
  void write(StringJoiner html, Reader reader, Region region, Consumer<Region> writePart) {
    Shell shell =
        shells.get(new Key(reader, region.outline().own()), () -> Shell.of(render(reader, region)));
    html.add(shell.before);
    region.parts().forEach(writePart);
    html.add(shell.after);
  }

  CompressedBody page(Reader reader, Region page) {
    return pages.get(
        new Key(reader, page.outline().whole()),
        () ->
            new CompressedBody(
                html(reader, page).getBytes(StandardCharsets.UTF_8), Deflater.BEST_SPEED));
  }

  /** A region that cannot be drawn says so in its own place, and the rest of the page stands. */
  private String render(Reader reader, Region region) {
    try {
      if (region.model() instanceof FailureView failure) {
        LOG.error("The region {} could not be built: {}", region.id(), failure.cause());
      }
      return render(reader, region.id(), region.template(), region.model());
    } catch (RuntimeException | StackOverflowError e) {
      if (reader.isOfWholePage()) {
        throw e;
      }
      LOG.error("The region {} could not be drawn", region.id(), e);
      return render(reader, region.id(), FailureView.TEMPLATE, new FailureView(e.toString()));
    }
  }

  private String render(Reader reader, String id, String template, Record model) {
    return templates.render(
        template,
        Map.of("at", reader.at, "id", id, "it", model, "parts", PARTS, Pages.CSRF, reader.csrf));
  }
}
