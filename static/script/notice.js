// Refusals, questions and failures.

let askedFrom = null;
let passingProblem = null;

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
function showPassingProblem(text) {
  showProblem(text);
  passingProblem = byId("notice").firstElementChild;
}

function clearPassingProblem() {
  if (passingProblem?.isConnected) clearNotice();
}

on("click", "[data-dismiss]", clearNotice);
