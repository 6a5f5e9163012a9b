package rushlight.web;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.GZIPOutputStream;

/** A reply's body, compressed once to be sent many times. */
public final class CompressedBody {
  private final byte[] plain;
  private final byte[] gzipped;

  /** {@code level} is one of {@link java.util.zip.Deflater}'s. */
  public CompressedBody(byte[] plain, int level) {
    this.plain = plain;
    var packed = new ByteArrayOutputStream();
    try (var out = new Gzip(packed, level)) {
      out.write(plain);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    this.gzipped = packed.toByteArray();
  }

  public int size() {
    return plain.length + gzipped.length;
  }

  public void send(Context ctx) {
    ctx.disableCompression().header(Header.VARY, Header.ACCEPT_ENCODING);
    String accepted = ctx.header(Header.ACCEPT_ENCODING);
    if (accepted != null && accepted.contains("gzip") && gzipped.length < plain.length) {
      ctx.header(Header.CONTENT_ENCODING, "gzip").result(gzipped);
    } else {
      ctx.result(plain);
    }
  }

  private static final class Gzip extends GZIPOutputStream {
    Gzip(ByteArrayOutputStream into, int level) throws IOException {
      super(into);
      def.setLevel(level);
    }
  }
}
