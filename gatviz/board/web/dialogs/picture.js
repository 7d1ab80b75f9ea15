// The picture on screen: a preview, and buttons that save it. The server needs no browser of its own.

const PNG_WIDTH = 3200;

/** @param {Component} component */
export default function offerPicture({ parentElement }) {
  const [asSvg, asPng] = parentElement.querySelectorAll("button");
  const image = /** @type {HTMLImageElement} */ (parentElement.querySelector("img"));
  const fault = /** @type {HTMLElement} */ (parentElement.querySelector("[role=alert]"));
  const svg = /** @type {any} */ (globalThis).gatvizLoaded.picture();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  asSvg.onclick = () => save(image.src, "attention.svg");
  asPng.onclick = async () => {
    try {
      save(await rasterised(image), "attention.png");
      fault.textContent = "";
    } catch {
      fault.textContent = "This browser could not make the PNG. Take the SVG instead.";
    }
  };
}

/** @param {string} href @param {string} download */
const save = (href, download) =>
  Object.assign(document.createElement("a"), { href, download }).click();

/** @param {HTMLImageElement} image @returns {Promise<string>} the PNG, as a data URL */
async function rasterised(image) {
  await image.decode();
  const canvas = document.createElement("canvas");
  const zoom = PNG_WIDTH / Math.max(image.naturalWidth, image.naturalHeight);
  Object.assign(canvas, {
    width: Math.round(zoom * image.naturalWidth),
    height: Math.round(zoom * image.naturalHeight),
  });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
