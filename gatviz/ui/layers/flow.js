// Shows the flow diagrams that `flow.py` wrote, and reports which step is pressed.

/** @param {Component} component */
export default function showFlow({ data, parentElement, setStateValue }) {
  const flow =
    parentElement.querySelector("section") ??
    parentElement.appendChild(document.createElement("section"));
  const focused = /** @type {HTMLElement | null} */ (parentElement.activeElement)?.dataset.step;
  flow.innerHTML = new TextDecoder().decode(data);
  for (const button of flow.querySelectorAll("button")) {
    button.onclick = () => {
      setStateValue("chosen", button.dataset.step);
      // On a phone the step's numbers stand below the diagrams.
      const numbers = document.querySelector(".st-key-step");
      const below =
        numbers && numbers.getBoundingClientRect().top >= flow.getBoundingClientRect().bottom;
      if (below) numbers.scrollIntoView({ behavior: "smooth" });
    };
    if (button.dataset.step === focused) button.focus({ preventScroll: true });
  }
}
