// Views describe the page with `h`, and `patch` changes only what differs, so focus, typing and scrolling survive.
// Text only ever goes into text nodes and attributes.

import { loadInTurn } from "./pictures.js";

const SVG_TAGS = new Set(["svg", "path"]);
/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();

/**
 * Props are attributes, except `on...` handlers, `.name` properties, `style` (an object), and `key`, whose change
 * makes the element afresh.
 * @param {string} selector A tag with any classes, such as "button.primary".
 * @param {Record<string, any> | null} [props]
 * @param {Content[]} content
 * @returns {Tag}
 */
export function h(selector, props, ...content) {
  const [tag, ...classes] = selector.split(".");
  const named = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: named || null }, children: flattened(content) };
}

/**
 * What is left out keeps its place as empty text, so that its siblings keep theirs.
 * @param {Content} content
 * @returns {(Tag | string)[]}
 */
function flattened(content) {
  if (Array.isArray(content)) return content.flatMap(flattened);
  return [typeof content === "number" ? String(content) : content || ""];
}

/** @param {Element} parent @param {Content} content */
export function patch(parent, content) {
  const children = flattened(content);
  children.forEach((child, place) => {
    const old = parent.childNodes[place];
    const node = old && isAlike(old, child) ? old : created(child);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (!old) parent.append(node);
    else if (old !== node) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @param {Node} node @param {Tag | string} child */
function isAlike(node, child) {
  if (typeof child === "string") return node.nodeType === Node.TEXT_NODE;
  return drawn.get(node)?.tag === child.tag && drawn.get(node)?.props.key === child.props.key;
}

/** @param {Tag | string} child */
function created(child) {
  if (typeof child === "string") return document.createTextNode(child);
  if (SVG_TAGS.has(child.tag)) return document.createElementNS("http://www.w3.org/2000/svg", child.tag);
  return document.createElement(child.tag);
}

/** @param {HTMLElement} element @param {Tag} tag */
function update(element, tag) {
  const before = drawn.get(element)?.props ?? {};
  for (const name of Object.keys({ ...before, ...tag.props })) {
    const value = tag.props[name];
    if (name === "key" || value === before[name]) continue;
    if (name === "style") {
      for (const key of Object.keys({ ...before.style, ...value })) element.style.setProperty(key, value?.[key] ?? "");
    } else if (/^(on|\.)/.test(name)) Reflect.set(element, name.replace(".", ""), value ?? null);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else if (name === "src" && element instanceof HTMLImageElement) loadInTurn(element, value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, value);
  }
  drawn.set(element, tag);
  patch(element, tag.children);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
