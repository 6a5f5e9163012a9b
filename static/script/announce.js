// Reads new log entries, and rolls that are owed, to a screen reader, and picks out a player's own.

const KEPT_ANNOUNCEMENTS = 20;
let heard = new Set();
let ownNames = [];

const announceable = () => [
  ...document.querySelectorAll(".entry:not([hidden]), .player .prompts > li"),
];

/** Dice side by side would otherwise be read as one number. */
const spoken = (line) =>
  Array.from(line.childNodes, (node) =>
    node.matches?.(".die") ? ` ${node.textContent} ` : node.textContent,
  )
    .join("")
    .replace(/ +/g, " ")
    .trim();

function announce(item) {
  const announcer = byId("announcer");
  const words = document.createElement("p");
  words.textContent = Array.from(item.querySelectorAll(":scope > p"), spoken).join(". ");
  announcer.append(words);
  if (announcer.children.length > KEPT_ANNOUNCEMENTS) announcer.firstChild.remove();
}

const isOwn = (line) => ownNames.some((name) => line.textContent.includes(name));
const told = (entry) => [...entry.querySelectorAll(":scope > p")];

/**
 * A phone shows a few lines under its tabs. Of six blows at once, they should be the one that hit
 * you; of a night's doings, your own.
 */
function pickOutOwn(entries) {
  if (!entries.length) return;
  for (const old of document.querySelectorAll("[data-own]")) old.removeAttribute("data-own");
  const headed = entries.findLast((it) => told(it).slice(0, 1).some(isOwn));
  const entry =
    headed ??
    entries.findLast((it) => told(it).some(isOwn)) ??
    entries.findLast((it) => it.querySelector(".harm, .time"));
  if (!entry) return;
  const lines = headed ? [] : told(entry).filter(isOwn);
  for (const it of [entry, ...lines]) it.setAttribute("data-own", "");
}

on("htmx:wsBeforeMessage", "body", () => {
  heard = new Set(announceable());
  ownNames = Array.from(document.querySelectorAll(".standing b"), (name) => name.textContent);
});
on("htmx:wsAfterMessage", "body", () => {
  const news = announceable().filter((item) => !heard.has(item));
  news.forEach(announce);
  pickOutOwn(news.filter((item) => item.matches(".entry")));
});
