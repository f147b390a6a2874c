// Makes a box as tall as its text, in browsers whose styles cannot.
const isBuiltIn = CSS.supports("field-sizing", "content");

function fit(box) {
  // The form must not scroll while the box is briefly short.
  box.parentNode.style.minHeight = `${box.parentNode.offsetHeight}px`;
  box.style.height = "0";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  box.parentNode.style.minHeight = "";
}

// This also tells when a box first appears.
const widths = new ResizeObserver((changes) => {
  for (const { target, contentRect } of changes) {
    if (!target.isConnected || contentRect.width === target.fittedWidth) continue;
    target.fittedWidth = contentRect.width;
    requestAnimationFrame(() => target.isConnected && fit(target));
  }
});

export function growing(box) {
  if (isBuiltIn) return box;
  widths.observe(box);
  box.addEventListener("input", () => fit(box));
  return box;
}
