package rushlight.play;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.Deflater;
import rushlight.campaign.Seat;
import rushlight.view.Region;
import rushlight.web.Packed;
import rushlight.web.Pages;
import rushlight.web.Templates;

/** Turns regions into HTML. Equal regions give equal HTML, so one cache serves pages and pushes. */
final class Renderer {

  private static final int CACHED_CHARACTERS = 2_000_000;
  private static final int CACHED_PAGE_BYTES = 2_000_000;

  /** Stands in a template's output for its parts. Escaping keeps it out of anyone's text. */
  private static final String PARTS = "<parts>";

  private final Templates templates;
  private final Map<String, String> tags = new ConcurrentHashMap<>();
  private final Recent<Key, Shell> shells =
      new Recent<>(CACHED_CHARACTERS, shell -> shell.before.length() + shell.after.length());

  /** Packing a page costs more than all else, so those last asked for are kept ready to send. */
  private final Recent<Key, Packed> pages = new Recent<>(CACHED_PAGE_BYTES, Packed::size);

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

    Reader ofParts() {
      return csrf.isEmpty() ? this : new Reader(at, referee, "");
    }
  }

  private record Key(Reader reader, long print) {}

  /** A region's own HTML, either side of its parts. */
  record Shell(String before, String after) {}

  Renderer(Templates templates) {
    this.templates = templates;
  }

  /** A region with all its parts. */
  String html(Reader reader, Region region) {
    StringJoiner html = new StringJoiner("");
    write(html, reader, region);
    return html.toString();
  }

  Packed page(Reader reader, Region page) {
    return pages.get(
        new Key(reader, page.outline().whole()),
        () -> new Packed(html(reader, page).getBytes(StandardCharsets.UTF_8), Deflater.BEST_SPEED));
  }

  void write(StringJoiner html, Reader reader, Region region) {
    Shell shell = shell(reader, region);
    html.add(shell.before);
    region.parts().forEach(part -> write(html, reader.ofParts(), part));
    html.add(shell.after);
  }

  Shell shell(Reader reader, Region region) {
    return shells.get(new Key(reader, region.outline().own()), () -> render(reader, region));
  }

  /** The name of a region's root element, which is the same for all of one template. */
  String tag(Reader reader, Region region) {
    return tags.computeIfAbsent(
        region.template(),
        template -> {
          String html = shell(reader, region).before;
          return html.substring(1, html.indexOf(' '));
        });
  }

  private Shell render(Reader reader, Region region) {
    String html =
        templates.render(
            region.template(),
            Map.of(
                "at",
                reader.at,
                "id",
                region.id(),
                "it",
                region.model(),
                "parts",
                PARTS,
                Pages.CSRF,
                reader.csrf));
    int parts = html.indexOf(PARTS);
    return parts < 0
        ? new Shell(html, "")
        : new Shell(html.substring(0, parts), html.substring(parts + PARTS.length()));
  }
}
