package rushlight.admin;

import io.javalin.http.Context;
import java.util.Map;
import rushlight.lobby.ShareableLink;
import rushlight.text.Message;
import rushlight.web.Address;
import rushlight.web.Pages;

/** Shows the admin a link to pass on. Only its hash is stored, so it is never shown again. */
public record LinkPage(Address address, Pages pages) {
  void show(Context ctx, Message title, Message what, String path) {
    pages.show(
        ctx,
        "admin/link",
        Map.of("title", title, "what", what, "share", ShareableLink.of(address, ctx, path)));
  }
}
