// Boxes that open over the page. The popover attribute would do this, but Safari 16 lacks it.

// A manual popup stays until its own button closes it.
const DISMISSIBLE = "[data-popup][data-open]:not([data-popup=manual])";

const isOpen = (popup) => popup.hasAttribute("data-open");

function togglePopup(popup, open = !isOpen(popup)) {
  if (open === isOpen(popup)) return;
  const opener = document.querySelector(`[data-toggles=${popup.id}][aria-expanded]`);
  opener?.setAttribute("aria-expanded", open);
  if (popup.contains(document.activeElement)) opener?.focus();
  popup.toggleAttribute("data-open", open);
  if (open) popup.focus();
}

function closePopups(except) {
  for (const popup of document.querySelectorAll(DISMISSIBLE)) {
    if (popup !== except) togglePopup(popup, false);
  }
}

on("click", "html", (_, { target }) => {
  const toggled = byId(target.closest("[data-toggles]")?.dataset.toggles);
  closePopups(toggled ?? target.closest("[data-popup]"));
  if (toggled) togglePopup(toggled);
});

on("keydown", "html", (_, { key }) => key === "Escape" && closePopups());
