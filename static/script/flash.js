// Shows by how much a number has just changed.

const FLASH_MS = 1800;
const flashes = new WeakMap();

const numberIn = (element) =>
  Number(element.textContent.replace("−", "-").replaceAll(",", "") || NaN);

function flashChange(shown, next) {
  const change = Math.round((numberIn(next) - numberIn(shown)) * 100) / 100;
  if (!change) return;
  shown.dataset.change = change > 0 ? `+${change}` : `−${-change}`;
  clearTimeout(flashes.get(shown));
  flashes.set(
    shown,
    setTimeout(() => delete shown.dataset.change, FLASH_MS),
  );
}
