// The whole page is drawn again after every change, from what is stored. No view keeps state.

let draw = () => {};

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

export const redraw = () => draw();

/** Draws a new screen. The pressed button is gone, so focus moves to what took its place. */
export function nextScreen() {
  draw();
  scrollTo(0, 0);
  const stage = document.querySelector(".stage");
  if (!(stage instanceof HTMLElement)) return;
  stage.focus({ preventScroll: true });
  (stage.querySelector(".fold") ?? stage.firstElementChild)?.scrollIntoView({ block: "nearest" });
}
