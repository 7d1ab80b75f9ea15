// What the bundle offers. `make bundle` builds it.

export { mount } from "./mount.js";
export { offerCopy } from "./dialogs/copy.js";
export { offerDownload } from "./dialogs/download.js";
export { offerPicture } from "./dialogs/picture.js";
export { offerUpload } from "./dialogs/upload.js";
export { tellAddress } from "./hosts/component.js";
export { documentHost, pageHost } from "./hosts/page.js";
export { drawOnPaper } from "./hosts/paper.js";
export { showSite } from "./hosts/site.js";
export { connectPage, showBoard, showView } from "./hosts/streamlit.js";
