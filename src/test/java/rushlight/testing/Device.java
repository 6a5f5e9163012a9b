package rushlight.testing;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** A kind of screen. Chromium is slow to start, so each kind keeps its processes between tests. */
public enum Device {
  LAPTOP(1366, 768, false),
  PHONE(390, 844, true);

  private static final Deque<ChromeDriver> STARTED = new ConcurrentLinkedDeque<>();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Device::quitAll));
  }

  final int width;
  private final Map<String, Object> metrics;
  private final Deque<ChromeDriver> idle = new ConcurrentLinkedDeque<>();

  Device(int width, int height, boolean touch) {
    this.width = width;
    metrics =
        Map.of("width", width, "height", height, "pixelRatio", 1, "touch", touch, "mobile", touch);
  }

  ChromeDriver borrow() {
    return Optional.ofNullable(idle.poll()).orElseGet(this::start);
  }

  void giveBack(ChromeDriver driver) {
    idle.push(driver);
  }

  private ChromeDriver start() {
    var service = new ChromeDriverService.Builder();
    onPath("chromedriver").ifPresent(service::usingDriverExecutable);
    var driver = new ChromeDriver(service.build(), options());
    STARTED.add(driver);
    driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", eyes()));
    return driver;
  }

  /** Debian starts the headless shell from a script, and the driver ends only that script. */
  private static void quitAll() {
    List<ProcessHandle> ours = ProcessHandle.current().descendants().toList();
    try {
      STARTED.forEach(ChromeDriver::quit);
    } finally {
      ours.forEach(ProcessHandle::destroy);
    }
  }

  private ChromeOptions options() {
    var options = new ChromeOptions();
    onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
        .ifPresent(options::setBinary);
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-features=BackForwardCache,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
        "--force-prefers-reduced-motion",
        // Every page must work with no internet, so no name resolves.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setExperimentalOption("mobileEmulation", Map.of("deviceMetrics", metrics));
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    return options;
  }

  private static Optional<File> onPath(String... names) {
    List<String> folders = List.of(System.getenv("PATH").split(File.pathSeparator));
    return Stream.of(names)
        .flatMap(name -> folders.stream().map(folder -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst();
  }

  private static String eyes() {
    try (var script = Device.class.getResourceAsStream("/browser/eyes.js")) {
      return new String(script.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
