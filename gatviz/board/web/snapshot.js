// The panels on screen as one plain SVG, with no style sheet, pattern or HTML: slide programs drop those.

import { short } from "./format.js";

const SVG = "http://www.w3.org/2000/svg";
const FONT = "Arial, sans-serif"; // the page's own font does not travel with the file
const LEFT_OUT =
  "button, textarea, .buttons, .handle, .graph .hint, .heatmap .readout, .fold, .ring, .active";
const PAINT = [
  "fill-opacity",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
];
const GEOMETRY = ["d", "x", "y", "width", "height", "rx", "cx", "cy", "r"];
const CELLS_AS_RECTANGLES = 2500;

/** @param {Element[]} panels @param {string} paper a CSS colour @returns {string} */
export function snapshot(panels, paper) {
  const boxes = panels.map((panel) => panel.getBoundingClientRect());
  const [left, top] = [
    Math.min(...boxes.map((box) => box.left)) - 6,
    Math.min(...boxes.map((box) => box.top)) - 6,
  ];
  const width = Math.ceil(Math.max(...boxes.map((box) => box.right)) + 6 - left);
  const height = Math.ceil(Math.max(...boxes.map((box) => box.bottom)) + 6 - top);
  const svg = document.createElementNS(SVG, "svg");
  set(svg, { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT });
  add(svg, "rect", { width, height, fill: hex(paper) });
  const page = add(svg, "g", { transform: `translate(${-left} ${-top})` });
  panels.forEach((panel, at) => copy(panel, page, boxes[at]));
  return new XMLSerializer().serializeToString(svg);
}

/** @param {Element} element @param {Element} into @param {DOMRect} visible what scrolling leaves in view */
function copy(element, into, visible) {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  const scrolledAway =
    element instanceof HTMLElement && (box.top >= visible.bottom - 2 || box.bottom <= visible.top);
  const leftOut = element.matches(LEFT_OUT) && !element.matches(".score button");
  if (leftOut || style.display === "none" || style.visibility === "hidden" || scrolledAway) return;
  if (Number(style.opacity) < 1) into = add(into, "g", { opacity: style.opacity });
  if (element.matches("path, rect, circle, text"))
    return copyShape(/** @type {SVGGraphicsElement} */ (element), style, into);
  if (element instanceof HTMLCanvasElement) return copyCells(element, box, into);
  if (element.matches(".hatching")) return hatch(box, hex(style.color), into);
  if (element instanceof HTMLInputElement) return copyField(element, style, box, into);
  if (element instanceof HTMLElement) copyBox(style, box, into);
  if (element.matches(".plane")) {
    const id = `clip-${Math.round(box.left)}-${Math.round(box.top)}`;
    add(add(into, "clipPath", { id }), "rect", place(box));
    into = add(into, "g", { "clip-path": `url(#${id})` });
  }
  for (const child of element.childNodes) {
    if (child instanceof Element) copy(child, into, style.overflowY === "auto" ? box : visible);
    else if (child instanceof Text) copyText(child, style, box, into);
  }
}

/** @param {SVGGraphicsElement} shape @param {CSSStyleDeclaration} style @param {Element} into */
function copyShape(shape, style, into) {
  const { a, b, c, d, e, f } = shape.getScreenCTM() ?? new DOMMatrix();
  const attributes = {
    ...Object.fromEntries(GEOMETRY.map((name) => [name, shape.getAttribute(name)])),
    ...Object.fromEntries(
      PAINT.map((name) => [name, style.getPropertyValue(name).replaceAll("px", "")]),
    ),
    transform: `matrix(${[a, b, c, d, e, f].map((number) => Number(number.toFixed(3)))})`,
    fill: hex(style.fill),
    stroke: hex(style.stroke),
    "stroke-opacity": ((Number(style.strokeOpacity) * rgba(style.stroke)[3]) / 255).toFixed(2),
  };
  if (shape.localName !== "text") return void add(into, shape.localName, attributes);
  const text = shape.textContent ?? "";
  const [x, y] = ["x", "y"].map((name) => Number(shape.getAttribute(name)));
  const room = /** @type {SVGTextElement} */ (shape).getComputedTextLength();
  const left = x - room * ({ middle: 0.5, end: 1 }[style.textAnchor] ?? 0);
  const line = lineOfText(text, style, { x: left, y }, room);
  const whole = { ...attributes, ...line, transform: `${attributes.transform} ${line.transform}` };
  // A halo is a copy of its own, under the letters.
  if (attributes.stroke !== "none") add(into, "text", { ...whole, fill: "none" }, text);
  add(into, "text", { ...whole, stroke: "none" }, text);
}

