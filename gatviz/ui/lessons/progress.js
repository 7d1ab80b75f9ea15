// Keeps the list of finished steps in this browser. `progress.py` is the other half.

const STEPS_KEY = "gatviz.lessons.1";
const ROUND_KEY = "gatviz.lessons.round";

/** @param {Component} component */
export default function keepProgress({ data, setStateValue }) {
  /** @type {{done: string[], round: number, restored: boolean}} */
  const server = JSON.parse(new TextDecoder().decode(data));
  let { done, round } = server;
  try {
    const storedRound = Number(localStorage.getItem(ROUND_KEY)) || 0;
    const stored = localStorage.getItem(STEPS_KEY)?.split(" ").filter(Boolean) ?? [];
    // Another tab may have finished other steps, or started over, which begins a new round.
    if (storedRound > round) [done, round] = [stored, storedRound];
    else if (storedRound === round) done = [...new Set([...done, ...stored])];
    localStorage.setItem(STEPS_KEY, done.join(" "));
    localStorage.setItem(ROUND_KEY, String(round));
  } catch {
    // Progress then lasts as long as the page, and a lesson's board says that nothing is saved.
  }
  if (!server.restored || round !== server.round || done.length !== server.done.length)
    setStateValue("answer", { steps: done.join(" "), round, nonce: Math.random() });
}
