// One figure, as large as the window allows. It follows edits like any other.
import { $, setText } from "../dom.js";
import { loadSoon, showFaces } from "./faces.js";

const dialog = $("#enlarged");
const faces = $(".faces", dialog);
let current;

export function enlarge(node) {
  if (node !== current) faces.replaceChildren();
  current = node;
  if (!dialog.open) {
    dialog.showModal();
    history.pushState({ isEnlarged: true }, "");
    // Or else a mistake made now would be hidden behind it.
    dialog.append($("#overlays"));
  }
  refreshEnlarged();
}

export function refreshEnlarged() {
  if (!dialog.open) return;
  if (!current.isConnected) return dialog.close();
  const { title, about, everySide } = current.figure;
  setText($("#enlarged-title"), title);
  setText($("#enlarged-about"), about);
  showFaces(faces, everySide);
  loadSoon();
}

function step(by) {
  const all = [...current.closest(".view").querySelectorAll("figure:not([hidden])")];
  const node = all[all.indexOf(current) + by];
  node?.scrollIntoView({ block: "nearest" });
  if (node) enlarge(node);
}

$("#previous").onclick = () => step(-1);
$("#next").onclick = () => step(1);
$("#close").onclick = () => dialog.close();
faces.onclick = (event) => event.target === faces && dialog.close();
dialog.onclose = () => {
  if (dialog.open) return;
  $("main").append($("#overlays"));
  if (history.state?.isEnlarged) history.back();
};
addEventListener("popstate", () => history.state?.isEnlarged || dialog.close());
dialog.onkeydown = ({ key }) => {
  if (key === "ArrowLeft" || key === "ArrowRight") step(key === "ArrowLeft" ? -1 : 1);
};
