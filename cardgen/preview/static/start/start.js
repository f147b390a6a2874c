// In a folder with no game: start one, or copy an example.
import { $, element, reconcile, setText } from "../dom.js";
import { problemItem } from "../problems.js";
import { post, state } from "../server.js";

const form = $("#new-game");
const RULES = { met: "Mind’s Eye Theatre", d6: "Opposed d6", none: "Mechanics of its own" };
// Where Letter is the usual paper.
const LETTER_REGIONS = ["US", "CA", "MX", "PH"];

async function begin(path, question) {
  const { problems = [] } = await post(path, question);
  $("#start-problems").replaceChildren(...problems.map(problemItem));
  if (!problems.length) location.hash = "write";
}

function example({ folder, name, ruleset }) {
  const onclick = () => begin("example", { name: folder });
  const about = element("span", { className: "quiet" }, RULES[ruleset]);
  return element("button", { onclick }, element("strong", {}, name), about);
}

export function showStart() {
  setText($("#start-folder"), state.outline.folder);
  reconcile($("#examples"), state.outline.examples, (one) => one.folder, example);
  form.elements.name.focus();
}

const { region } = new Intl.Locale(navigator.language.split("@")[0]).maximize();
form.elements.paper.value = LETTER_REGIONS.includes(region) ? "letter" : "a4";
form.onsubmit = (event) => {
  event.preventDefault();
  const given = Object.fromEntries(new FormData(form));
  begin("start", { ...given, samples: "samples" in given });
};
