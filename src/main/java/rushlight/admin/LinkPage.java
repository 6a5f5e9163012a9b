package rushlight.admin;

import io.javalin.http.Context;
import java.util.Map;
import rushlight.lobby.ShareableLink;
import rushlight.web.Address;
import rushlight.web.Pages;

/** Shows the admin a link to pass on. Only its hash is stored, so this is the one sight of it. */
public record LinkPage(Address address, Pages pages) {
  void show(Context ctx, String title, String what, String path) {
    pages.show(
        ctx,
        "admin/link",
        Map.of("title", title, "what", what, "share", ShareableLink.of(address, ctx, path)));
  }
}
