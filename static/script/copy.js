// Copies the link beside a button.

on("click", "[data-copy]", async (button) => {
  const link = button.closest(".copy").querySelector("input");
  link.select();
  // Browsers offer the clipboard only over https.
  if (isSecureContext) await navigator.clipboard.writeText(link.value);
  else document.execCommand("copy");
  button.dataset.copy ||= button.textContent;
  button.textContent = textOf("copied");
  setTimeout(() => (button.textContent = button.dataset.copy), 2000);
});
