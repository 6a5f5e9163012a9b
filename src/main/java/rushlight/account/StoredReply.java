package rushlight.account;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A reply as it was first sent, with its cookies. */
@SuppressWarnings("ArrayRecordComponent") // Replies are never compared.
record StoredReply(int status, Map<String, List<String>> headers, byte[] body) {
  static StoredReply of(Context ctx) throws IOException {
    InputStream result = ctx.resultInputStream();
    byte[] body = result == null ? new byte[0] : result.readAllBytes();
    ctx.result(body);
    Map<String, List<String>> headers = new TreeMap<>();
    for (String name : ctx.res().getHeaderNames()) {
      headers.put(name, List.copyOf(ctx.res().getHeaders(name)));
    }
    headers.remove(Header.DATE);
    return new StoredReply(ctx.statusCode(), headers, body);
  }

  void send(Context ctx) {
    headers.forEach(
        (name, values) -> {
          ctx.res().setHeader(name, values.get(0));
          values.stream().skip(1).forEach(value -> ctx.res().addHeader(name, value));
        });
    ctx.status(status).result(body);
  }

  boolean setsCookieTo(String token) {
    return headers.getOrDefault(Header.SET_COOKIE, List.of()).stream()
        .anyMatch(cookie -> cookie.contains("=" + token + ";"));
  }
}
