// A double tap is one tap: for a moment after each, a clear shield covers the spot that was tapped.
import { el } from "./dom.js";

// In milliseconds.
const DOUBLE_TAP = 350;

export function ignoreDoubleTaps() {
  // Without this, the second tap would take the focus from a field that the first gave it to.
  const shield = el("div.shield", { onmousedown: (event) => event.preventDefault() });
  let timer = 0;

  /** @param {MouseEvent} event */
  function cover({ detail, target, clientX, clientY }) {
    // A click that comes from the keyboard has no detail.
    if (!detail || target === shield) return;
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    document.body.append(shield);
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), DOUBLE_TAP);
  }
  addEventListener("click", cover, { capture: true });
}
