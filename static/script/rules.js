// Sends a chosen file's text as one input of a command.

on("change", "[data-sends]", async (picker) => {
  const [file] = picker.files;
  if (!file) return;
  picker.form.elements[picker.dataset.sends].value = await file.text();
  // Otherwise choosing the same file again, once it is mended, would be no change.
  picker.value = "";
  picker.form.requestSubmit();
});
