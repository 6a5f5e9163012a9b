// The form under the pointer or the focus asks the server for its odds, as it is filled in.

const HAS_ODDS = "form[data-odds]";
const SETTLE_MS = 150;
let oddsTimer;

async function loadOdds(form) {
  const output = form.querySelector("output.odds");
  if (!output || output.closest("details:not([open])")) return;
  const url = new URL(form.dataset.odds, location);
  for (const [name, value] of new FormData(form)) url.searchParams.append(name, value);
  const asked = oddsTimer;
  const reply = await fetch(url, { redirect: "error" }).catch(() => null);
  const text = reply?.ok && isOwnReply(reply) ? await reply.text() : "";
  if (asked === oddsTimer) output.textContent = text;
}

function loadOddsSoon(form) {
  clearTimeout(oddsTimer);
  oddsTimer = setTimeout(loadOdds, SETTLE_MS, form);
}

for (const type of ["focusin", "input", "click"]) on(type, HAS_ODDS, loadOddsSoon);

on("mouseover", `${HAS_ODDS}.instant`, (form, { relatedTarget }) => {
  if (!form.contains(relatedTarget)) loadOddsSoon(form);
});

// A push may have changed any number that the odds came from.
document.addEventListener("htmx:wsAfterMessage", () => {
  for (const output of document.querySelectorAll("output.odds:not(:empty)")) output.textContent = "";
  const inUse = document.querySelector(`${HAS_ODDS}:is(:hover, :focus-within), ${HAS_ODDS} [open]`);
  if (inUse) loadOddsSoon(inUse.closest(HAS_ODDS));
});
