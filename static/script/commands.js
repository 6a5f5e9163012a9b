// Posts each command with a key, so that the server acts once however often it arrives.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 30;
let lastCommand = {};
let lastClick = { timeStamp: -Infinity };
let pressedAgain = false;
let questioned = null;

htmx.config.timeout = 10_000;

function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A double click is one command, even if a push has changed the button in between. */
function keyFor(content) {
  const retry = !lastCommand.answered && lastCommand.content === content;
  if (!retry && !(pressedAgain && lastCommand.key)) lastCommand = { key: randomKey(), content };
  return lastCommand.key;
}

function noteClick(event) {
  // Not every phone counts taps in `detail`.
  const quickTap =
    matchMedia("(pointer: coarse)").matches &&
    event.timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.x - lastClick.x, event.y - lastClick.y) < DOUBLE_TAP_PX;
  pressedAgain = event.detail > 1 || (event.detail === 1 && quickTap);
  lastClick = event;
  if (!pressedAgain && lastCommand.answered) lastCommand = {};
}

function settleCommand(control, { status, responseText }) {
  control.removeAttribute("aria-busy");
  // A form that was met with a question is finished by the answer.
  if (!control.closest("#notice")) questioned = status === 422 ? control.closest("form") : null;
  else if (status === 204 && questioned) finishForm(questioned);
  if (status === 204 || status === 200) clearNotice();
  else if (status === 422) showNotice(responseText);
  else if (status === 0)
    showProblem("That did not go through. Check the connection and try again.");
  else showProblem(responseText || `That did not go through (error ${status}).`);
  if (control.matches("form")) (status === 204 ? finishForm : keepForm)(control);
}

document.addEventListener("click", noteClick, { capture: true });
document.addEventListener("input", () => (pressedAgain = false));

// A control that queues its requests, as a preview does, may be used while it is busy.
on("htmx:confirm", "[aria-busy]:not([hx-sync])", (_, event) => event.preventDefault());

on("htmx:configRequest", "[hx-post]", (control, { detail }) => {
  // htmx remembers the address that it first saw, and a morph may since have changed it.
  detail.path = control.getAttribute("hx-post");
  if (control.matches(".value")) Object.assign(detail.parameters, editOf(control));
  detail.headers["X-CSRF-Token"] = document.querySelector("meta[name=csrf]").content;
  detail.headers["X-Command-Key"] = keyFor(
    `${detail.path}?${new URLSearchParams(detail.formData)}`,
  );
});

// The reply is heard on the request itself: its push often removes the control first.
on("htmx:beforeSend", "[hx-post]", (control, { detail: { xhr } }) => {
  const command = lastCommand;
  control.setAttribute("aria-busy", "true");
  xhr.addEventListener("loadend", () => {
    command.answered = xhr.status > 0 && xhr.status < 500;
    settleCommand(control, xhr);
  });
});

on("htmx:beforeSwap", "body", (_, { detail }) => {
  if (detail.xhr?.status === 422) detail.isError = false;
});

for (const failure of ["htmx:sendError", "htmx:responseError", "htmx:timeout"]) {
  on(failure, "[hx-get]", () => showProblem("That did not load. Try again."));
}
