// Values edited in place. An edit says which value it started from, so a clash can be refused.

const TEXT_VALUE = ".value > :is([type=text], textarea)";
const startedFrom = new WeakMap();

const storedIn = (form) => form.dataset.stored ?? "";

function editOf(form) {
  const input = form.elements.value;
  return {
    value: input.type === "checkbox" ? String(input.checked) : input.value,
    saw: startedFrom.get(form) ?? storedIn(form),
  };
}

function abandonEdit(input) {
  input.form.reset();
  input.blur();
}

function leaveEdit(input) {
  // Focus stays on the input when it is the window that was left.
  if (document.activeElement === input || !input.matches("[data-typed]:not([aria-invalid])"))
    return;
  const blank = input.form.matches(".number") && input.value.trim() === "";
  if (blank || input.value === startedFrom.get(input.form)) input.form.reset();
  else input.form.requestSubmit();
}

on("input", "form.value", (form, { target }) => {
  if (!startedFrom.has(form)) startedFrom.set(form, storedIn(form));
  target.removeAttribute("aria-invalid");
});

on("reset", "form.value", (form) => startedFrom.delete(form));
on("focusin", ".value.number > input", (input) => input.select());
// A refused edit is sent again once its author has come back to it.
on("focusin", TEXT_VALUE, (input) => input.removeAttribute("aria-invalid"));
on("focusout", TEXT_VALUE, (input) => setTimeout(leaveEdit, 0, input));

on("keydown", ".value > textarea", (input, event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) input.form.requestSubmit();
});
