// Times each move of the pointer: its handlers, and then the style, layout and paint of its frame.
// The wait between the two is left out: it is the display's pace, not the page's work.

() => {
  globalThis.moves = [];
  let began;
  addEventListener("pointermove", () => (began = performance.now()), { capture: true });
  addEventListener("pointermove", () => {
    const handlers = performance.now() - began;
    moves.push(new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("no frame followed a move")), 20_000);
      requestAnimationFrame(() => {
        const frameBegan = performance.now();
        const stop = () => resolve(handlers + performance.now() - frameBegan);
        scheduler.postTask(stop, { priority: "user-blocking" });
      });
    }));
  });
}
