// The socket: says whether it is up, notices when it has gone silent, and brings it back.

const SEAT_GONE = 4401;
const TURNED_AWAY = 1013;
const RETRIED_BY_HTMX = [1006, 1011, 1012, 1013];
const NOT_ADMITTED = [401, 403, 404, 410];
const linkTimes = { slowMs: 2000, retryMs: 2000, quietMs: 5000, deadlineMs: 8000 };
let socket = null;
let wrapper = null;
let watchdog;
let wasOpened = false;

htmx.config.wsReconnectDelay = () => linkTimes.retryMs;
htmx.createWebSocket = (url) => {
  // Waking can overtake a retry that was already due. Only the newest socket is kept.
  if (socket) {
    socket.onclose = null;
    socket.close();
  }
  socket = new WebSocket(url);
  socket.addEventListener("message", onSocketMessage);
  wasOpened = false;
  setWatchdog(giveUp, linkTimes.deadlineMs);
  return socket;
};

const sendOnSocket = (message) =>
  socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

function showLink(state) {
  if (document.body.dataset.link === state) return;
  document.body.dataset.link = state;
  byId("link").textContent = textOf(state);
}

function setWatchdog(action, ms) {
  clearTimeout(watchdog);
  watchdog = setTimeout(action, ms);
}

/** An empty message is the answer to a ping, and nothing for htmx. */
function onSocketMessage(event) {
  setWatchdog(ping, linkTimes.quietMs);
  if (event.data === "") event.stopImmediatePropagation();
  if (document.body.dataset.link === "live") return;
  if (document.body.dataset.link) retryNow();
  showLink("live");
  clearTransientProblem();
}

function ping() {
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send("ping");
  setWatchdog(giveUp, linkTimes.deadlineMs);
}

function giveUp() {
  showLink("offline");
  // Closing an open socket waits for the other end to agree. One that is still opening just fails.
  if (wasOpened) wrapper.reconnect();
  else socket.close();
}

/** The page that loads says what became of the seat. It may be another seat's, and starts afresh. */
function leaveSeat() {
  saveOutbox([]);
  location.reload();
}

/** A browser does not say why a socket was refused. The page's own address does. */
async function reloadIfUnseated() {
  const asking = { headers: { "HX-Request": "true" }, redirect: "error" };
  const reply = await fetch(location.pathname, asking).catch(() => null);
  if (reply && isOwnReply(reply) && NOT_ADMITTED.includes(reply.status)) leaveSeat();
}

on("htmx:wsOpen", "body", (_, { detail }) => {
  wrapper = detail.socketWrapper;
  wasOpened = true;
  // The first push holds the whole page, which a slow link takes a while over.
  setWatchdog(ping, linkTimes.quietMs);
});

on("htmx:wsClose", "body", (_, { detail: { event, socketWrapper } }) => {
  clearTimeout(watchdog);
  if (event.code === SEAT_GONE) return leaveSeat();
  if (event.code === TURNED_AWAY) showTransientProblem(event.reason);
  if (!wasOpened) reloadIfUnseated();
  wrapper = socketWrapper;
  showLink("offline");
  if (!RETRIED_BY_HTMX.includes(event.code)) setTimeout(wrapper.reconnect, linkTimes.retryMs);
});

// A socket that has slept can look open long after the other end has given up on it.
const SLEEP_MS = 10_000;
let hiddenAt = Date.now();

addEventListener("online", () => wrapper?.reconnect());
addEventListener("offline", () => wrapper && showLink("offline"));
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > SLEEP_MS) wrapper?.reconnect();
});
