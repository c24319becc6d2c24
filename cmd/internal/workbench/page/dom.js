// Describes elements as data, and brings the document into line with a description.
// Elements that stay are kept, with their focus and caret. Text is only ever set as text.

/**
 * @typedef {((event: never) => unknown) | string | number | boolean | null | undefined} Prop
 * @typedef {{tag: string, identity: string, props: Record<string, Prop>, children: Described[]}} Described
 * @typedef {Described | string | false | null | undefined} Leaf
 * @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child
 */

/**
 * Props are attributes, but for: on… handlers, value, checked and their defaults, --variables, key, which tells an element
 * from its siblings, and own, which leaves its children alone.
 * @param {string} tag with any classes, as in "div.row"
 * @param {Record<string, Prop>} props
 * @param {...Child} children
 * @returns {Described}
 */
export function h(tag, props = {}, ...children) {
  const dot = tag.indexOf("."), own = dot < 0 ? "" : tag.slice(dot + 1).replaceAll(".", " "), name = dot < 0 ? tag : tag.slice(0, dot);
  props = { ...props, class: own && props.class ? `${own} ${props.class}` : own || props.class || null };
  return { tag: name, identity: `${tag} ${props.key ?? props.id ?? ""}`, props, children: flatten(/** @type {Child} */ (children), []) };
}

/** @param {Child} child @param {Described[]} into */
function flatten(child, into) {
  if (Array.isArray(child)) for (const inner of child) flatten(inner, into);
  else if (child) into.push(typeof child === "string" ? { tag: "#text", identity: "", props: { text: child }, children: [] } : child);
  return into;
}

/** @type {WeakMap<Node, Described>} */
const drawn = new WeakMap();

/** @param {Element} parent @param {Described[]} children */
export function patch(parent, children) {
  let first = parent.firstChild, same = 0;
  for (; first && drawn.get(first)?.identity === children[same]?.identity; first = first.nextSibling) update(first, children[same++]);
  if (!first && same === children.length) return;
  /** @type {Map<string | undefined, ChildNode[]>} */
  const spare = new Map();
  for (let node = first; node; node = node.nextSibling) {
    const identity = drawn.get(node)?.identity;
    spare.set(identity, [...(spare.get(identity) ?? []), node]);
  }
  const kept = parent.childNodes[same - 1], rest = children.slice(same), nodes = rest.map((child) => spare.get(child.identity)?.shift() ?? create(child.tag));
  for (const node of [...spare.values()].flat()) node.remove();
  let next = kept ? kept.nextSibling : parent.firstChild;
  nodes.forEach((node, i) => {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    update(node, rest[i]);
  });
}

/** @param {string} tag @returns {ChildNode} */
function create(tag) {
  if (tag === "#text") return document.createTextNode("");
  return tag === "svg" || tag === "path" ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

/** @param {ChildNode} node @param {Described} described */
function update(node, described) {
  const before = drawn.get(node)?.props ?? {};
  drawn.set(node, described);
  if (!(node instanceof HTMLElement || node instanceof SVGElement)) {
    if (before.text !== described.props.text) node.nodeValue = String(described.props.text);
    return;
  }
  if (!described.props.own) patch(node, described.children);
  for (const name in before) if (!(name in described.props)) node.removeAttribute(name);
  for (const name in described.props) {
    const value = described.props[name];
    if (name === "value" || name === "checked") {
      if (value !== undefined && (Reflect.get(node, name) !== value || before[name] !== value)) Reflect.set(node, name, value);
    } else if (value === before[name] || name === "key" || name === "own") {
      continue;
    } else if (name.startsWith("on") || name.startsWith("default")) {
      Reflect.set(node, name, value ?? null);
    } else if (name.startsWith("--")) {
      node.style.setProperty(name, String(value ?? ""));
    } else if (value === false || value === null || value === undefined) {
      node.removeAttribute(name);
    } else {
      node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
    }
  }
}

/** Returns the control that an event happened to. @param {Event} event */
export const target = (event) => /** @type {HTMLInputElement} */ (event.target);

const outlines = {
  up: "M4 10l4-4 4 4", down: "M4 6l4 4 4-4", close: "M4 4l8 8M12 4l-8 8", plus: "M8 3v10M3 8h10", minus: "M3 8h10",
  more: "M3 8h.1M8 8h.1M13 8h.1", undo: "M5 3L2 6l3 3M2 6h7.5a3.5 3.5 0 010 7H6", save: "M8 2v8M5 7l3 3 3-3M3 13h10",
  print: "M4 6V2h8v4M4 11H2V6h12v5h-2M4 9h8v5H4z", phone: "M5 1.5h6v13H5zM8 12h.1",
};

/** @param {keyof outlines} name */
export const icon = (name) => h(`svg.icon.${name}`, { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d: outlines[name] }));

/** @param {Child} label @param {() => unknown} onclick @param {Record<string, Prop>} props */
export const button = (label, onclick, props = {}) => h("button", { type: "button", onclick, ...props }, label);

/** @param {keyof outlines} name @param {string} label @param {() => unknown} onclick @param {Record<string, Prop>} props */
export const iconButton = (name, label, onclick, props = {}) =>
  button(icon(name), onclick, { class: "bare", key: name, title: label, "aria-label": label, ...props });
