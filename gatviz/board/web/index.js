// What the bundle offers. `make bundle` builds it.

export { mount } from "./mount.js";
export { documentHost, pageHost } from "./hosts/page.js";
export { drawOnPaper } from "./hosts/paper.js";
export { showSite } from "./hosts/site.js";
export { connectPage, pictureOnScreen, showBoard, showView } from "./hosts/streamlit.js";
