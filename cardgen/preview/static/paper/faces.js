// Pictures of paper. Each takes its room at once and gets its image only when it comes near the screen.
import { element, reconcile } from "../dom.js";
import { ask, news } from "../server.js";

const PIXEL_STEP = 64;
// Long enough not to fetch what a fast scroll only flies past.
const SETTLE_MS = 50;
const near = new Set();
const observers = new Map();
let settling;

function observerFor(root) {
  if (!observers.has(root))
    observers.set(root, new IntersectionObserver(notice, { root, rootMargin: "200px" }));
  return observers.get(root);
}

function notice(entries) {
  for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](target);
  // The first pictures wait for nothing.
  if (!document.querySelector(".face img")) near.forEach(load);
  loadSoon();
}

export function loadSoon() {
  if (settling) return;
  settling = setTimeout(() => {
    settling = null;
    near.forEach(load);
    // After a save, the server lays these out first.
    const keys = [...near].map((face) => face.closest("figure.piece")?.key).filter(Boolean);
    ask("on-screen", { keys });
  }, SETTLE_MS);
}

function load(face) {
  if (!face.picture.key || !face.clientWidth) return;
  const wanted = face.clientWidth * Math.max(devicePixelRatio, 1.5);
  const url = `pictures/${face.picture.key}/${Math.ceil(wanted / PIXEL_STEP) * PIXEL_STEP}.png`;
  const image =
    face.firstChild ??
    face.appendChild(element("img", { alt: "", decoding: "async", onerror: () => image.remove() }));
  // The old image stays up until the new one has arrived.
  if (image.getAttribute("src") !== url) image.src = url;
}

// A picture with no key is blank paper, and says why in its `note`.
export function showFaces(parent, pictures) {
  const observer = observerFor(parent.closest(".scroll, .faces:is(dialog *)"));
  const create = () => element("div", { className: "face" });
  reconcile(
    parent,
    pictures,
    (_, index) => index,
    create,
    (face, picture) => {
      if (!face.picture) observer.observe(face);
      face.picture = picture;
      face.style.setProperty("--width", picture.width);
      face.style.setProperty("--height", picture.height);
      face.dataset.note = picture.note ?? "";
      if (!picture.key) face.replaceChildren();
      else if (near.has(face)) load(face);
    },
  );
}

addEventListener("resize", loadSoon);
// A restarted server knows neither what is on screen nor, at first, its pictures.
news.addEventListener("catalogue", loadSoon);
