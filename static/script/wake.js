// Nobody touches a spectator's screen, so it must not fall asleep. Browsers may refuse.

function stayAwake() {
  if (document.body.matches(".spectator") && !document.hidden)
    navigator.wakeLock?.request().catch(() => {});
}

document.addEventListener("DOMContentLoaded", stayAwake);
document.addEventListener("visibilitychange", stayAwake);
