package rushlight.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rushlight.storage.DataFolder;

/**
 * A socket file in the data folder, through which the command line asks a running server for what
 * needs its database. Only the folder's owner can use it, so it asks for no password.
 */
public final class AdminSocket implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(AdminSocket.class);
  private static final String NAME = "rushlight.sock";
  private static final String DONE = "+";
  private static final String REFUSED = "-";
  private static final int LONGEST_MESSAGE = 8192;

  private final Path file;
  private final UnaryOperator<String> commands;
  private final ServerSocketChannel socket;

  private AdminSocket(Path folder, UnaryOperator<String> commands) throws IOException {
    this.file = folder.resolve(NAME);
    this.commands = commands;
    this.socket = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
  }

  /** The caller must hold the folder. A server that cannot have a socket still serves. */
  public static AdminSocket open(Path folder, UnaryOperator<String> commands) {
    try {
      var adminSocket = new AdminSocket(folder, commands);
      adminSocket.listen(folder.resolve(".socket"));
      return adminSocket;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The running server's answer, or nothing if none is listening. */
  public static Optional<String> ask(Path folder, String request) throws IOException {
    SocketChannel server;
    try {
      server = SocketChannel.open(UnixDomainSocketAddress.of(folder.resolve(NAME)));
    } catch (IOException nobodyThere) {
      return Optional.empty();
    }
    try (server) {
      send(server, request);
      String answer = receive(server);
      if (!answer.startsWith(DONE)) {
        throw new IllegalStateException(
            answer.isEmpty() ? "The server stopped before it answered." : answer.substring(1));
      }
      return Optional.of(answer.substring(1));
    }
  }

  /** The file is made in a private folder, so there is no moment at which others could connect. */
  private void listen(Path privateFolder) {
    DataFolder.erase(privateFolder);
    try {
      Path fresh = DataFolder.createPrivate(privateFolder).resolve("s");
      socket.bind(UnixDomainSocketAddress.of(fresh));
      DataFolder.keepPrivate(fresh);
      Files.move(fresh, file, ATOMIC_MOVE);
      new Thread(this::serve, "admin-socket").start();
    } catch (IOException e) {
      LOG.warn(
          "Cannot make {} ({}), so backup and reset-password need the server stopped.",
          file,
          e.getMessage());
    } finally {
      DataFolder.erase(privateFolder);
    }
  }

  private void serve() {
    while (socket.isOpen()) {
      try (SocketChannel caller = socket.accept()) {
        send(caller, answer(receive(caller)));
      } catch (IOException e) {
        LOG.debug("The caller hung up, or the server is stopping", e);
      }
    }
  }

  private String answer(String request) {
    try {
      return DONE + commands.apply(request);
    } catch (RuntimeException e) {
      return REFUSED + e.getMessage();
    }
  }

  private static void send(SocketChannel to, String message) throws IOException {
    Channels.newOutputStream(to).write(message.getBytes(UTF_8));
    to.shutdownOutput();
  }

  private static String receive(SocketChannel from) throws IOException {
    return new String(Channels.newInputStream(from).readNBytes(LONGEST_MESSAGE), UTF_8);
  }

  @Override
  public void close() {
    try (socket) {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
