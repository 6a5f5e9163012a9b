package rushlight.guards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;
import org.junit.jupiter.api.Test;
import rushlight.storage.Contents;
import rushlight.testing.Background;
import rushlight.testing.Reply;
import rushlight.testing.SeatedTable;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

/** Finds every plain form, and sends each as a double tap and then a reload would. */
class FormWalkTest extends SeatedTable {
  private static final String FORMS = "form[method=post]";

  /** Forms that would take the way to others with them go last, in this order. */
  private static final List<Pattern> ENDINGS =
      Stream.of("remove", "delete", "account/", "sign-out").map(Pattern::compile).toList();

  private final List<String> done = new ArrayList<>();

  private record Found(String page, String action) {
    long rank() {
      return ENDINGS.stream()
          .filter(it -> it.matcher(action).find())
          .mapToLong(ENDINGS::indexOf)
          .max()
          .orElse(-1);
    }
  }

  @Test
  void everyFormInTheTemplatesCarriesThePagesKey() throws IOException {
    List<Element> forms = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("templates"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        forms.addAll(Jsoup.parse(Files.readString(file, UTF_8)).select(FORMS));
      }
    }
    assertThat(forms)
        .hasSizeGreaterThan(30)
        .allSatisfy(form -> assertThat(form.outerHtml()).containsPattern("form :: (csrf|checks)}"));
  }

  @Test
  void everyFormThatAnAdminCanReachActsOnce() throws IOException {
    server.account("Rival");
    referee.post("/admin/invitations", "name", "Edda");
    List<Found> forms =
        pages()
            .flatMap(page -> formsOn(referee, page).map(it -> new Found(page, action(page, it))))
            .distinct()
            .sorted(Comparator.comparingLong(Found::rank))
            .toList();

    for (Found form : forms) {
      repeat(referee, form);
    }

    assertThat(done)
        .hasSizeGreaterThan(15)
        .contains("/", "/admin/invitations", campaign + "/seats", campaign + "/invite");
  }

  @Test
  void everyFormThatLetsSomeoneInActsOnceAndLeavesThemIn() throws IOException {
    server.account("Rival");
    String reset = referee.get("/admin").html().expectFirst("form[action$=/reset]").attr("action");
    List<String> ways =
        List.of(
            referee.get(campaign + "/invite").sharedPath(),
            referee.post(campaign + "/seats", "newcomer", "Bryn", "role", "PLAYER").sharedPath(),
            referee.post("/admin/invitations", "name", "Edda").sharedPath(),
            referee.post(reset).sharedPath());

    for (String way : ways) {
      Visitor newcomer = server.visitor();
      repeat(newcomer, new Found(way, way));
      assertThat(newcomer.get("/").status()).as(way).isEqualTo(200);
    }

    assertThat(done).isEqualTo(ways);
  }

  /** Every page that the server has at an address with no id in it but the campaign's. */
  private Stream<String> pages() {
    return server.app().server().unsafe.internalRouter.allHttpHandlers().stream()
        .map(it -> it.endpoint)
        .filter(it -> it.method.name().equals("GET"))
        .map(it -> it.path.replace("{campaign}", campaignId()))
        .filter(path -> path.matches("[\\w/-]+"));
  }

  private void repeat(Visitor browser, Found found) throws IOException {
    var form =
        formsOn(browser, found.page)
            .filter(it -> action(found.page, it).equals(found.action))
            .findFirst();
    if (form.isEmpty()) {
      return;
    }
    String[] fields = filledIn(form.get());
    Visitor unaware = browser.twin();
    List<Reply> taps =
        Stream.of(browser.twin(), browser)
            .map(tap -> Background.get(() -> tap.send(tap.form(found.action, fields))))
            .toList()
            .stream()
            .map(CompletableFuture::join)
            .toList();
    List<String> stored = stored();
    Reply reload = browser.send(browser.form(found.action, fields));
    Reply withTheOldCookie = unaware.send(unaware.form(found.action, fields));

    if (taps.stream().anyMatch(it -> it.status() < 400)) {
      assertThat(Stream.of(taps.get(1), reload, withTheOldCookie).map(FormWalkTest::seen))
          .as(found.action)
          .containsOnly(seen(taps.get(0)));
      done.add(found.action);
    }
    assertThat(stored()).as(found.action).isEqualTo(stored);
  }

  private String[] filledIn(FormElement form) {
    form.select("input[type=password]").val(Server.PASSWORD);
    for (Element blank : form.select("input:not([type]), input[type=text]")) {
      blank.val(blank.val().isEmpty() ? "Newcomer " + done.size() : blank.val());
    }
    form.select("input[type=checkbox], input[type=radio]").stream()
        .limit(1)
        .forEach(it -> it.attr("checked", true));
    return form.formData().stream()
        .flatMap(field -> Stream.of(field.key(), field.value()))
        .toArray(String[]::new);
  }

  private List<String> stored() throws IOException {
    return Contents.of(server.app().database().backups().make().file());
  }

  private static Stream<FormElement> formsOn(Visitor browser, String page) {
    return browser.get(page).html().select(FORMS).forms().stream();
  }

  private static String action(String page, Element form) {
    return form.hasAttr("action") ? form.attr("action") : page;
  }

  private static List<Object> seen(Reply reply) {
    return List.of(
        reply.status(), reply.header("Location"), reply.header("Set-Cookie"), reply.body());
  }
}
