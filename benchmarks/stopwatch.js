// Times the next key press: to the frame that shows the expected weight, and to the server's reply.
// It runs inside the page, so that Playwright's own round trips are not counted.

(watched, shownWeight, expected, confirmed) => {
  // The plain app prints two decimals.
  const isRight = () => Math.abs((shownWeight(watched) ?? NaN) - expected) <= 0.0051;
  if (isRight()) throw new Error(`${expected} is on show before the edit`);
  let pressedAt;
  addEventListener("keydown", (event) => (pressedAt = event.timeStamp), { capture: true, once: true });
  const elapsed = () => performance.now() - pressedAt;

  const once = (condition) => new Promise((resolve, reject) => {
    const complaint = () => `no confirmed weight of ${expected}: ${shownWeight(watched)} is on show`;
    const timer = setTimeout(() => reject(new Error(complaint())), 20_000);
    const observer = new MutationObserver(() => {
      try {
        if (!condition()) return;
        resolve();
      } catch (error) {
        reject(error);
      }
      observer.disconnect();
      clearTimeout(timer);
    });
    observer.observe(watched, { subtree: true, childList: true, characterData: true, attributes: true });
  });

  // A task posted from an animation frame runs after that frame's layout and paint.
  // Its priority keeps it ahead of whatever else the app has queued.
  const afterFrame = () => new Promise((resolve) => {
    requestAnimationFrame(() => scheduler.postTask(() => resolve(elapsed()), { priority: "user-blocking" }));
  });

  globalThis.lap = Promise.all([
    once(isRight).then(afterFrame),
    once(() => isRight() && confirmed(watched)).then(elapsed),
  ]);
}
