package rushlight.web;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import rushlight.engine.text.PlainText;

/** A reply that the browser saves as a file. */
public record Download(String file, String type) {
  /** Named after users' text, of which only the words are kept. */
  public static Download titled(String title, String extension, String type) {
    String plain = PlainText.fileName(title);
    return new Download((plain.isEmpty() ? "export" : plain) + extension, type);
  }

  public static Download json(String title) {
    return titled(title, ".json", "application/json; charset=utf-8");
  }

  /** Sets the headers. The caller sends the body. */
  public Context begin(Context ctx) {
    return ctx.contentType(type)
        .header(
            Header.CONTENT_DISPOSITION,
            "attachment; filename*=UTF-8''" + URLEncoder.encode(file, StandardCharsets.UTF_8));
  }
}
