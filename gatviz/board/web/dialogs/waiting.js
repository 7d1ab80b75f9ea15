// Waiting for the server while a file travels. Streamlit drops a request without a word, so we say why.

import { CONNECTION, SCRIPT } from "../hosts/component.js";

const PATIENCE_MS = 5000;

/**
 * Marks the button as busy, and says what goes wrong until the function returned is called.
 * @param {HTMLButtonElement} button
 * @param {string} failure the start of the message, such as "a.csv has not been saved."
 * @param {number} sendingMs how long the request itself may take to travel
 */
export function waitForServer(button, failure, sendingMs = 0) {
  const app = document.querySelector(`[${CONNECTION}]`);
  const deadline = performance.now() + PATIENCE_MS + sendingMs;
  let dropped = false;
  const trouble = () => {
    dropped ||= app?.getAttribute(CONNECTION) !== "CONNECTED";
    if (dropped) return "The connection to the server dropped. Try again when it is back.";
    if (!button.isConnected) return "The dialog closed too soon. Please try again.";
    if (performance.now() < deadline || app?.getAttribute(SCRIPT) === "running") return "";
    // A restarted server has forgotten the dialog, and ignores its buttons.
    return "The server does not answer, and may have restarted. Close this dialog and try again.";
  };
  const timer = setInterval(() => {
    const cause = trouble();
    if (!cause) return;
    stop();
    announce(`${failure} ${cause}`);
  }, 100);
  const stop = () => {
    clearInterval(timer);
    button.ariaBusy = null;
  };
  announce("");
  button.ariaBusy = "true";
  return () => {
    stop();
    if (document.getElementById("file-notice")?.textContent?.startsWith(failure)) announce("");
  };
}

/** On the page itself, since a dialog may have gone. A press removes it. @param {string} text */
export function announce(text) {
  document.getElementById("file-notice")?.remove();
  if (!text) return;
  const notice = Object.assign(document.createElement("div"), { id: "file-notice", role: "alert" });
  const close = Object.assign(document.createElement("button"), { textContent: "OK" });
  notice.dataset.reactAriaTopLayer = "true"; // or an open dialog would make it inert
  notice.onclick = () => notice.remove();
  notice.append(text, close);
  document.body.append(notice);
}