/** A field holds every digit of its number, and the picture rounds it like the rest. @param {HTMLInputElement} field @param {CSSStyleDeclaration} style @param {DOMRect} box @param {Element} into */
function copyField(field, style, box, into) {
  const text = field.dataset.matrix ? short(Number(field.defaultValue)) : field.value;
  const room = Math.min(widthIn(style.fontFamily, text, style), box.width - 8);
  write(text, new DOMRect(box.right - 5 - room, box.top, room, box.height), style, into);
}

/** @param {CSSStyleDeclaration} style @param {DOMRect} box @param {Element} into */
function copyBox(style, box, into) {
  const stops = [...style.backgroundImage.matchAll(/((?:rgba?|color)\([^)]*\))(?: ([\d.]+)%)?/g)];
  let fill = hex(style.backgroundColor);
  if (stops.length === 2) {
    const id = `fill-${Math.round(box.left)}-${Math.round(box.top)}`;
    const gradient = add(into, "linearGradient", { id });
    stops.forEach(([, colour], at) =>
      add(gradient, "stop", { offset: `${stops[0][2] ?? 100 * at}%`, "stop-color": hex(colour) }),
    );
    fill = `url(#${id})`;
  }
  if (parseFloat(style.borderTopWidth) && !parseFloat(style.borderRightWidth)) {
    const dashes = style.borderTopStyle === "solid" ? null : "3 2";
    const line = {
      stroke: hex(style.borderTopColor),
      "stroke-width": parseFloat(style.borderTopWidth),
      "stroke-dasharray": dashes,
    };
    add(into, "path", { d: `M${box.left} ${box.top}H${box.right}`, ...line });
  }
  const stroke = parseFloat(style.borderRightWidth) ? hex(style.borderRightColor) : "none";
  if (fill !== "none" || stroke !== "none")
    add(into, "rect", { ...place(box), rx: parseFloat(style.borderRadius), fill, stroke });
}

/** Line by line, as the browser has wrapped it. @param {Text} text @param {CSSStyleDeclaration} style @param {DOMRect} within @param {Element} into */
function copyText(text, style, within, into) {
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
  for (const { start, end } of lines) {
    range.setStart(text, start);
    range.setEnd(text, end);
    write(text.data.slice(start, end), range.getBoundingClientRect(), style, into);
  }
}

/** @param {string} text @param {DOMRect} box @param {CSSStyleDeclaration} style @param {Element} into */
function write(text, box, style, into) {
  const line = lineOfText(text, style, { x: box.left, y: box.top + box.height / 2 }, box.width);
  add(into, "text", { ...line, fill: hex(style.color) }, text);
}

/** @param {HTMLCanvasElement} canvas one pixel a cell @param {DOMRect} box @param {Element} into */
function copyCells(canvas, box, into) {
  const { width, height } = canvas;
  if (width * height > CELLS_AS_RECTANGLES) {
    const large = Object.assign(document.createElement("canvas"), {
      width: 8 * width,
      height: 8 * height,
    });
    Object.assign(large.getContext("2d") ?? {}, { imageSmoothingEnabled: false });
    large.getContext("2d")?.drawImage(canvas, 0, 0, large.width, large.height);
    return void add(into, "image", {
      ...place(box),
      href: large.toDataURL(),
      preserveAspectRatio: "none",
    });
  }
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
  const [across, down] = [box.width / width, box.height / height];
  for (let at = 0; at < width * height; at++) {
    const cell = new DOMRect(
      box.left + (at % width) * across,
      box.top + Math.floor(at / width) * down,
      across + 0.2,
      down + 0.2,
    );
    if (pixels[4 * at + 3])
      add(into, "rect", { ...place(cell), fill: `rgb(${pixels.slice(4 * at, 4 * at + 3)})` });
  }
}

/** @param {DOMRect} box @param {string} ink @param {Element} into */
function hatch({ left, top, width, height }, ink, into) {
  let d = "";
  for (let at = 4; at < width + height; at += 8) {
    const [x, y] = [Math.min(at, width), Math.min(at, height)];
    d += `M${left + x} ${top + at - x}L${left + at - y} ${top + y}`;
  }
  add(into, "path", { d, stroke: ink, "stroke-opacity": 0.16, "stroke-width": 1.3 });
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

/** @param {Element} element @param {Attributes} attributes */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes))
    if (value !== null) element.setAttribute(name, String(value));
}

/** @param {Element} parent @param {string} name @param {Attributes} attributes @param {string | null} text */
function add(parent, name, attributes, text = null) {
  const element = parent.appendChild(document.createElementNS(SVG, name));
  set(element, attributes);
  element.textContent = text && text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd"); // XML forbids them
  return element;
}
