// The list of recent games, and finding a game that is not in it.
import { $, element, setText } from "../dom.js";
import { problemItem } from "../problems.js";
import { post } from "../server.js";
import { handOverTo } from "../tables/tables.js";

const chooser = $("#folder-chooser");
const pathBox = $("input", chooser);
// A double click must not start two games.
let isGoing = false;

// Asks the server to open or start a game, and goes there. A refusal is shown in `list`.
export async function goToGame(path, question, list) {
  if (isGoing) return;
  isGoing = true;
  const { answer, problems = [] } = await post(path, question);
  isGoing = Boolean(answer?.address);
  list.replaceChildren(...problems.map(problemItem));
  if (answer?.address) await handOverTo(answer.address);
  if (!problems.length) location.assign(`${answer?.address ?? ""}#write`);
}

export async function showGames() {
  const { answer: games = [] } = await post("recent");
  const buttons = games.map(({ name, path }) => {
    const onclick = () => goToGame("open", { path }, $("#recent-problems"));
    const where = element("span", { className: "quiet" }, path);
    return element("button", { onclick }, element("strong", {}, name), where);
  });
  $("#recent-games").replaceChildren(...buttons);
  $("#no-recent-games").hidden = games.length > 0;
  $("#my-games").hidden = false;
}

const openChosen = (path) => goToGame("open", { path }, $(".problems", chooser));

function folderButton({ name, path, isGame }) {
  const onclick = () => (isGame ? openChosen(path) : showFolder(path));
  const mark = isGame ? element("strong", {}, "Open this game") : "";
  return element("button", { onclick }, name, mark);
}

function remarkOn({ isGame, isWhole, folders }) {
  if (isGame) return "This folder is a game.";
  if (!isWhole) return `Only the first ${folders.length} folders are shown.`;
  return folders.length ? "" : "There is no game here, and there are no more folders.";
}

async function showFolder(path) {
  const { answer: folder, problems = [] } = await post("folders", { path });
  $(".problems", chooser).replaceChildren(...problems.map(problemItem));
  if (!folder) return;
  const hadFocus = $("#folders").contains(document.activeElement);
  pathBox.value = folder.path;
  $("#folders").replaceChildren(...folder.folders.map(folderButton));
  $("#folders").scrollTop = 0;
  setText($("#folders-remark"), remarkOn(folder));
  $("#folder-up").ariaDisabled = !folder.parent;
  $("#folder-up").onclick = () => folder.parent && showFolder(folder.parent);
  $("#folder-open").hidden = !folder.isGame;
  $("#folder-open").onclick = () => openChosen(folder.path);
  if (hadFocus) ($("#folders button") ?? $("#folder-up")).focus();
}

$("#find-game").onclick = async () => {
  await showFolder("");
  chooser.showModal();
  pathBox.select();
};
$("form", chooser).onsubmit = (event) => {
  event.preventDefault();
  showFolder(pathBox.value);
};
$("#folder-cancel").onclick = () => chooser.close();
// The Back button may bring the list back just as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && isGoing && location.reload());
