// The socket: says whether it is up, and brings it back.

const SEAT_GONE = 4401;
const TURNED_AWAY = 1013;
const RETRIED_BY_HTMX = [1006, 1011, 1012, 1013];
const RETRY_MS = 2000;
const SLEEP_MS = 20_000;
let hiddenAt = Date.now();
let socket = null;
let wrapper = null;

htmx.config.wsReconnectDelay = () => RETRY_MS;
htmx.createWebSocket = (url) => {
  // Waking can overtake a retry that was already due. Only the newest socket is kept.
  if (socket) {
    socket.onclose = null;
    socket.close();
  }
  return (socket = new WebSocket(url));
};

const tellServer = (message) =>
  socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

function showLink(state) {
  document.body.dataset.link = state;
  byId("link").textContent = state;
}

on("htmx:wsOpen", "body", (_, { detail }) => {
  wrapper = detail.socketWrapper;
  showLink("live");
});

on("htmx:wsClose", "body", (_, { detail: { event, socketWrapper } }) => {
  if (event.code === SEAT_GONE) return location.reload();
  if (event.code === TURNED_AWAY) showProblem(event.reason);
  wrapper = socketWrapper;
  showLink("offline");
  if (!RETRIED_BY_HTMX.includes(event.code)) setTimeout(wrapper.reconnect, RETRY_MS);
});

// A socket that has slept can look open long after the other end has given up on it.
addEventListener("online", () => wrapper?.reconnect());
addEventListener("offline", () => wrapper && showLink("offline"));
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > SLEEP_MS) wrapper?.reconnect();
});
