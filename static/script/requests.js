// Posting to the server, and telling its answers from a proxy's.

const NOT_ANSWERED = { status: 0, text: "" };
const TRANSIENT_FAULTS = [408, 503];
const TRANSIENT_PROXY_FAULTS = [404, 408, 429];

const csrfToken = () => document.querySelector("meta[name=csrf]").content;
const isOwnReply = (reply) => reply.headers.has("X-Rushlight");
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A proxy's page is never shown. A refusal gets our own text, and the rest count as no answer. */
function fromProxy(status) {
  if (status < 400 || status >= 500 || TRANSIENT_PROXY_FAULTS.includes(status)) return NOT_ANSWERED;
  return { status: 400, text: textOf(status === 413 ? "proxy-limit" : "proxy-refused", status) };
}

/** Never throws. The status is 0 if the server's answer did not arrive. */
async function post(path, headers, body, signal) {
  try {
    headers = { ...headers, "HX-Request": "true", "X-CSRF-Token": csrfToken() };
    const reply = await fetch(path, { method: "POST", headers, body, signal, redirect: "error" });
    if (!isOwnReply(reply)) return fromProxy(reply.status);
    const text = await reply.text();
    const events = reply.headers.get("HX-Trigger");
    return { status: reply.status, text, events, sheet: reply.headers.get("X-Open-Sheet") };
  } catch {
    return NOT_ANSWERED;
  }
}

/** Whether the request may have been acted on, or may yet be if it is sent again. */
const isUnsettled = ({ status }) => status === 0 || TRANSIENT_FAULTS.includes(status);

const problemIn = ({ text }) => text || textOf("server-failed");

// The Back button can bring back a page whose form has been sent. Sending it now is a new action.
addEventListener("pageshow", () => {
  for (const input of document.getElementsByName("formKey")) input.value = randomKey();
});

// htmx itself sends what only reads: a search, a preview, an earlier stretch of the log.
const RELOAD_MS = 2000;
const isOwnXhr = (xhr) => xhr.getResponseHeader("X-Rushlight") !== null;

on("htmx:beforeSwap", "body", (_, { detail }) => {
  if (detail.xhr && !isOwnXhr(detail.xhr))
    Object.assign(detail, { shouldSwap: false, isError: true });
});

on("htmx:afterRequest", "body", (_, { detail: { elt, xhr, successful, requestConfig } }) => {
  if (successful) return clearTransientProblem();
  const refused = isOwnXhr(xhr) && !isUnsettled(xhr);
  if (!refused && elt.matches("[hx-get][hx-trigger^=load]"))
    setTimeout(htmx.ajax, RELOAD_MS, "GET", requestConfig.path, { source: elt });
  else if (byId("notice"))
    showTransientProblem(
      (isOwnXhr(xhr) ? xhr.responseText : fromProxy(xhr.status).text) || textOf("not-loaded"),
    );
});
