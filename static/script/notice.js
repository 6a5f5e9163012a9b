// Refusals, questions and failures.

let askedFrom = null;
let transientProblem = null;

function clearNotice() {
  if (byId("notice").contains(document.activeElement)) askedFrom?.focus();
  byId("notice").replaceChildren();
}

function showNotice(html) {
  // The buttons that pass time drop over where a notice goes.
  closePopups();
  askedFrom = document.activeElement;
  htmx.swap("#notice", html, { swapStyle: "innerHTML", settleDelay: 0 });
  document.querySelector("#notice .question button")?.focus();
}

function showProblem(text) {
  const notice = byId("problem").content.cloneNode(true);
  notice.querySelector("p").textContent = text;
  byId("notice").replaceChildren(notice);
}

/** For a problem with the connection, which goes by itself when the server is heard from. */
function showTransientProblem(text) {
  showProblem(text);
  transientProblem = byId("notice").firstElementChild;
}

function clearTransientProblem() {
  if (transientProblem?.isConnected) clearNotice();
}

on("click", "[data-dismiss]", clearNotice);
