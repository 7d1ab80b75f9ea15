// What the bundle offers. `make bundle` builds it.

export { mount } from "./board.js";
export { documentHost, pageHost } from "./hosts/page.js";
export { connectWake, pictureOnScreen, showInStreamlit } from "./hosts/streamlit.js";
