// Reads new log entries, and rolls that are owed, to a screen reader.

const KEPT_ANNOUNCEMENTS = 20;
let heard = new Set();

const announceable = () => [
  ...document.querySelectorAll(".entry:not([hidden]), .player .prompts > li"),
];

function announce(item) {
  const announcer = byId("announcer");
  const words = document.createElement("p");
  words.textContent = Array.from(
    item.querySelectorAll(":scope > p"),
    (line) => line.textContent,
  ).join(". ");
  announcer.append(words);
  if (announcer.children.length > KEPT_ANNOUNCEMENTS) announcer.firstChild.remove();
}

on("htmx:wsBeforeMessage", "body", () => (heard = new Set(announceable())));
on("htmx:wsAfterMessage", "body", () =>
  announceable()
    .filter((item) => !heard.has(item))
    .forEach(announce),
);
