// Added to the page by `orca-site serve` only, after a `state` with its version and any error.
if (state.error) {
  const banner = document.createElement("pre");
  banner.role = "alert";
  banner.textContent = `The last edit did not build.\n\n${state.error}`;
  banner.style = `position: fixed; inset: 0 0 auto; z-index: 9; margin: 0; padding: 1.5rem;
    background: #7a1212; color: white; white-space: pre-wrap`;
  document.body.append(banner);
}

setInterval(async () => {
  const response = await fetch("/.version").catch(() => null);
  if (response?.ok && (await response.text()) !== state.version) location.reload();
}, 250);
