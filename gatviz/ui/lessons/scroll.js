// On a phone, Next is pressed far down the page. The new step must be read from its top.

/** @type {unknown} */
let shownStep;

/** @param {Component} component */
export default function scrollToNewStep({ data }) {
  const step = new TextDecoder().decode(data);
  if (step !== shownStep) document.querySelector("[data-testid=stMain]")?.scrollTo({ top: 0 });
  shownStep = step;
}
