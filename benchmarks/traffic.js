// Counts the page's websocket messages and their bytes. It must run before the page's own scripts.

globalThis.resetTraffic = () => (globalThis.traffic = { messages: 0, sent: 0, received: 0 });
resetTraffic();

globalThis.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => this.#count("received", data));
  }

  send(data) {
    this.#count("sent", data);
    super.send(data);
  }

  #count(way, data) {
    traffic.messages += 1;
    traffic[way] += data.byteLength;
  }
};
