// Building the game's files, and offering them.
import { $, counted, element, setText } from "../dom.js";
import { whenSaved } from "../editor/saving.js";
import { problemItem } from "../problems.js";
import { download, news, post, state } from "../server.js";

const result = $("#built");
let shown;

function offer(title, about, path, question, name) {
  const onclick = ({ target }) => download(target, path, question, name);
  const button = element("button", { onclick, ariaLabel: `Download ${title}` }, "Download");
  const cells = [about, button].map((part) => element("td", {}, part));
  return element("tr", {}, element("th", { scope: "row" }, title), ...cells);
}

function offers(files) {
  const [sent, printed] = [true, false].map((is) =>
    files.filter((one) => one.is_for_player === is),
  );
  const rows = printed.map(({ path, pages, paper, flip }) => {
    const sides = flip ? `two-sided, flip on the ${flip} edge` : "one-sided";
    const about = [counted(pages, "page"), paper, sides].join(" · ");
    return offer(path, about, "built.pdf", { path }, path.split("/").at(-1));
  });
  const archive = (title, about, players, name) =>
    offer(title, about, "built.zip", { players }, name);
  if (printed.length > 1)
    rows.push(archive("All of the above", "In one ZIP file", false, "print.zip"));
  const toSend = `${counted(sent.length, "file")}, one to send to each player`;
  return sent.length ? [...rows, archive("players/", toSend, true, "players.zip")] : rows;
}

function summaryOf({ job, progress, files = [], ok, version, recorded }) {
  if (typeof progress === "number") return "Building…";
  if (job && version !== state.version) return "The game has changed. Build it again.";
  if (ok === false) return "Nothing was built: see the errors below.";
  if (recorded) return "Recorded as printed. From now on you can print only what changes.";
  if (!job) return "Nothing has been built yet.";
  if (!files.length) return "Nothing has changed on paper since it was recorded as printed.";
  return "Ready. Print at 100% (actual size). The files are also in the game’s output folder.";
}

export function showBuild() {
  const build = state.build ?? {};
  const files = build.version === state.version ? (build.files ?? []) : [];
  const isRunning = typeof build.progress === "number";
  setText($("#build-summary"), summaryOf(build));
  // More work turns up as it goes, but the bar never goes back.
  const bar = $("#build-progress");
  bar.value = isRunning ? Math.max(bar.value, build.progress * 0.8) : 0;
  bar.hidden = !isRunning;
  for (const button of $("#jobs").querySelectorAll("button")) button.ariaDisabled = isRunning;
  if (shown === JSON.stringify([files, build.problems, build.recorded])) return;
  shown = JSON.stringify([files, build.problems, build.recorded]);
  showRefusals([...(build.problems ?? []), ...(build.recorded ?? [])]);
  $("tbody", result).replaceChildren(...offers(files));
  $("table", result).hidden = !files.length;
}

function showRefusals(problems) {
  $("ul", result).replaceChildren(...problems.map(problemItem));
}

function job(id, run) {
  $(id).onclick = async ({ target }) => {
    if (target.ariaDisabled === "true") return;
    await whenSaved();
    const { problems } = (await run(target)) ?? {};
    if (problems) showRefusals(problems);
  };
}

job("#build-all", () => post("build", { changed: false }));
job("#build-changed", () => post("build", { changed: true }));
job("#record", () => post("record"));
job("#site", (button) => download(button, "site.zip", {}, "site.zip"));
news.addEventListener("build", showBuild);
news.addEventListener("version", showBuild);
