package rushlight.campaign;

import io.javalin.http.Context;
import rushlight.web.Address;
import rushlight.web.QrCode;

/** A link ready to be copied or scanned, and whether other devices can open it. */
public record Share(String url, QrCode qr, Address.Reach reach) {
  public static Share of(Address address, Context ctx, String path) {
    String url = address.link(ctx, path);
    return new Share(url, QrCode.of(url), address.reach(ctx));
  }
}
