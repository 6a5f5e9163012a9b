// The scripts are joined in name order and share one scope. Every listener is on the document,
// because the elements under it come and go with each push.

const byId = (id) => document.getElementById(id);

/** Calls the handler with the nearest element that matches, whenever the event starts within one. */
function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  });
}
