// The views of whole PDFs: what is printed, what a player gets, and the binder.
import { $, counted, element, offer, setText } from "../dom.js";
import { addressOf } from "../routes.js";
import { ask, download, news, state } from "../server.js";
import { loadSoon } from "./faces.js";
import { showGroups } from "./gallery.js";
import { copiesFor, figureOf } from "./pieces.js";

const player = $("#player");
const file = $("#file");
const NOTHING = {
  print: "Nothing to print.",
  player: "",
  binder: "There is no binder.",
};
const REMARKS = {
  player: "safe to send to this player",
  binder: "for the Storyteller’s eyes only",
};
// By view: the documents on show, and the revision and question that they answer.
const loaded = {};

export async function showDocuments(view) {
  const section = $(`#${view}-view`);
  const question = { view, character: view === "player" ? player.value : "" };
  const version = `${state.status?.revision} ${question.character}`;
  if (view === "player") showEnvelope();
  if (loaded[view]?.version === version) return;
  if (loaded[view]?.question.character !== question.character) {
    delete loaded[view];
    if (view === "player") $("#download-player").hidden = $("#no-player-file").hidden = true;
    $(".documents", section).replaceChildren();
    setText($(".empty", section), "Laying out the pages…");
  }
  if (!state.status?.revision) return;
  $("#progress").classList.add("waiting");
  const documents = await ask("pages", question);
  $("#progress").classList.remove("waiting");
  if (!documents) return;
  loaded[view] = { version, question, documents };
  setText($(".empty", section), documents.length ? "" : NOTHING[view]);
  if (view === "print")
    offer(file, [["", "Every file"], ...documents.map(({ path }) => [path, path])]);
  draw(view);
  loadSoon();
  if (view === "player") await showPlayerFile(question, documents[0]);
}

const downloader = (question, path) => (button) =>
  download(button, "document.pdf", { ...question, path }, path.split("/").at(-1));

async function showPlayerFile(question, file) {
  const [button, notice] = [$("#download-player"), $("#no-player-file")];
  button.hidden = !file;
  button.onclick = () => downloader(question, file.path)(button);
  const reason = file ? [] : await whyNoFile(question.character);
  if (loaded.player?.question !== question) return;
  notice.replaceChildren(...reason);
  notice.hidden = !reason.length;
}

async function whyNoFile(id) {
  const name = state.catalogue.characters.find((character) => character.id === id)?.name;
  if (!name) return [player.length ? "Choose a character." : "This game has no characters yet."];
  const form = element("a", { href: addressOf(id) }, "their form");
  if (!(await ask("is-absent", { character: id })))
    return [`${name} has no envelope and no file, because Copies is 0 in `, form, "."];
  return [
    `${name} is absent, so nothing is printed for them and there is no file to send. `,
    "They keep their things, and an envelope that you have filled stays shut. ",
    "If they come after all, untick Absent in ",
    form,
    ".",
  ];
}

function draw(view) {
  const { question, documents } = loaded[view];
  const groups = documents.map(({ path, paper, flip, pages }) => {
    const sides = flip ? `two-sided, flip on the ${flip} edge` : "one-sided";
    return {
      key: path,
      title: path,
      note: [counted(pages.length, "page"), paper, sides, REMARKS[view]]
        .filter(Boolean)
        .join(" · "),
      // A player's file lies below their envelope, so its button is in the bar above both.
      download: view !== "player" && downloader(question, path),
      figures: pages.map((page, index) => ({
        key: index,
        title: `Page ${index + 1}`,
        note: flip ? ["front", "back"][index % 2] : "",
        about: path,
        pictures: [page],
        everySide: [page],
        hidden: view === "print" && ![path, ""].includes(file.value),
      })),
    };
  });
  showGroups($(`#${view}-view .documents`), groups);
}

function showEnvelope() {
  const held = (state.catalogue?.pieces ?? []).filter(
    (piece) => player.value && copiesFor(piece, player.value),
  );
  const figures = held.map((piece) => figureOf(piece, "front", [player.value]));
  showGroups($("#envelope"), [
    { key: player.value, title: "In the envelope", note: counted(held.length, "piece"), figures },
  ]);
}

function stepPlayer(by) {
  player.selectedIndex = (player.selectedIndex + by + player.length) % player.length;
  showDocuments("player");
}

news.addEventListener("renamed", () => {
  const named = ({ id, name, player }) => [id, player ? `${name} (${player})` : name];
  const [options, chosen] = [state.catalogue.characters.map(named), state.renamed.id(player.value)];
  // Somebody else's file must not take the place of one that is gone.
  const isGone = player.length && !options.some(([id]) => id === chosen);
  offer(player, isGone ? [["", "Choose a character"], ...options] : options, chosen);
  if (!$("#player-view").hidden) showDocuments("player");
});
player.onchange = () => showDocuments("player");
file.onchange = () => draw("print");
$("#previous-player").onclick = () => stepPlayer(-1);
$("#next-player").onclick = () => stepPlayer(1);
