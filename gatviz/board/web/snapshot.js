// The panels on screen as one plain SVG, with no style sheet, pattern or HTML: slide programs drop those.

import { patch, tag } from "./dom.js";
import { short } from "./format.js";

const FONT = "Arial, sans-serif"; // the page's own font does not travel with the file
const LEFT_OUT =
  "button, textarea, .buttons, .learning, .handle, .graph .hint, .readout, .fold, .ring, .active";
const STROKE = ["stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"];
const GEOMETRY = ["d", "x", "y", "width", "height", "rx", "cx", "cy", "r"];
const CELLS_AS_RECTANGLES = 2500;
const NOT_IN_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** @param {Element[]} panels @param {string} paper a CSS colour @returns {string} */
export function snapshot(panels, paper) {
  const boxes = panels.map((panel) => panel.getBoundingClientRect());
  const left = Math.min(...boxes.map((box) => box.left)) - 6;
  const top = Math.min(...boxes.map((box) => box.top)) - 6;
  const width = Math.ceil(Math.max(...boxes.map((box) => box.right)) + 6 - left);
  const height = Math.ceil(Math.max(...boxes.map((box) => box.bottom)) + 6 - top);
  const copies = panels.map((panel, at) => copy(panel, boxes[at]));
  const holder = document.createElement("div");
  patch(
    holder,
    tag(
      "svg",
      { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT },
      tag("rect", { width, height, fill: hex(paper) }),
      tag("g", { transform: `translate(${-left} ${-top})` }, copies),
    ),
  );
  return new XMLSerializer().serializeToString(holder.children[0]).replace(NOT_IN_XML, "\ufffd");
}

/** @param {Element} element @param {DOMRect} visible what scrolling leaves in view @returns {Content} */
function copy(element, visible) {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  const scrolledAway =
    element instanceof HTMLElement && (box.top >= visible.bottom - 2 || box.bottom <= visible.top);
  const leftOut = element.matches(LEFT_OUT) && !element.matches(".score button");
  if (leftOut || style.display === "none" || style.visibility === "hidden" || scrolledAway) return;
  const content = copyContent(element, style, box, style.overflowY === "auto" ? box : visible);
  return Number(style.opacity) < 1 ? tag("g", { opacity: style.opacity }, content) : content;
}

/** @param {Element} element @param {CSSStyleDeclaration} style @param {DOMRect} box @param {DOMRect} visible @returns {Content} */
function copyContent(element, style, box, visible) {
  if (element.matches("path, rect, circle, text"))
    return copyShape(/** @type {SVGGraphicsElement} */ (element), style);
  if (element instanceof HTMLCanvasElement) return copyCells(element, box);
  if (element.matches(".hatching")) return hatch(box, hex(style.color));
  if (element instanceof HTMLInputElement) return copyField(element, style, box);
  const own = element instanceof HTMLElement && copyBox(style, box);
  const children = [...element.childNodes].map((child) =>
    child instanceof Text
      ? copyText(child, style, box)
      : copy(/** @type {Element} */ (child), visible),
  );
  if (!element.matches(".plane")) return [own, children];
  const id = `clip-${Math.round(box.left)}-${Math.round(box.top)}`;
  const clip = tag("clipPath", { id }, tag("rect", place(box)));
  return [own, clip, tag("g", { "clip-path": `url(#${id})` }, children)];
}

/** @param {SVGGraphicsElement} shape @param {CSSStyleDeclaration} style @returns {Content} */
function copyShape(shape, style) {
  const { a, b, c, d, e, f } = shape.getScreenCTM() ?? new DOMMatrix();
  const stroke = STROKE.map((name) => [name, style.getPropertyValue(name).replaceAll("px", "")]);
  const attributes = {
    ...Object.fromEntries(GEOMETRY.map((name) => [name, shape.getAttribute(name)])),
    ...Object.fromEntries(stroke),
    transform: `matrix(${[a, b, c, d, e, f].map((number) => Number(number.toFixed(3)))})`,
    fill: hex(style.fill),
    "fill-opacity": style.fillOpacity,
    stroke: hex(style.stroke),
    "stroke-opacity": ((Number(style.strokeOpacity) * rgba(style.stroke)[3]) / 255).toFixed(2),
  };
  if (shape.localName !== "text") return tag(shape.localName, attributes);
  const text = shape.textContent ?? "";
  const [x, y] = ["x", "y"].map((name) => Number(shape.getAttribute(name)));
  const room = /** @type {SVGTextElement} */ (shape).getComputedTextLength();
  const left = x - room * ({ middle: 0.5, end: 1 }[style.textAnchor] ?? 0);
  const line = lineOfText(text, style, { x: left, y }, room);
  const merged = { ...attributes, ...line, transform: `${attributes.transform} ${line.transform}` };
  // A halo is a copy of its own, under the letters.
  const halo = attributes.stroke !== "none" && tag("text", { ...merged, fill: "none" }, text);
  return [halo, tag("text", { ...merged, stroke: "none" }, text)];
}

/** A field holds every digit of its number, and the picture rounds it like the rest. @param {HTMLInputElement} field @param {CSSStyleDeclaration} style @param {DOMRect} box */
function copyField(field, style, box) {
  const text = field.dataset.matrix ? short(Number(field.defaultValue)) : field.value;
  const room = Math.min(widthIn(style.fontFamily, text, style), box.width - 8);
  return written(text, new DOMRect(box.right - 5 - room, box.top, room, box.height), style);
}

