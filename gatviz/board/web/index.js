// What the bundle offers. `make bundle` builds it.

export { mount } from "./mount.js";
export { documentHost, pageHost } from "./hosts/page.js";
export { drawOnPaper } from "./hosts/paper.js";
export { connectWake, pictureOnScreen, showInStreamlit } from "./hosts/streamlit.js";
