// Picks the view from the part of the link after "#".
import { calculatorDrawer } from "./challenge/calculator.js";
import { editing, editorView } from "./character/editor.js";
import { characterLine, nightQuestion } from "./character/line.js";
import { player } from "./character/player.js";
import { pieceOf } from "./codes/piece.js";
import { keepForOffline, reloadIfRepublished } from "./edition.js";
import { el, find, show } from "./page/dom.js";
import { ignoreDoubleTaps } from "./page/double-tap.js";
import { offerLightScreen } from "./page/light.js";
import { drawWith, nextScreen } from "./page/screen.js";
import { progress } from "./storage/progress.js";
import { cardView } from "./views/card.js";
import { noteQuestions, noteView } from "./views/note.js";
import { sheetView } from "./views/sheet.js";
import { t } from "./words.js";

// Ends the address once its code has been taken in. A reload is then no new scan, and a new scan of
// the same code is a new address: WebKit would not otherwise say that it came.
const SEEN = "~";

const isNewScan = () => !location.hash.endsWith(SEEN);
const fragmentShown = () => location.hash.slice(1).replace(/~$/, "");

function showLink() {
  const piece = pieceOf(fragmentShown());
  if (isNewScan()) {
    // A link that ends in "#" is on a sheet that carries no numbers. It may be anyone's.
    if (location.href.endsWith("#")) player.becomeNobody();
    if (piece?.kind === "sheet") player.scan(piece);
    progress.restart(`#${fragmentShown()}${SEEN}`);
  } else {
    progress.resume();
  }
  draw();
  find("#reference").toggleAttribute("open", !piece || piece.kind === "unreadable");
  scrollTo(0, 0);
}

function draw() {
  show(find("#piece"), viewOf(pieceOf(fragmentShown())));
  show(find("#character"), characterLine());
}

/** @param {ReturnType<typeof pieceOf>} piece */
function viewOf(piece) {
  if (editing.values.isOpen)
    return editorView(piece?.kind === "obstacle" ? noteQuestions(piece) : []);
  if (piece?.kind === "unreadable") {
    const { why } = piece;
    return el("div.notice", { role: "alert" }, el("h2", t(`${why}_title`)), el("p", t(why)));
  }
  if (player.isStale) return nightQuestion();
  if (!piece) return calculatorDrawer(null, false);
  if (piece.kind === "sheet") return sheetView(piece);
  return piece.kind === "obstacle" ? noteView(piece) : cardView(piece);
}

function forget() {
  player.forgetEveryone();
  progress.restart();
  nextScreen();
}

for (const event of ["popstate", "hashchange"]) {
  addEventListener(event, () => {
    if (isNewScan()) reloadIfRepublished();
    showLink();
  });
}
// Another tab may have changed the character while this one was open or asleep.
for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, draw);
find("#forget").addEventListener("click", forget);
find("footer").hidden = false;

drawWith(draw);
ignoreDoubleTaps();
offerLightScreen();
showLink();
keepForOffline();
