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

/** The text in the page's data-text-NAME attribute, in the reader's language, with {0} filled in. */
function textOf(name, value) {
  const attribute = `data-text-${name}`;
  const text = document.querySelector(`[${attribute}]`).getAttribute(attribute);
  return text.replace("{0}", () => value);
}

// The style sheet reads its few words from variables, such as --text-secret.
for (const { name, value } of byId("style-texts")?.attributes ?? []) {
  if (name.startsWith("data-"))
    document.documentElement.style.setProperty(name.replace("data", "-"), JSON.stringify(value));
}
