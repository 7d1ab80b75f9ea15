// Keeps the list of finished steps in this browser. `progress.py` is the other half.

const PROGRESS_KEY = "gatviz.lessons.1";

/** @param {Component} component */
export default function keepProgress({ data, setStateValue }) {
  /** @type {{done: string[], restored: boolean}} */
  const { done, restored } = JSON.parse(new TextDecoder().decode(data));
  try {
    const stored = localStorage.getItem(PROGRESS_KEY);
    if (stored && !restored) setStateValue("stored", { steps: stored, nonce: Math.random() });
    // Another tab may have finished other steps. Only starting over takes any away.
    else
      localStorage.setItem(
        PROGRESS_KEY,
        done.length ? [...new Set([...done, ...(stored ?? "").split(" ")])].join(" ") : "",
      );
  } catch {
    // With storage blocked, progress lasts as long as the page.
  }
}
