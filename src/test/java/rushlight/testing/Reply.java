package rushlight.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpResponse;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** What the server answered. */
public record Reply(HttpResponse<String> response) {
  public int status() {
    return response.statusCode();
  }

  public String body() {
    return response.body();
  }

  public Document html() {
    return Jsoup.parse(body());
  }

  /** A header's value, or the empty string. */
  public String header(String name) {
    return response.headers().firstValue(name).orElse("");
  }

  /** Where this redirects. Fails if it does not. */
  public String location() {
    assertThat(status()).as(body()).isEqualTo(303);
    return header("Location");
  }

  public String problem() {
    return header("Content-Type").startsWith("text/plain")
        ? body()
        : html().select(".problem").text();
  }

  /** The link that the page offers to copy. */
  public String sharedLink() {
    return html().expectFirst(".copy input").val();
  }

  public String sharedPath() {
    return URI.create(sharedLink()).getPath();
  }
}
