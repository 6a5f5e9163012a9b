// A picture opens over the whole screen, where a tap, a pinch or the buttons make it larger.

const MOST_ZOOM = 8;
let zoom = 1;
let pinchedApart = 0;

/** Keeps the part of the picture that is at this point of the screen where it is. */
function zoomTo(wanted, { x, y } = { x: innerWidth / 2, y: innerHeight / 2 }) {
  const view = byId("zoom").querySelector(".view");
  const image = view.querySelector("img");
  const before = image.getBoundingClientRect();
  zoom = Math.min(Math.max(wanted, 1), MOST_ZOOM);
  view.style.setProperty("--zoom", zoom);
  const after = image.getBoundingClientRect();
  const growth = after.width / before.width;
  view.scrollBy(after.x + (x - before.x) * growth - x, after.y + (y - before.y) * growth - y);
}

function pinchOf({ touches: [one, other] }) {
  return {
    apart: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
  };
}

on("click", "body[data-tab] a.zooms", (link, event) => {
  event.preventDefault();
  const { src, alt, naturalWidth, naturalHeight } = link.querySelector("img");
  const image = Object.assign(byId("zoom").querySelector("img"), { src, alt });
  image.style.setProperty("--shape", naturalWidth / naturalHeight || 1);
  byId("zoom").showModal();
  zoomTo(1);
});

on("click", "#zoom img", (_, event) => zoomTo(zoom < MOST_ZOOM ? zoom * 2 : 1, event));
on("click", "[data-zoom-by]", (button) => zoomTo(zoom * button.dataset.zoomBy));

on("touchstart", "#zoom", (_, event) => {
  if (event.touches.length === 2) pinchedApart = pinchOf(event).apart;
});
on("touchmove", "#zoom", (_, event) => {
  if (event.touches.length !== 2) return;
  const pinch = pinchOf(event);
  zoomTo((zoom * pinch.apart) / pinchedApart, pinch);
  pinchedApart = pinch.apart;
});
