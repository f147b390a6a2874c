import "./renames.js";
import { showAudit } from "./audit.js";
import { showBuild } from "./build/build.js";
import { $, setText } from "./dom.js";
import { showEditor } from "./editor/editor.js";
import { showDocuments } from "./paper/documents.js";
import { showPieces } from "./paper/pieces.js";
import { showPhones } from "./phones/phones.js";
import { clearProblems, showProblems } from "./problems.js";
import { addressOf, route } from "./routes.js";
import { ask, connect, news, state } from "./server.js";
import "./tables/tables.js";
import { showStart } from "./start/start.js";

const VIEWS = {
  write: showEditor,
  pieces: showPieces,
  print: showDocuments,
  player: showDocuments,
  binder: showDocuments,
  audit: showAudit,
  phones: showPhones,
  build: showBuild,
  start: showStart,
};
const STATUS = {
  stopped: "Stopped. Start cardgen again",
  empty: "No game yet",
  unsaved: "Not saved",
  saving: "Saving",
  broken: "Has errors",
  live: "Up to date",
  busy: "Laying out",
};
let view;
let revision;

const hasNoGame = () => state.outline?.hasGame === false;

function switchView() {
  const asked = route().view;
  view = Object.hasOwn(VIEWS, asked) && asked !== "start" ? asked : "pieces";
  if (hasNoGame()) view = "start";
  document.body.dataset.view = view;
  for (const name in VIEWS) $(`#${name}-view`).hidden = name !== view;
  for (const link of $("nav").children) link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  VIEWS[view](view);
  showStatus();
}

function moodNow() {
  const { problems = [], progress = 0 } = state.status ?? {};
  if (!state.connected) return "stopped";
  if (hasNoGame()) return "empty";
  if (state.unsaved) return "unsaved";
  if (state.saving) return "saving";
  if (problems.some((problem) => problem.severity === "error")) return "broken";
  return progress === null ? "live" : "busy";
}

function showStatus() {
  const mood = moodNow();
  document.body.dataset.mood = mood;
  setText($("#status"), STATUS[mood]);
  Object.assign($("#unsaved"), { hidden: !state.unsaved, href: addressOf(state.unsaved) });
  $("#progress").value = state.status?.progress ?? 1;
  showProblems("game", hasNoGame() ? [] : (state.status?.problems ?? []));
  if (state.status?.revision) return;
  const waiting =
    mood === "broken"
      ? "The game will appear here once its errors are fixed."
      : "Laying out the game…";
  for (const note of document.querySelectorAll(
    state.catalogue ? ".documents + .empty" : ".empty",
  )) {
    setText(note, waiting);
  }
}

news.addEventListener("catalogue", () => {
  setText($("#game"), state.catalogue.name);
  document.title = `${state.catalogue.name} · cardgen`;
});
news.addEventListener("status", () => {
  const isNew = revision !== state.status.revision;
  revision = state.status.revision;
  if (isNew) clearProblems();
  showStatus();
  if (isNew) VIEWS[view](view);
});
news.addEventListener("outline", () => hasNoGame() !== (view === "start") && switchView());
news.addEventListener("connected", showStatus);
news.addEventListener("unsaved", showStatus);
news.addEventListener("saving", showStatus);

$("#retry").onclick = () => ask("retry");
addEventListener("hashchange", switchView);
document.addEventListener("visibilitychange", connect);
switchView();
connect();
