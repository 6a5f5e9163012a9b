package rushlight.limits;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.regex.Pattern;

/** Whom a limit counts as one client. */
public final class Networks {
  private static final Pattern IPV6 = Pattern.compile("\\[?([0-9a-fA-F]*:[0-9a-fA-F:.]*)(%.*)?]?");
  private static final int PREFIX_BYTES = 8;

  private Networks() {}

  /** An IPv4 address, or the /64 of an IPv6 one, since any household can use all of that. */
  public static String of(String ip) {
    var literal = IPV6.matcher(ip);
    if (!literal.matches()) {
      return ip;
    }
    try {
      // In brackets it can only be parsed, and never looked up.
      byte[] address = InetAddress.getByName("[" + literal.group(1) + "]").getAddress();
      return HexFormat.of().formatHex(address, 0, Math.min(address.length, PREFIX_BYTES));
    } catch (UnknownHostException malformed) {
      return ip;
    }
  }
}
