// A link, with a button that copies it and its QR code. Streamlit's own button needs https, which a
// laptop serving a room lacks.

/** @param {Component} component */
export default function offerCopy({ data, parentElement }) {
  const field = /** @type {HTMLInputElement} */ (parentElement.querySelector("input"));
  const button = /** @type {HTMLButtonElement} */ (parentElement.querySelector("button"));
  const outcome = /** @type {HTMLElement} */ (parentElement.querySelector("[role=status]"));
  const { link, qr } = JSON.parse(new TextDecoder().decode(data));
  field.value = link;
  showCode(/** @type {HTMLElement} */ (parentElement.querySelector(".qr")), qr);
  button.onclick = () => {
    field.focus();
    field.select();
    const copied = document.execCommand("copy");
    outcome.textContent = copied
      ? "Copied."
      : "This browser will not copy. Copy the selected link.";
  };
}

/** @param {HTMLElement} figure @param {string | null} picture its address */
function showCode(figure, picture) {
  figure.hidden = !picture;
  if (!picture) return;
  for (const image of figure.querySelectorAll("img")) image.src = picture;
  const dialog = /** @type {HTMLDialogElement} */ (figure.querySelector("dialog"));
  const [enlarge, enlarged] = figure.querySelectorAll("button");
  enlarge.onclick = () => {
    dialog.showModal();
    enlarged.requestFullscreen?.().catch(() => {}); // if refused, it still fills the window
  };
  enlarged.onclick = (event) => event.detail < 2 && dialog.close();
  enlarged.onfullscreenchange = () => document.fullscreenElement || dialog.close();
  dialog.onclose = () => enlarged.matches(":fullscreen") && document.exitFullscreen();
  dialog.onkeydown = (event) => event.stopPropagation(); // Esc would close Share as well
}
