// Turns a press into one command with a key of its own, and shows the server's answer to it.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 30;
// A control that queues its requests is a preview, which changes nothing.
const COMMAND = "[hx-post]:not([hx-sync])";
let lastClick = { timeStamp: -Infinity };
let pressedAgain = false;
let tapHasActed = false;
let questioned = null;

htmx.config.timeout = 10_000;

function noteClick(event) {
  // Not every phone counts taps in `detail`.
  const quickTap =
    matchMedia("(pointer: coarse)").matches &&
    event.timeStamp - lastClick.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.x - lastClick.x, event.y - lastClick.y) < DOUBLE_TAP_PX;
  pressedAgain = event.detail > 1 || (event.detail === 1 && quickTap);
  lastClick = event;
  if (!pressedAgain) tapHasActed = false;
}

/**
 * A double tap is one command, even if a push has changed the button in between. So is sending the
 * same typing twice. A button that a push has redrawn is no longer busy, and takes a fresh tap.
 */
function isRepeat(control) {
  const awaited = outbox.some((it) => it.control === control && !it.retyped);
  return (
    (pressedAgain && tapHasActed) ||
    (awaited && (control.hasAttribute("aria-busy") || control.querySelector("[data-typed]")))
  );
}

/** What is typed after a form was sent makes a new command, and outlasts the answer to the old. */
function markRetyped(form) {
  for (const command of outbox) if (command.control === form) command.retyped = true;
}

function issueCommand(control, { target, requestConfig: { path, formData } }) {
  tapHasActed = true;
  control.setAttribute("aria-busy", "true");
  const body = String(new URLSearchParams(formData));
  const earlierNotice = byId("notice").firstElementChild;
  enqueue({ path, body, key: randomKey(), madeAt: Date.now(), control, target, earlierNotice });
  htmx.trigger(control, "commanded");
}

function showAnswer({ control, target, earlierNotice, inDoubt }, reply) {
  if (reply.status === 422) return showNotice(reply.text);
  if (reply.status >= 300)
    return showProblem(inDoubt ? `${problemIn(reply)} ${textOf("maybe-saved")}` : problemIn(reply));
  // A notice that has come since the press is about something else, and has yet to be read.
  if (earlierNotice?.isConnected) clearNotice();
  if (reply.sheet && control) {
    sheetOpener = control.querySelector("button") ?? control;
    requestSheet(reply.sheet);
  }
  if (reply.status !== 200 || !control) return;
  for (const [name, detail] of Object.entries(JSON.parse(reply.events) ?? {}))
    htmx.trigger(target, name, detail);
  htmx.swap(target, reply.text, { swapStyle: control.closest("[hx-swap]").getAttribute("hx-swap") });
}

/** A command that was made before a reload has no control. */
function settleCommand(command, reply) {
  const { control, retyped } = command;
  const done = reply.status === 204;
  control?.removeAttribute("aria-busy");
  // A form that was met with a question is finished by the answer.
  if (!control?.closest("#notice, .notice"))
    questioned = reply.status === 422 ? control?.closest("form") : null;
  else if (done && questioned) finishForm(questioned);
  showAnswer(command, reply);
  if (!control?.matches("form")) return;
  if (!done) keepForm(control, new URLSearchParams(command.body));
  else if (!retyped) finishForm(control);
}

document.addEventListener("click", noteClick, { capture: true });
for (const type of ["input", "keydown"])
  document.addEventListener(type, () => (pressedAgain = false), { capture: true });

on("input", "form", markRetyped);

on("htmx:configRequest", "[hx-post]", (control, { detail }) => {
  // htmx remembers the address that it first saw, and a morph may since have changed it.
  if (detail.verb === "post") detail.path = control.getAttribute("hx-post");
  if (control.matches(".value")) Object.assign(detail.parameters, editOf(control));
  detail.headers["X-CSRF-Token"] = csrfToken();
});

// htmx gathers and checks a command's fields, and the outbox sends them.
on("htmx:beforeRequest", COMMAND, (control, event) => {
  if (event.target !== control) return;
  event.preventDefault();
  if (!isRepeat(control)) issueCommand(control, event.detail);
});
