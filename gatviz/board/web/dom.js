// Describe a piece of the page with `tag`, and `patch` makes the page match. Elements are reused,
// so focus and scrolling survive; strings only ever become text, so users' names cannot be markup.

/**
 * @param {string} selector such as "div.panel.wide"
 * @param {Attributes | Content} [first] the attributes, if it has any
 * @param {Content[]} children
 * @returns {Tag}
 */
export function tag(selector, first, ...children) {
  const [name, ...classes] = selector.split(".");
  const attributes = isAttributes(first) ? first : {};
  if (attributes.class) classes.push(String(attributes.class));
  return {
    name,
    attributes: { ...attributes, class: classes.join(" ") || null },
    children: flattened(isAttributes(first) ? children : [first, children]),
  };
}

/** @param {Attributes | Content} item @returns {item is Attributes} */
const isAttributes = (item) => item?.constructor === Object && !("children" in Object(item));

/** @param {Record<string, unknown>} flags @returns {string} the names whose flags are set */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** @param {Content[]} content @param {(Tag | string)[]} flat */
function flattened(content, flat = []) {
  for (const item of content) {
    if (Array.isArray(item)) flattened(item, flat);
    else if (item) flat.push(item);
  }
  return flat;
}

const MATHML = "http://www.w3.org/1998/Math/MathML";

/** @type {WeakMap<Node, Attributes>} */
const attributesSet = new WeakMap();

/** @param {Element} parent @param {Content[]} content */
export function patch(parent, ...content) {
  patchChildren(parent, flattened(content));
}

/** @param {Element} parent @param {(Tag | string)[]} wanted */
function patchChildren(parent, wanted) {
  let node = parent.firstChild;
  for (const item of wanted) {
    const name = typeof item === "string" ? undefined : item.name;
    if (!node || /** @type {Element} */ (node).localName !== name) {
      const made = create(parent, item);
      if (node) node.replaceWith(made);
      else parent.append(made);
      node = made;
    }
    if (typeof item !== "string") update(/** @type {Element} */ (node), item);
    else if (node.nodeValue !== item) node.nodeValue = item;
    node = node.nextSibling;
  }
  while (node) {
    const spare = node;
    node = node.nextSibling;
    spare.remove();
  }
}

/** @param {Element} parent @param {Tag | string} item */
function create(parent, item) {
  if (typeof item === "string") return document.createTextNode(item);
  if (item.name === "math" || parent.namespaceURI === MATHML)
    return document.createElementNS(MATHML, item.name);
  if (item.name !== "svg" && !(parent instanceof SVGElement))
    return document.createElement(item.name);
  return document.createElementNS("http://www.w3.org/2000/svg", item.name);
}

/** @param {Element} element @param {Tag} item */
function update(element, { attributes, children }) {
  const before = attributesSet.get(element) ?? {};
  const field = element instanceof HTMLInputElement ? element : null;
  const showValue =
    field &&
    attributes.value !== before.value &&
    valueSetter(field, attributes["aria-label"] === before["aria-label"]);
  for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
  for (const name in attributes) {
    const value = attributes[name];
    if (value === before[name]) continue;
    if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
    if (field && name === "checked") field.checked = Boolean(value);
  }
  if (showValue) showValue(String(attributes.value ?? ""));
  attributesSet.set(element, attributes);
  // Other code draws the children of such an element: they stay for as long as it is the same code.
  if (!attributes["data-drawn-by"] || attributes["data-drawn-by"] !== before["data-drawn-by"])
    patchChildren(element, children);
}

/**
 * A late answer from Python must not disturb typing: what was typed stays, as does a selection that
 * the next key is to replace.
 * @param {HTMLInputElement} field before it changes @param {boolean} sameField
 * @returns {(value: string) => void}
 */
function valueSetter(field, sameField) {
  const inUse = sameField && field.type === "text" && field.matches(":focus");
  const typedIn = inUse && field.value !== field.defaultValue;
  const selected = inUse && field.selectionStart !== field.selectionEnd;
  return (value) => {
    if (typedIn) return;
    field.value = value;
    if (selected) field.select();
  };
}

/** @param {ParentNode} parent @param {string} selector @returns {HTMLElement} */
export function find(parent, selector) {
  const element = parent.querySelector(selector);
  if (!element) throw new Error(`the board has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const closest = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

/** @param {MouseEvent} event @param {Element} element @returns {Point} */
export function pointIn(event, element) {
  const box = element.getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

/** @param {string} action @param {string} label @param {Attributes} attributes */
export const button = (action, label, attributes = {}) =>
  tag("button", { type: "button", "data-action": action, ...attributes }, label);

/** A picture that takes the focus and has keys of its own. @param {string} label @returns {Attributes} */
export const application = (label) => ({ tabindex: 0, role: "application", "aria-label": label });

/** For what screen readers are told in another way. */
export const UNSPOKEN = { "aria-hidden": "true" };

/** The attributes of a button that is on or off. */
export const pressed = (/** @type {boolean} */ on) => ({ "aria-pressed": String(on) });

/**
 * Run the named action when one of these buttons is pressed inside the element.
 * @param {HTMLElement} element @param {Actions} actions
 */
export function onActions(element, actions) {
  element.addEventListener("click", (event) => {
    const data = closest(event, "[data-action]")?.dataset ?? {};
    actions[data.action ?? ""]?.(data);
  });
}

/**
 * Lay a text field over a point. Enter, Tab or leaving it commits, and Escape cancels.
 * @param {HTMLElement} parent which gets the focus back
 * @param {Point} centre
 * @param {{label: string, text: string, typing?: boolean, commit: (text: string) => void, onTab?: (by: number) => void}} field
 * @returns {HTMLInputElement}
 */
export function editInPlace(parent, centre, { label, text, typing, commit, onTab }) {
  const input = document.createElement("input");
  Object.assign(input, { className: "in-place", value: text, ariaLabel: label });
  input.style.left = `${Math.max(48, Math.min(centre.x, parent.clientWidth - 48))}px`;
  input.style.top = `${centre.y}px`;
  let cancelled = false;
  input.addEventListener("keydown", (event) => {
    event.stopPropagation();
    cancelled = event.key === "Escape";
    const tabbed = event.key === "Tab" && onTab;
    if (!(cancelled || tabbed || (event.key === "Enter" && !event.isComposing))) return;
    event.preventDefault();
    parent.focus({ preventScroll: true });
    if (tabbed) onTab(event.shiftKey ? -1 : 1);
  });
  input.addEventListener("blur", () => {
    input.remove();
    if (!cancelled && (typing || input.value !== text)) commit(input.value);
  });
  parent.after(input);
  input.focus();
  if (!typing) input.select();
  return input;
}

/** @returns {(...parts: unknown[]) => boolean} whether any part is not what it was last time */
export function changeTracker() {
  /** @type {unknown[]} */
  let last = [];
  return (...parts) => {
    const changed = parts.length !== last.length || parts.some((part, at) => part !== last[at]);
    last = parts;
    return changed;
  };
}

/** Run something once the next frame is on screen, or soon in a hidden tab. @param {() => void} run */
export function afterPaint(run) {
  const timer = setTimeout(run, 50);
  requestAnimationFrame(() => {
    clearTimeout(timer);
    setTimeout(run);
  });
}
