// A button that copies the link. Streamlit's own needs https, which a laptop serving a room lacks.

/** @param {Component} component */
export default function offerCopy({ data, parentElement }) {
  const field = /** @type {HTMLInputElement} */ (parentElement.querySelector("input"));
  const button = /** @type {HTMLButtonElement} */ (parentElement.querySelector("button"));
  const outcome = /** @type {HTMLElement} */ (parentElement.querySelector("[role=status]"));
  field.value = new TextDecoder().decode(data);
  button.onclick = () => {
    field.focus();
    field.select();
    const copied = document.execCommand("copy");
    outcome.textContent = copied
      ? "Copied."
      : "This browser will not copy. Copy the selected link.";
  };
}
