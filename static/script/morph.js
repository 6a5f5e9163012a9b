// A push changes what the server knows, and leaves alone what only this browser does.

const LOCAL_ATTRIBUTES = ["open", "data-typed", "data-change", "aria-invalid"];

/** Gives the incoming input what was typed, so that the morph finds nothing to put right. */
function keepTyping(input, next) {
  if (input.type === "checkbox") next.checked = input.checked;
  else next.value = input.value;
}

Object.assign(Idiomorph.defaults.callbacks, {
  beforeAttributeUpdated: (name) => !LOCAL_ATTRIBUTES.includes(name),

  beforeNodeMorphed(node, next) {
    if (!(node instanceof Element)) return;
    if (node.matches("[data-typed]")) keepTyping(node, next);
    if (node.matches("span.number, .number > .shown")) flashChange(node, next);
  },

  afterNodeMorphed(node, next) {
    if (node.matches?.("select")) node.selectedIndex = Math.max(next.selectedIndex, 0);
    if (node.matches?.(".value.number > input:focus:not([data-typed])")) node.select();
  },
});
