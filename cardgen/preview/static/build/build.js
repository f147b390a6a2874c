// The Build view: where the week stands, and the one thing to do next.
import { $, element, reconcile, same, setText } from "../dom.js";
import { whenSaved } from "../editor/saving.js";
import { downloadEach } from "../paper/selection.js";
import { problemItem } from "../problems.js";
import { agrees } from "../question.js";
import { addressOf } from "../routes.js";
import { news, post, state } from "../server.js";
import { downloadFiles, offersOf, showOffers } from "./files.js";
import { AS_IT_STANDS, aboutWholeSet, questionAbout, stepOf } from "./wording.js";

// The output folder is not watched, and a terminal or a file manager may change it.
const LOOK_AGAIN_MS = 2000;
const [view, next, wholeSet] = ["#build-view", "#built", "#whole-set"].map((id) => $(id));
// What the server last said. It is forgotten when the view is left.
let week;
let newestLook;
let timer;
let isWorking = false;

const toPrint = (file) => !file.is_for_player;
const toSend = (file) => file.is_for_player || file.path.startsWith("storyteller/");
const isBuilding = () => typeof state.building === "number";

// Each gives the server's reply, if that may have problems to show.
const JOBS = {
  build: () => post("build", { changed: false }),
  reprint: () => post("build", { changed: true }),
  setAside: () => post("set-record-aside"),
  asItStands: async () => (await agrees(AS_IT_STANDS)) && post("record-as-it-stands"),
  record: async (build) =>
    (!build.doubts.length || (await agrees(questionAbout(build, week)))) &&
    post("record", { build: build.id, answered: build.doubts }),
  download: (build, button) => {
    const [wanted, name] =
      week.step === "send" ? [toSend, "binder-and-players"] : [toPrint, "to-print"];
    const files = build.files.filter(wanted);
    return downloadFiles(button, week, build, { files, name: files.length > 1 && name });
  },
};

async function run(job) {
  if (isWorking) return;
  isWorking = true;
  showMessages([]);
  await whenSaved();
  const { answer, problems } = (!state.unsaved && week && (await job())) || {};
  // The next step may show before this look is answered, and must then be ready for a click.
  isWorking = false;
  await look();
  showMessages(problems ?? answer ?? []);
  draw();
  // The button that was pressed has gone, and the next step follows this heading.
  if (!view.hidden && document.activeElement === document.body) $("#build-summary").focus();
}

async function look() {
  clearTimeout(timer);
  const thisLook = {};
  newestLook = thisLook;
  await whenSaved();
  if (view.hidden || document.hidden) return;
  const { answer, problems, isStopped } = await post("week");
  if (newestLook !== thisLook) return;
  timer = setTimeout(look, LOOK_AGAIN_MS);
  if (!same(answer, week) || problems) showMessages(problems && !isStopped ? problems : []);
  week = answer;
  draw();
}

function showMessages(problems) {
  $(".problems", next).replaceChildren(...problems.map((problem) => problemItem(problem)));
}

function stepNow() {
  if (state.unsaved) {
    const link = element("a", { href: addressOf(state.unsaved) }, "Go to what is not saved");
    const advice = ["A build would leave it out, so put that right first. ", link, "."];
    return { summary: "Something that you typed is not saved.", advice, isHeldUp: true };
  }
  if (!state.connected) return { summary: "cardgen has stopped.", isHeldUp: true };
  if (isBuilding()) return { summary: "Building…", isHeldUp: true };
  if (!week) {
    const advice = ["Every piece is laid out first. In a large game that can take a minute."];
    return { summary: "Looking at the game…", advice, isHeldUp: true };
  }
  const step = stepOf(week);
  return { ...step, advice: [step.advice] };
}

function draw() {
  const { summary, advice = [], jobs = [], isHeldUp } = stepNow();
  setText($("#build-summary"), summary);
  const said = $("#build-advice");
  if (said.key !== String(advice)) said.replaceChildren(...advice);
  said.key = String(advice);

  const { step, build, full, recordedAt, absent = [] } = isHeldUp ? {} : week;
  $("#absences").hidden = !absent.length;
  const names = new Intl.ListFormat("en-GB").format(absent);
  setText($("#absences span"), `${names} ${absent.length > 1 ? "are" : "is"} absent.`);
  const files = ["print", "record", "send"].includes(step) ? build.files : [];
  showBuildIn(next, build, jobs, step === "send" ? files.filter(toSend) : files);
  if (step !== "nothing") $(".jobs button", next)?.classList.add("primary");
  $("#game-night").hidden = isHeldUp || !week.fileName;

  // Until there is a record, the whole set is the next step itself.
  const wholeJobs = [
    !full?.files.length && ["build", "Build everything again"],
    full?.canBeRecorded && ["record", "I printed the whole set again"],
  ].filter(Boolean);
  wholeSet.hidden = !recordedAt || ["update", "send"].includes(step);
  if (wholeSet.hidden) return;
  setText($("p", wholeSet), aboutWholeSet(week));
  showBuildIn(wholeSet, full, wholeJobs, full?.files ?? []);
}

function showBuildIn(panel, build, jobs, files) {
  reconcile(
    $(".jobs", panel),
    jobs,
    String,
    ([, text]) => element("button", {}, text),
    (button, [name]) => {
      button.className = "";
      // The next step takes this button's place, and a double click must not take that step too.
      button.onclick = ({ detail }) => detail > 1 || run(() => JOBS[name](build, button));
    },
  );
  showOffers($(".files", panel), offersOf(files), build?.downloaded, async (button, offer) => {
    await downloadFiles(button, week, build, offer);
    look();
  });
}

export function showBuild() {
  draw();
  look();
}

$("#blanks").onclick = ({ target }) => downloadEach(target, "blanks");
news.addEventListener("building", () => {
  // More work turns up as it goes, but the bar never goes back.
  const bar = $("#build-progress");
  const wasBuilding = !bar.hidden;
  bar.value = isBuilding() ? Math.max(bar.value, state.building * 0.8) : 0;
  bar.hidden = !isBuilding();
  if (wasBuilding === isBuilding()) return;
  if (wasBuilding) week = undefined;
  showBuild();
});
for (const topic of ["unsaved", "connected", "version"]) news.addEventListener(topic, showBuild);
addEventListener("hashchange", () => {
  if (location.hash === "#build") return;
  week = newestLook = undefined;
  showMessages([]);
});
