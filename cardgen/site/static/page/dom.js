// Makes elements, and brings those on the page into line with newly made ones.

/**
 * What a view gives. Text stays text, never markup. Empty values are left out.
 * @typedef {Node | string | false | 0 | null | undefined | Children} Content
 * @typedef {Content[]} Children
 * @typedef {Record<string, string | number | boolean | ((event: Event) => void)>} Attributes
 */

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onfocus"]);

/**
 * el("p.hint", { id: "x" }, "text", child). The attributes may be left out.
 * @param {string} selector
 * @param {Attributes | Content} [first]
 * @param {Children} rest
 */
export function el(selector, first, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  const [attributes, content] = isAttributes(first) ? [first, rest] : [{}, [first, rest]];
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodesOf(content));
  return element;
}

/** @param {unknown} value @returns {value is Attributes} */
function isAttributes(value) {
  return value?.constructor === Object;
}

/** @param {Content} content @returns {Node[]} */
function nodesOf(content) {
  if (!content) return [];
  if (Array.isArray(content)) return content.flatMap(nodesOf);
  return [typeof content === "string" ? new Text(content) : content];
}

/**
 * One of the elements of index.html.
 * @param {string} selector
 */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * Makes an element show this content. The elements that it has are kept where they can be, so
 * that a field keeps its focus and the phone's keyboard stays open while a player types.
 * @param {Element} parent
 * @param {Content} content
 */
export function show(parent, content) {
  const wanted = nodesOf(content);
  for (const extra of [...parent.childNodes].slice(wanted.length)) extra.remove();
  for (const [index, node] of wanted.entries()) {
    const present = parent.childNodes[index];
    if (!present) parent.append(node);
    else if (present instanceof HTMLElement && isSameKind(present, node)) update(present, node);
    else if (!present.isEqualNode(node)) present.replaceWith(node);
  }
}

/** @param {HTMLElement} present @param {Node} wanted @returns {wanted is HTMLElement} */
function isSameKind(present, wanted) {
  return (
    wanted instanceof HTMLElement &&
    wanted.tagName === present.tagName &&
    wanted.className === present.className
  );
}

/** @param {HTMLElement} present @param {HTMLElement} wanted */
function update(present, wanted) {
  for (const name of present.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) present.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (present.getAttribute(name) !== value) present.setAttribute(name, value);
  }
  for (const name of HANDLERS) Object.assign(present, { [name]: wanted[name] });
  show(present, [...wanted.childNodes]);
  followAttributes(present);
}

/**
 * Once a player has used a control, it no longer does this itself.
 * @param {HTMLElement} control
 */
function followAttributes(control) {
  if (control instanceof HTMLOptionElement) control.selected = control.defaultSelected;
  if (!(control instanceof HTMLInputElement)) return;
  control.checked = control.defaultChecked;
  // A field that holds only a minus sign, or nothing, has no value yet.
  const isHalfTyped = control === document.activeElement && control.value === "";
  if (control.type === "number" && !isHalfTyped && control.value !== control.defaultValue) {
    control.value = control.defaultValue;
  }
}
