// Handing a file, a picture or a text to the visitor.

const PNG_SIZE = 3200; // pixels along the longer side

/** @param {string} href @param {string} download the file's name */
export const save = (href, download) =>
  Object.assign(document.createElement("a"), { href, download }).click();

/** @param {string} svg */
export const addressOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {string} svg @param {string} name which ends in .svg or .png */
export async function savePicture(svg, name) {
  if (name.endsWith(".svg")) return save(addressOf(svg), name);
  const image = Object.assign(new Image(), { src: addressOf(svg) });
  await image.decode();
  const zoom = PNG_SIZE / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((side) => Math.round(zoom * side));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("no canvas");
  pen.drawImage(image, 0, 0, width, height);
  save(canvas.toDataURL(), name);
}

/**
 * The clipboard's own interface needs https, which a laptop serving a room lacks.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @returns {boolean} whether it was copied
 */
export function copyFrom(field) {
  field.focus({ preventScroll: true });
  field.select();
  return document.execCommand("copy");
}