/** @param {CSSStyleDeclaration} style @param {DOMRect} box @returns {Content} */
function copyBox(style, box) {
  const colours = [...style.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)];
  const stops = colours.map(([, colour], at) =>
    tag("stop", { offset: `${colours[0][2] ?? 100 * at}%`, "stop-color": hex(colour) }),
  );
  const id = `fill-${Math.round(box.left)}-${Math.round(box.top)}`;
  const gradient = stops.length === 2 && tag("linearGradient", { id }, stops);
  const fill = gradient ? `url(#${id})` : hex(style.backgroundColor);
  const [above, beside] = [style.borderTopWidth, style.borderRightWidth].map(parseFloat);
  const stroke = beside ? hex(style.borderRightColor) : "none";
  return [
    gradient,
    above > 0 &&
      !beside &&
      tag("path", {
        d: `M${box.left} ${box.top}H${box.right}`,
        stroke: hex(style.borderTopColor),
        "stroke-width": above,
        "stroke-dasharray": style.borderTopStyle !== "solid" && "3 2",
      }),
    (fill !== "none" || stroke !== "none") &&
      tag("rect", { ...place(box), rx: parseFloat(style.borderRadius), fill, stroke }),
  ];
}

/** Line by line, as the browser has wrapped it. @param {Text} text @param {CSSStyleDeclaration} style @param {DOMRect} within */
function copyText(text, style, within) {
  const range = document.createRange();
  /** @type {{start: number, end: number, top: number}[]} */
  const lines = [];
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const [{ top, right }, line] = [range.getBoundingClientRect(), lines.at(-1)];
    if (style.textOverflow === "ellipsis" && line && right > within.right + 1) break;
    if (line && Math.abs(line.top - top) < 3) line.end = index + word.length;
    else lines.push({ start: index, end: index + word.length, top });
  }
  return lines.map(({ start, end }) => {
    range.setStart(text, start);
    range.setEnd(text, end);
    return written(text.data.slice(start, end), range.getBoundingClientRect(), style);
  });
}

/** @param {string} text @param {DOMRect} box @param {CSSStyleDeclaration} style */
function written(text, box, style) {
  const line = lineOfText(text, style, { x: box.left, y: box.top + box.height / 2 }, box.width);
  return tag("text", { ...line, fill: hex(style.color) }, text);
}

/** @param {HTMLCanvasElement} canvas one pixel a cell @param {DOMRect} box @returns {Content} */
function copyCells(canvas, box) {
  const { width, height } = canvas;
  if (width * height > CELLS_AS_RECTANGLES || canvas.matches(".raster")) {
    const zoom = Math.min(8, Math.ceil(2048 / Math.max(width, height)));
    const large = document.createElement("canvas");
    Object.assign(large, { width: zoom * width, height: zoom * height });
    Object.assign(large.getContext("2d") ?? {}, { imageSmoothingEnabled: false });
    large.getContext("2d")?.drawImage(canvas, 0, 0, large.width, large.height);
    return tag("image", { ...place(box), href: large.toDataURL(), preserveAspectRatio: "none" });
  }
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
  const [across, down] = [box.width / width, box.height / height];
  return Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [box.left + (at % width) * across, box.top + Math.floor(at / width) * down];
    const cell = place(new DOMRect(x, y, across + 0.2, down + 0.2));
    const fill = `rgb(${pixels.slice(4 * at, 4 * at + 3)})`;
    return pixels[4 * at + 3] > 0 && tag("rect", { ...cell, fill });
  });
}

/** @param {DOMRect} box @param {string} ink */
function hatch({ left, top, width, height }, ink) {
  let d = "";
  for (let at = 4; at < width + height; at += 8) {
    const [x, y] = [Math.min(at, width), Math.min(at, height)];
    d += `M${left + x} ${top + at - x}L${left + at - y} ${top + y}`;
  }
  return tag("path", { d, stroke: ink, "stroke-opacity": 0.16, "stroke-width": 1.3 });
}

const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });

/** @param {string} colour any that CSS takes @returns {number[]} four bytes */
function rgba(colour) {
  if (!pen || colour === "none") return [0, 0, 0, 0];
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data];
}

/** Any CSS colour, as every program reads it. @param {string} colour */
function hex(colour) {
  const [red, green, blue, alpha] = rgba(colour);
  return alpha
    ? `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`
    : "none";
}

/**
 * The attributes that give text the room it has on screen. rsvg-convert ignores `textLength`, so a
 * transform fits it too; and it misplaces such text unless that is anchored at its start.
 * @param {string} text @param {CSSStyleDeclaration} style
 * @param {Point} start at the middle of the letters' height @param {number} room
 */
function lineOfText(text, style, { x, y }, room) {
  const [size, width] = [parseFloat(style.fontSize), widthIn(FONT, text, style)];
  const stretch = room && width ? room / width : 1;
  return {
    x: 0,
    y: (y + 0.35 * size).toFixed(1),
    transform: `matrix(${stretch.toFixed(3)},0,0,1,${x.toFixed(1)},0)`,
    "font-size": size,
    "font-weight": style.fontWeight,
    "font-style": style.fontStyle,
    ...(text.length > 2 &&
      width > 0 && { textLength: width.toFixed(1), lengthAdjust: "spacingAndGlyphs" }),
  };
}

/** @param {string} family @param {string} text @param {CSSStyleDeclaration} style */
function widthIn(family, text, { fontStyle, fontWeight, fontSize }) {
  if (!pen) return 0;
  pen.font = `${fontStyle} ${fontWeight} 100px ${family}`; // small type is measured in whole pixels
  return (pen.measureText(text).width * parseFloat(fontSize)) / 100;
}

/** @param {DOMRect} box */
const place = ({ x, y, width, height }) =>
  Object.fromEntries(
    Object.entries({ x, y, width, height }).map(([name, size]) => [name, size.toFixed(1)]),
  );
