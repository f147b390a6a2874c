// The start screen: start a game or copy an example. The list of games shows it too.
import { $, element, reconcile, setText } from "../dom.js";
import { state } from "../server.js";
import { goToGame, showGames } from "./games.js";
import "./leaving.js";

const form = $("#new-game");
// Where Letter is the usual paper.
const LETTER_REGIONS = ["US", "CA", "MX", "PH"];

function example({ folder, name, rules }) {
  const onclick = () => goToGame("example", { name: folder }, $("#example-problems"));
  const about = element("span", { className: "quiet" }, rules);
  return element("button", { onclick }, element("strong", {}, name), about);
}

export function showStart() {
  const { folder, newGamesFolder, examples } = state.outline;
  const isList = Boolean(newGamesFolder);
  document.body.classList.toggle("is-game-list", isList);
  $("#start-here").hidden = isList;
  $("#start-in-documents").hidden = !isList;
  setText(
    $(isList ? "#start-in-documents strong" : "#start-here strong"),
    newGamesFolder ?? folder,
  );
  reconcile($("#examples"), examples, (offered) => offered.folder, example);
  if (isList) showGames();
  else form.elements.name.focus();
}

const { region } = new Intl.Locale(navigator.language.split("@")[0]).maximize();
form.elements.paper.value = LETTER_REGIONS.includes(region) ? "letter" : "a4";
form.onsubmit = (event) => {
  event.preventDefault();
  const given = Object.fromEntries(new FormData(form));
  goToGame("start", { ...given, samples: "samples" in given }, $(".problems", form));
};
