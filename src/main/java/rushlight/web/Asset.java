package rushlight.web;

import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;

/** One static file, under a name that changes with its content. */
final class Asset {
  private final String url;
  private final String contentType;
  private final byte[] plain;
  private final byte[] gzipped;

  Asset(String name, byte[] content) {
    int dot = name.lastIndexOf('.');
    String extension = dot < 0 ? "txt" : name.substring(dot + 1);
    String stem = dot < 0 ? name : name.substring(0, dot);
    url = "/static/" + stem + "." + Tokens.hash(content).substring(0, 10) + "." + extension;
    String type =
        Objects.requireNonNullElse(ContentType.mimeTypeByExtension(extension), ContentType.PLAIN);
    contentType = type.startsWith("text/") ? type + "; charset=utf-8" : type;
    plain = content;
    gzipped = gzip(content);
  }

  String url() {
    return url;
  }

  void send(Context ctx) {
    ctx.disableCompression()
        .contentType(contentType)
        .header(Header.CACHE_CONTROL, "public, max-age=31536000, immutable")
        .header(Header.VARY, Header.ACCEPT_ENCODING);
    String accepted = ctx.header(Header.ACCEPT_ENCODING);
    if (accepted != null && accepted.contains("gzip") && gzipped.length < plain.length) {
      ctx.header(Header.CONTENT_ENCODING, "gzip").result(gzipped);
    } else {
      ctx.result(plain);
    }
  }

  private static byte[] gzip(byte[] content) {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return packed.toByteArray();
  }
}
