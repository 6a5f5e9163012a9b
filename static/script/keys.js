// Keyboard shortcuts. A move's own key comes from the server, in aria-keyshortcuts.

const TYPING = "input:not([type=checkbox]), select, textarea";

/** What this seat is likeliest to want next, the most pressing first. */
const ACTIONS = [
  ".player .prompts button",
  ".tap > .move > button",
  "#fight > .heading .primary",
  ".for-all button",
  ".prompts button",
  "#fight :is(.active select, .heading button)",
  "#fight, #main",
];

function goToAction() {
  showTab(byId("fight") ? "fight" : "main");
  ACTIONS.map((action) => document.querySelector(action)).find(Boolean).focus();
}

const SHORTCUTS = {
  a: goToAction,
  u: () => [...document.querySelectorAll(".entry .move.undo button")].at(-1)?.click(),
  "/": () => {
    showTab("log");
    byId("say-text")?.focus();
  },
  "?": () => togglePopup(byId("help")),
};

/** Escape closes or abandons one thing at each press. */
function closeInnermost(focused) {
  const unfolded = [...document.querySelectorAll(UNFOLDED)].at(-1);
  if (document.querySelector(DISMISSIBLE)) return;
  if (isOpen(byId("shown"))) return byId("shown").querySelector("button").click();
  if (focused.matches(TEXT_VALUE)) {
    abandonEdit(focused);
    clearNotice();
  } else if (byId("notice").firstChild) clearNotice();
  else if (unfolded) fold(unfolded);
  else if (focused.matches(TYPING)) focused.blur();
  else closeDrawer();
}

on("keydown", "body[data-tab]", (_, event) => {
  const { key, target } = event;
  if (byId("zoom").open) return;
  if (key === "Escape") return closeInnermost(target);
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || target.matches(TYPING))
    return;
  const move = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!move && !SHORTCUTS[key]) return;
  event.preventDefault();
  if (SHORTCUTS[key]) SHORTCUTS[key]();
  else move.click();
});

on("click", "body[data-tab] > .skip", (_, event) => {
  event.preventDefault();
  goToAction();
});
