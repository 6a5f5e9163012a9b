// A note is sent with what it said when its author began, so the server can keep others' changes.

const begunFrom = new WeakMap();

const asStored = ({ elements: { title, text } }) => ({
  "title.saw": title.defaultValue,
  "text.saw": text.defaultValue,
});

on("input", "form.rewriting", (form) => {
  if (begunFrom.has(form)) return;
  begunFrom.set(form, asStored(form));
  // Both now stay as they are, or a push to the one not typed in would pass for this author's change.
  for (const input of form.querySelectorAll("[name]")) input.dataset.typed = "";
});

on("htmx:configRequest", "form.rewriting", (form, { detail }) =>
  Object.assign(detail.parameters, begunFrom.get(form) ?? asStored(form)),
);

on("reset", "form.rewriting", (form) => {
  begunFrom.delete(form);
  fold(form.closest("details"));
});

on("keydown", "form.rewriting", (form, { key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) form.requestSubmit();
});
