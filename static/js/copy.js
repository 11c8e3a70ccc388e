// A button that copies an element's text. Where it may not, it selects the text instead.

export function enableCopy(button) {
  const source = document.getElementById(button.dataset.copy);
  const status = button.nextElementSibling;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source.textContent);
      status.textContent = "Copied.";
    } catch {
      getSelection().selectAllChildren(source);
      status.textContent = "Selected: press Ctrl-C or ⌘-C.";
    }
  });
}
