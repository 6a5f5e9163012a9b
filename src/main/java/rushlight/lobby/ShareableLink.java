package rushlight.lobby;

import io.javalin.http.Context;
import rushlight.web.Address;
import rushlight.web.QrCode;

/** A link ready to be copied or scanned, and whether other devices can open it. */
public record ShareableLink(String url, QrCode qr, Address.Reach reach) {
  public static ShareableLink of(Address address, Context ctx, String path) {
    String url = address.link(ctx, path);
    return new ShareableLink(url, QrCode.of(url), address.reach(ctx));
  }
}
