// Times the next key press, up to the frame that shows a different weight.
// It runs inside the page, so that Playwright's own round trips are not counted.

/** @param {Element} watched @param {(watched: Element) => number | null} shownWeight null: waiting */
(watched, shownWeight) => {
  const before = shownWeight(watched);
  let pressedAt;
  addEventListener("keydown", (event) => (pressedAt = event.timeStamp), { capture: true, once: true });

  globalThis.lap = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`the weight on show stayed ${before}`)), 20_000);
    const observer = new MutationObserver(() => {
      const weight = shownWeight(watched);
      if (weight === null || weight === before) return;
      observer.disconnect();
      // A task posted from an animation frame runs after that frame's layout and paint.
      // Its priority keeps it ahead of whatever else the app has queued.
      const stop = () => resolve({ ms: performance.now() - pressedAt, weight });
      requestAnimationFrame(() => scheduler.postTask(stop, { priority: "user-blocking" }));
    });
    observer.observe(watched, { subtree: true, childList: true, characterData: true, attributes: true });
  });
}
