// Each theme, as a picture of this game's own pieces.
import { $, element, setText, uniqueId } from "../dom.js";
import { showFaces } from "../paper/faces.js";
import { news, post, state } from "../server.js";

// Samples are laid out by the same workers as the game, so they wait for a pause in the typing.
const PAUSE_MS = 700;
const WAITING = "Your own cards will show here once the whole game has been drawn.";
const NOTHING = "Your own cards will show here once the game has some, and has no errors.";
// By theme: its pictures, and the layout of the game that they show.
const samples = new Map();
const watcher = new IntersectionObserver((changes) => {
  isOnScreen = changes.at(-1).isIntersecting;
  fetchSamples();
});
let isOnScreen = false;
let isFetching = false;
let pause = null;

export function themes({ options, usual }, value, onChange) {
  const group = uniqueId();
  const option = ({ name, title, accent }) => {
    const checked = name === (value.toLowerCase() || usual);
    const radio = { type: "radio", name: group, checked, onchange: () => onChange(name) };
    const faces = element("span", { className: "faces" });
    faces.dataset.theme = name;
    faces.style.setProperty("--theme", accent);
    const caption = element("span", {}, element("input", radio), title);
    return element("label", {}, faces, caption);
  };
  const note = element("p", { className: "quiet" }, WAITING);
  const node = element("div", { className: "themes" }, ...options.map(option), note);
  watcher.disconnect();
  watcher.observe(node);
  return node;
}

const layout = () => `${state.catalogue?.run} ${state.status?.revision} ${state.version}`;

async function fetchSamples() {
  if (isFetching) return;
  isFetching = true;
  // One at a time, so that a save never waits for more than one.
  for (let name = nextWanted(); name; name = nextWanted()) {
    const asked = layout();
    const { answer = [] } = await post("theme", { name });
    samples.set(name, { pictures: answer, layout: asked });
    showSamples();
  }
  isFetching = false;
  showSamples();
}

function nextWanted() {
  if (!isOnScreen || pause || state.status?.progress) return undefined;
  const names = [...document.querySelectorAll(".themes .faces")].map(
    ({ dataset }) => dataset.theme,
  );
  return names.find((name) => samples.get(name)?.layout !== layout());
}

function showSamples() {
  if (!isOnScreen || !$(".themes")) return;
  for (const faces of document.querySelectorAll(".themes .faces"))
    showFaces(faces, samples.get(faces.dataset.theme)?.pictures ?? []);
  setText($(".themes > p"), samples.size ? NOTHING : WAITING);
  $(".themes > p").hidden = Boolean($(".themes .face"));
}

function fetchAfterPause() {
  clearTimeout(pause);
  pause = setTimeout(() => {
    pause = null;
    fetchSamples();
  }, PAUSE_MS);
}

news.addEventListener("status", () => (pause ? fetchAfterPause() : fetchSamples()));
addEventListener("input", fetchAfterPause);
