import { showAudit } from "./audit.js";
import { showDocuments } from "./documents.js";
import { $, setText } from "./dom.js";
import { loadSoon } from "./faces.js";
import { clearProblems, showProblems } from "./problems.js";
import { ask, connect, news, state } from "./server.js";

const VIEWS = {
  pieces() {},
  print: showDocuments,
  player: showDocuments,
  binder: showDocuments,
  audit: showAudit,
};
let view;
let revision;

function switchView() {
  const asked = location.hash.slice(1);
  view = Object.hasOwn(VIEWS, asked) ? asked : "pieces";
  for (const name in VIEWS) {
    $(`#${name}-view`).hidden = name !== view;
    $(`nav [href="#${name}"]`).ariaCurrent = name === view ? "page" : null;
  }
  $("#sizing").hidden = view === "audit";
  VIEWS[view](view);
  showStatus();
}

function showStatus() {
  const { problems = [], progress = 0 } = state.status ?? {};
  const isBroken = problems.some((problem) => problem.severity === "error");
  const mood = !state.connected
    ? "stopped"
    : isBroken
      ? "broken"
      : progress === null
        ? "live"
        : "busy";
  document.body.dataset.mood = mood;
  setText(
    $("#status"),
    {
      stopped: "Stopped: run cardgen preview",
      broken: "Has errors",
      live: "Up to date",
      busy: "Laying out",
    }[mood],
  );
  $("#progress").value = progress ?? 1;
  if (state.status?.revision) return;
  for (const note of document.querySelectorAll(
    state.catalogue ? ".documents + .empty" : ".empty",
  )) {
    setText(
      note,
      isBroken ? "The game will appear here once its errors are mended." : "Laying out the game…",
    );
  }
}

news.addEventListener("catalogue", () => {
  setText($("#game"), state.catalogue.name);
  document.title = `${state.catalogue.name} · cardgen preview`;
});
news.addEventListener("status", () => {
  const isNew = revision !== state.status.revision;
  revision = state.status.revision;
  if (isNew) clearProblems();
  showProblems("game", state.status.problems);
  showStatus();
  if (isNew) VIEWS[view](view);
});
news.addEventListener("connected", showStatus);

$("#retry").onclick = () => ask("retry");
$("#size").oninput = ({ target }) => {
  document.body.style.setProperty("--zoom", target.value);
  loadSoon();
};
addEventListener("keydown", (event) => {
  if (event.key !== "/" || view !== "pieces" || event.target === $("#search")) return;
  event.preventDefault();
  $("#search").select();
});
addEventListener("hashchange", switchView);
document.addEventListener("visibilitychange", connect);
switchView();
connect();
