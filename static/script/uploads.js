// A chosen file is sent at once, on its own. The reply is a value for its form, or a page to go to.
const NOT_SENT = "That did not go through. Check the connection, and the size of the file.";

async function upload(chooser) {
  const headers = {
    "Content-Type": "application/octet-stream",
    "HX-Request": "true",
    "X-CSRF-Token": document.querySelector("meta[name=csrf]").content,
  };
  try {
    const body = chooser.files[0];
    const reply = await fetch(chooser.dataset.upload, { method: "POST", headers, body });
    return { ok: reply.ok, text: await reply.text() };
  } catch {
    return { ok: false, text: NOT_SENT };
  }
}

function fillUpload(form, value) {
  const kept = form.querySelector(".upload textarea");
  kept.value = value;
  kept.dataset.typed = "";
  if (form.matches(".instant, .value")) form.requestSubmit();
}

async function sendChosen(chooser) {
  const { form } = chooser;
  form.setAttribute("aria-busy", "true");
  const { ok, text } = await upload(chooser);
  form.removeAttribute("aria-busy");
  chooser.value = "";
  if (form.closest(".table")) ok ? fillUpload(form, text) : showProblem(text);
  else if (ok) location.assign(text);
  else form.querySelector(".refused").textContent = text;
}

// The form must not hear of the choice until the file has arrived.
for (const type of ["input", "change"]) {
  document.addEventListener(
    type,
    (event) => {
      if (!event.target.matches("[data-upload]")) return;
      event.stopPropagation();
      if (type === "change" && event.target.files.length) sendChosen(event.target);
    },
    { capture: true },
  );
}
on("click", "[data-clear]", (button) => fillUpload(button.form, ""));
