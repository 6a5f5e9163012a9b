// Raises a handout when the referee shows it, and not again once it has been closed.
const LAST_CLOSED = `closed-${location.pathname.split("/")[2]}`;

function followShowing() {
  const { showing } = byId("shown").dataset;
  togglePopup(byId("shown"), Boolean(showing) && localStorage.getItem(LAST_CLOSED) !== showing);
}

on("click", "#shown header button", () =>
  localStorage.setItem(LAST_CLOSED, byId("shown").dataset.showing),
);
on("htmx:wsAfterMessage", "body", followShowing);
