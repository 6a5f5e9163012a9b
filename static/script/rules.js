// The rulebook's contents, and the file that replaces a table's rules.

on("click", "#contents a", () => closePopups());

// A chosen file's text is sent as one input of a command.
on("change", "[data-sends]", async (picker) => {
  const [file] = picker.files;
  if (!file) return;
  picker.form.elements[picker.dataset.sends].value = await file.text();
  // Otherwise choosing the same file again, once it is mended, would be no change.
  picker.value = "";
  picker.form.requestSubmit();
});
