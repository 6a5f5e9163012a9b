// Refusals, questions and failures.

let askedFrom = null;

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

on("click", "[data-dismiss]", clearNotice);
