// A plain page with no server. The board gets one update, and keeps to itself.

/** @param {HTMLElement} element @param {Update} update @returns {Host} */
export function pageHost(element, update) {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  return {
    listen(listener, signal) {
      prefersDark.addEventListener("change", listener.refresh, { signal });
      listener.update(update);
    },
    open: new Map(),
    theme: () => ({
      dark: prefersDark.matches,
      ...(prefersDark.matches
        ? { ink: "#eeecf5", paper: "#131218", border: "#44424f" }
        : { ink: "#1c1b22", paper: "#ffffff", border: "#d2d1d8" }),
      font: "system-ui, sans-serif",
    }),
    keys: element,
  };
}
