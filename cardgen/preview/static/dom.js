// Text only ever enters the page as text nodes and properties, never as markup.

export const $ = (selector, within = document) => within.querySelector(selector);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
let ids = 0;
export const uniqueId = () => `id-${++ids}`;
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

// Makes the parent's children match the items, keeping each node whose key stays: that keeps focus and scroll.
export function reconcile(parent, items, keyOf, create, update = () => {}) {
  const keys = items.map(keyOf);
  const wanted = new Set(keys);
  const nodes = new Map();
  for (const node of [...parent.children]) {
    if (wanted.has(node.key)) nodes.set(node.key, node);
    else node.remove();
  }
  let next = parent.firstElementChild;
  items.forEach((item, index) => {
    const node = nodes.get(keys[index]) ?? Object.assign(create(item), { key: keys[index] });
    if (node === next) next = next.nextElementSibling;
    else parent.insertBefore(node, next);
    update(node, item);
  });
}

// Options are [value, text]. The choice stays for as long as it is offered.
export function offer(select, options, chosen = select.value) {
  reconcile(
    select,
    options,
    ([value]) => value,
    ([value]) => element("option", { value }),
    (node, [, text]) => setText(node, text),
  );
  select.value = options.some(([value]) => value === chosen) ? chosen : options[0]?.[0];
}

// As if it were typed, so that the box's own undo takes it back.
export function replaceText(box, start, end, text) {
  box.focus();
  box.setSelectionRange(start, end);
  document.execCommand("insertText", false, text);
}

export function inBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}
