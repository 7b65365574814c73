// Views describe the page afresh, and `redraw` changes only what differs, so focus and half-typed text survive.
// Strings become text nodes and nothing else: no name or chat line can become markup.

import { icons, seatColor, seatMark } from "../draw/sprites.js";

const svgTags = ["svg", "path", "rect", "g"];

/**
 * @param {string} selector a tag's name, with any classes after dots
 * @param {Record<string, any>} [props] attributes, `on…` handlers, `style` as an object, and `key` in a list
 * @param {...Content} children
 * @returns {Tag}
 */
export function h(selector, props = {}, ...children) {
  const [name, ...classes] = selector.split(".");
  if (props.class) classes.push(props.class);
  return { name: name || "div", props: { ...props, class: classes.join(" ") || undefined }, children };
}

/** @param {Content} content @returns {Tag[]} What is absent keeps its place, as empty text. */
function tagsOf(content) {
  if (Array.isArray(content)) return content.flatMap(tagsOf);
  if (content && typeof content === "object") return [content];
  const isText = typeof content === "string" || typeof content === "number";
  return [{ name: "#text", props: { data: isText ? String(content) : "" }, children: [] }];
}

/** @param {string} name */
function create(name) {
  if (name === "#text") return new Text();
  return svgTags.includes(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
}

/** @param {any} node @param {string} name @param {any} value */
function assign(node, name, value) {
  if (name === "key" || (name === "value" && /^text/.test(node.type) && node === document.activeElement)) return;
  if (name === "style") for (const key in value) node.style.setProperty(key, value[key]);
  // A handler's result is dropped, since false would cancel the event, and with it the tap on a switch.
  else if (name.startsWith("on")) node[name] = value && ((/** @type {Event} */ event) => void value(event));
  else if (/^(data|value|checked)$/.test(name)) node[name] = value;
  else if ((value ?? false) === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

/** @param {Tag} tag @param {Tag | undefined} was */
function update(tag, was) {
  const node = /** @type {any} */ (tag.node = was?.node ?? create(tag.name));
  tag.drawn = redraw(node, tag.children, was?.drawn);
  for (const name in { ...was?.props, ...tag.props }) {
    // A list or a switch that the user has changed goes back to what the view says, if the view has not followed.
    const hasStrayed = (name === "checked" || (name === "value" && tag.name === "select"))
      && String(node[name]) !== String(tag.props[name]);
    if (hasStrayed || tag.props[name] !== was?.props[name]) assign(node, name, tag.props[name]);
  }
}

/**
 * A browser's translator puts nodes of its own in place of texts. They stay until something here changes.
 * @param {Node} parent @param {Content} content @param {Tag[]} [before] what the last call returned
 */
export function redraw(parent, content, before = []) {
  const idOf = (/** @type {Tag} */ tag, /** @type {number} */ index) => `${tag.name} ${tag.props.key ?? `#${index}`}`;
  const tags = tagsOf(content);
  const old = new Map(before.map((tag, index) => [idOf(tag, index), tag]));
  const kept = tags.map((tag, index) => old.get(idOf(tag, index)));
  const isSame = tags.length === before.length
    && tags.every((tag, index) => kept[index] === before[index] && tag.props.data === before[index].props.data);
  tags.forEach((tag, index) => update(tag, kept[index]));
  if (isSame) return tags;

  const nodes = new Set(tags.map((tag) => /** @type {Node} */ (tag.node)));
  for (const node of [...parent.childNodes]) if (!nodes.has(node)) node.remove();
  let place = parent.firstChild;
  for (const node of nodes) {
    if (node === place) place = node.nextSibling;
    else parent.insertBefore(node, place);
  }
  return tags;
}

/** @param {string} name @param {string} [label] if it says something that no text beside it does */
export function icon(name, label) {
  const meaning = label ? { "role": "img", "aria-label": label } : { "aria-hidden": "true" };
  return h("svg.icon", { class: `icon-${name}`, viewBox: "-10 -10 20 20", ...meaning }, h("path", { d: icons[name] }));
}

/** @param {number} seat */
export const tinted = (seat) => ({ "--seat": seatColor(seat) });

/** @param {number} seat */
export const badge = (seat) => h("span.badge", { style: tinted(seat) }, icon(seatMark(seat)));

/** @param {Content} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const button = (label, onclick, props) => h("button", { type: "button", onclick, ...props }, label);

/** @param {string} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  button(icon(name), onclick, { "class": `square button-${name}`, "aria-label": label, "title": label });

/** @param {string} name its class @param {Content} title @param {...Content} children */
export const panel = (name, title, ...children) => h(`section.panel.${name}`, {}, h("h2", {}, title), children);

/** The heading that takes the focus when its view opens. @param {Content} text @param {string} [look] */
export const title = (text, look) => h("h1", { tabindex: -1, class: look }, text);

/** @param {Content} label @param {Tag} control */
export const line = (label, control) => h("label.line", {}, h("span", {}, label), control);

/** @param {Content} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function toggle(label, checked, change) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => change(target.checked);
  return line(label, h("input", { type: "checkbox", role: "switch", checked, onchange }));
}

/**
 * @template T
 * @param {Content} label
 * @param {T} value which is offered too, if it is none of the `values`
 * @param {T[]} values
 * @param {(value: T) => string} labelOf
 * @param {(value: T) => unknown} change
 */
export function choice(label, value, values, labelOf, change) {
  const all = values.includes(value) ? values : [...values, value];
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => change(all[target.selectedIndex]);
  const options = all.map((each, index) => h("option", { value: index }, labelOf(each)));
  return line(label, h("select", { value: all.indexOf(value), onchange }, options));
}
