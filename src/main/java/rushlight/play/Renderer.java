package rushlight.play;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.zip.Deflater;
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
  private final Cache<Key, Shell> shells =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_CHARACTERS)
          .<Key, Shell>weigher((key, shell) -> shell.before.length() + shell.after.length())
          .expireAfterAccess(Duration.ofMinutes(5))
          .executor(Runnable::run)
          .build();

  private record Key(String at, String id, String template, Record model, String csrf) {}

  /** A region's own HTML, either side of its parts. */
  record Shell(String before, String after) {
    String tag() {
      return before.substring(1, before.indexOf(' '));
    }
  }

  /**
   * The pages that were last asked for, ready to send, since packing one costs more than all else.
   */
  private final Cache<Asked, Sent> pages =
      Caffeine.newBuilder()
          .maximumWeight(CACHED_PAGE_BYTES)
          .<Asked, Sent>weigher((asked, sent) -> sent.body.size())
          .expireAfterAccess(Duration.ofMinutes(1))
          .executor(Runnable::run)
          .build();

  private record Asked(String at, Record frame, String csrf) {}

  private record Sent(Region page, Packed body) {}

  Renderer(Templates templates) {
    this.templates = templates;
  }

  /** A region with all its parts. Only the outermost is given the anti-forgery token. */
  String html(String at, Region region, String csrf) {
    StringBuilder html = new StringBuilder();
    write(html, at, region, csrf);
    return html.toString();
  }

  Packed page(String at, Region page, String csrf) {
    Asked asked = new Asked(at, page.model(), csrf);
    Sent sent = pages.getIfPresent(asked);
    if (sent == null || !sent.page.equals(page)) {
      byte[] html = html(at, page, csrf).getBytes(StandardCharsets.UTF_8);
      sent = new Sent(page, new Packed(html, Deflater.BEST_SPEED));
      pages.put(asked, sent);
    }
    return sent.body;
  }

  void write(StringBuilder html, String at, Region region, String csrf) {
    Shell shell = shell(at, region, csrf);
    html.append(shell.before);
    region.parts().forEach(part -> write(html, at, part, ""));
    html.append(shell.after);
  }

  Shell shell(String at, Region region, String csrf) {
    return shells.get(
        new Key(at, region.id(), region.template(), region.model(), csrf),
        key -> render(key, region.view()));
  }

  private Shell render(Key key, Record view) {
    String html =
        templates.render(
            key.template,
            Map.of("at", key.at, "id", key.id, "it", view, "parts", PARTS, Pages.CSRF, key.csrf));
    int parts = html.indexOf(PARTS);
    return parts < 0
        ? new Shell(html, "")
        : new Shell(html.substring(0, parts), html.substring(parts + PARTS.length()));
  }
}
