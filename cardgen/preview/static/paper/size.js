// The Size slider. What was at the top of the screen stays there.
import { $ } from "../dom.js";
import { loadSoon } from "./faces.js";

// Kept until the user scrolls, or else each step of the slider would drift by a row.
let place;

function placeIn(scroller) {
  const { top } = scroller.getBoundingClientRect();
  const figure = [...scroller.querySelectorAll("figure:not([hidden])")].find((figure) => {
    const box = figure.getBoundingClientRect();
    return box.height && box.top + box.height / 2 > top;
  });
  if (!figure || !scroller.scrollTop) return undefined;
  const box = figure.getBoundingClientRect();
  return { figure, shareAbove: (top - box.top) / box.height };
}

$("#size").oninput = ({ target }) => {
  const scroller = $(".view:not([hidden]) .scroll");
  const hasStayed = place?.figure.offsetParent && place.scrollTop === scroller?.scrollTop;
  if (!hasStayed) place = scroller && placeIn(scroller);
  document.body.style.setProperty("--zoom", target.value);
  if (place) {
    const { top, height } = place.figure.getBoundingClientRect();
    scroller.scrollTop += top + place.shareAbove * height - scroller.getBoundingClientRect().top;
    place.scrollTop = scroller.scrollTop;
  }
  loadSoon();
};
