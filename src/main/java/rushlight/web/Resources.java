package rushlight.web;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The files that were built into the program, whether it runs from a jar or a folder. */
public final class Resources {
  private Resources() {}

  static byte[] read(String name) {
    try (var in = Resources.class.getResourceAsStream("/" + name)) {
      if (in == null) {
        throw new IllegalArgumentException("The build holds no " + name);
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Every file under a folder such as "static/", by its name within it. */
  public static SortedMap<String, byte[]> under(String folder) {
    var files = new TreeMap<String, byte[]>();
    try {
      for (String name : names()) {
        if (name.startsWith(folder)) {
          files.put(name.substring(folder.length()), read(name));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  private static List<String> names() throws IOException {
    var location = Resources.class.getProtectionDomain().getCodeSource().getLocation();
    var root = Path.of(URI.create(location.toString()));
    if (Files.isDirectory(root)) {
      try (var paths = Files.walk(root)) {
        return paths
            .filter(Files::isRegularFile)
            .map(path -> root.relativize(path).toString().replace(File.separatorChar, '/'))
            .toList();
      }
    }
    try (var jar = new ZipFile(root.toFile())) {
      return jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList();
    }
  }
}
