// A button that turns an SVG into a PNG here, so that the server needs no browser of its own.

const PNG_WIDTH = 3200;

/** @param {Component} component */
export default function offerPng({ data, parentElement }) {
  const button = /** @type {HTMLButtonElement} */ (parentElement.querySelector("button"));
  const fault = /** @type {HTMLElement} */ (parentElement.querySelector("[role=alert]"));
  button.onclick = async () => {
    try {
      const link = document.createElement("a");
      Object.assign(link, { href: await rasterised(data), download: button.dataset.file });
      link.click();
      fault.textContent = "";
    } catch {
      fault.textContent = "This browser could not make the PNG. Take the SVG instead.";
    }
  };
}

/** @param {Uint8Array} svg @returns {Promise<string>} the PNG, as a data URL */
async function rasterised(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(svg))}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: PNG_WIDTH, height: (PNG_WIDTH * image.height) / image.width });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
