// A referee who starts a fight from the dashboard is taken to it. A second screen stays put.
let fightStarting = false;

function followFight() {
  if (fightStarting) byId("to-fight")?.click();
}

on("commanded", "[hx-post]", (control) => {
  fightStarting = control.matches("[hx-post*='/encounter.fight/']") && !byId("to-fight");
});
on("htmx:wsAfterMessage", "body", followFight);
