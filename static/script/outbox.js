// Commands wait here in order. The first is sent, with the same key, until the server answers it.

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;
const FIRST_TIMEOUT_MS = 5000;
const LAST_TIMEOUT_MS = 30_000;
const UPLOAD_BYTES_PER_MS = 10;
const TOO_MANY = 429;

const outbox = [];
let attempt = null;
let endPause = () => {};

/** The tab keeps what is unanswered, so that a reload or a link does not lose it. */
function saveOutbox(commands = outbox) {
  const unanswered = commands.map(({ path, body, key, madeAt }) => ({ path, body, key, madeAt }));
  try {
    sessionStorage.setItem(`outbox ${csrfToken()}`, JSON.stringify(unanswered));
  } catch {
    // Storage may be full or forbidden. This page still sends them.
  }
}

function restoreOutbox() {
  if (!byId("unsent")) return;
  for (const command of JSON.parse(sessionStorage.getItem(`outbox ${csrfToken()}`)) ?? [])
    enqueue({ ...command, inDoubt: true });
}

function showWaiting(reason = "") {
  const text = `${textOf("waiting")} ${reason}`.trim();
  document.body.dataset.outbox = "waiting";
  if (byId("unsent").textContent !== text) byId("unsent").textContent = text;
}

function headersOf({ path, key, madeAt }) {
  const age = Math.round((Date.now() - madeAt) / 1000);
  // A game's commands are recognised by its log, and other posts as plain forms are.
  const keyed = path.includes("/do/")
    ? { "X-Command-Key": key, "X-Command-Age": age }
    : { "Idempotency-Key": key };
  return { ...keyed, "Content-Type": "application/x-www-form-urlencoded" };
}

async function tryOnce(command, tries) {
  const timeoutMs =
    Math.min(FIRST_TIMEOUT_MS + tries * 1000, LAST_TIMEOUT_MS) +
    command.body.length / UPLOAD_BYTES_PER_MS;
  const own = (attempt = new AbortController());
  const timers = [
    setTimeout(() => own.abort(), timeoutMs),
    setTimeout(() => tries === 0 && showWaiting(), linkTimes.slowMs),
  ];
  const reply = await post(command.path, headersOf(command), command.body, own.signal);
  timers.forEach(clearTimeout);
  return reply;
}

async function deliver(command) {
  for (let tries = 0; ; tries++) {
    const reply = await tryOnce(command, tries);
    // A limit on the rate says nothing of what became of an earlier try.
    if (!isUnsettled(reply) && !(command.inDoubt && reply.status === TOO_MANY)) return reply;
    command.inDoubt = true;
    showWaiting(reply.status === 503 ? reply.text : "");
    await new Promise((resume) => {
      endPause = resume;
      setTimeout(resume, Math.min(FIRST_RETRY_MS * 2 ** tries, LAST_RETRY_MS));
    });
  }
}

async function drainOutbox() {
  while (outbox.length) {
    document.body.dataset.outbox = "sending";
    const reply = await deliver(outbox[0]);
    const command = outbox.shift();
    saveOutbox();
    try {
      settleCommand(command, reply);
    } catch (error) {
      reportError(error);
    }
  }
  delete document.body.dataset.outbox;
  byId("unsent").textContent = "";
}

function enqueue(command) {
  outbox.push(command);
  saveOutbox();
  if (outbox.length === 1) drainOutbox();
}

/** The socket is back, so a try that is still hanging is probably on a dead connection. */
function retryNow() {
  if (document.body.dataset.outbox !== "waiting") return;
  attempt.abort();
  setTimeout(() => endPause());
}

document.addEventListener("DOMContentLoaded", restoreOutbox);
