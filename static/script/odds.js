// The form under the pointer or the focus asks the server for its odds, as it is filled in.

const WEIGHED = "form[data-odds]";
const SETTLE_MS = 150;
let weighing;

async function weigh(form) {
  const output = form.querySelector("output.odds");
  if (!output || output.closest("details:not([open])")) return;
  const url = new URL(form.dataset.odds, location);
  for (const [name, value] of new FormData(form)) url.searchParams.append(name, value);
  const asked = weighing;
  const reply = await fetch(url, { redirect: "error" }).catch(() => null);
  const words = reply?.ok && isOwnReply(reply) ? await reply.text() : "";
  if (asked === weighing) output.textContent = words;
}

function weighSoon(form) {
  clearTimeout(weighing);
  weighing = setTimeout(weigh, SETTLE_MS, form);
}

for (const type of ["focusin", "input", "click"]) on(type, WEIGHED, weighSoon);

on("mouseover", `${WEIGHED}.instant`, (form, { relatedTarget }) => {
  if (!form.contains(relatedTarget)) weighSoon(form);
});

// A push may have changed any number that the odds came from.
document.addEventListener("htmx:wsAfterMessage", () => {
  for (const output of document.querySelectorAll("output.odds:not(:empty)")) output.textContent = "";
  const inUse = document.querySelector(`${WEIGHED}:is(:hover, :focus-within), ${WEIGHED} [open]`);
  if (inUse) weighSoon(inUse.closest(WEIGHED));
});
