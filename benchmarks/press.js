// Presses a button, and returns the milliseconds until the frame that shows what came of it.

(button) => new Promise((resolve) => {
  const pressedAt = performance.now();
  button.click();
  const painted = () => resolve(performance.now() - pressedAt);
  requestAnimationFrame(() => scheduler.postTask(painted, { priority: "user-blocking" }));
})
