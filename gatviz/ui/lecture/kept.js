// Keeps a lecture in this browser. `kept.py` is the other half. Of two copies, the later stands.

/** @param {Component} component */
export default function keepLecture({ data, setStateValue }) {
  /** @type {{key: string, file: string, changed: number, heard: boolean, saved: boolean}} */
  const server = JSON.parse(new TextDecoder().decode(data));
  const timeKey = `${server.key}.changed`;

  function compare() {
    let [file, changed, saved] = ["", 0, true];
    try {
      changed = Number(localStorage.getItem(timeKey)) || 0;
      if (changed > server.changed) file = localStorage.getItem(server.key) ?? "";
      if (changed < server.changed) {
        localStorage.setItem(server.key, server.file);
        localStorage.setItem(timeKey, String(server.changed));
      }
    } catch {
      saved = false;
    }
    if (!server.heard || changed > server.changed || saved !== server.saved)
      setStateValue("answer", { file, changed, saved, nonce: Math.random() });
  }

  // Another tab may add a slide.
  const onStorage = (/** @type {StorageEvent} */ event) => event.key === timeKey && compare();
  addEventListener("storage", onStorage);
  compare();
  return () => removeEventListener("storage", onStorage);
}
