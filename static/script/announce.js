// Reads new log entries, and rolls that are owed, to a screen reader.

const KEPT_ANNOUNCEMENTS = 20;
let heard = new Set();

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

on("htmx:wsBeforeMessage", "body", () => (heard = new Set(announceable())));
on("htmx:wsAfterMessage", "body", () =>
  announceable()
    .filter((item) => !heard.has(item))
    .forEach(announce),
);
