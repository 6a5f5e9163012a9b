// Asks the server for a sheet, which arrives as a push.

const TAP_FEEDBACK_MS = 500;
let openSheet = new URLSearchParams(location.search).get("open") ?? "";
let sheetOpener = null;
let sheetAwaited = false;
let reopening = false;

function requestSheet(id) {
  openSheet = id;
  sheetAwaited = id !== "";
  sendOnSocket({ open: id });
}

function closeDrawer() {
  if (byId("drawer").hidden) return;
  byId("drawer").hidden = true;
  requestSheet("");
  sheetOpener?.focus();
}

on("click", "[data-opens]", (opener) => {
  if (!opener.closest("#drawer")) sheetOpener = opener;
  requestSheet(opener.dataset.opens);
  // The sheet is a round trip away, and the tap should not look lost meanwhile.
  opener.animate({ opacity: [0.4, 0.4, 1] }, TAP_FEEDBACK_MS);
});

on("click", "#drawer > .close", closeDrawer);

on("htmx:wsOpen", "body", () => {
  reopening = !byId("drawer").hidden;
  if (reopening || sheetAwaited) sendOnSocket({ open: openSheet });
});

// A new socket starts with a closed drawer. Taking that push would lose what is typed in it.
on("htmx:oobBeforeSwap", "#drawer", (_, { detail }) => {
  if (reopening && detail.fragment.firstElementChild.hidden) detail.shouldSwap = false;
  reopening = false;
});

on("htmx:wsAfterMessage", "body", () => {
  const drawer = byId("drawer");
  if (!sheetAwaited || drawer.hidden) return;
  sheetAwaited = false;
  drawer.scrollTop = 0;
  drawer.focus();
});
