// Takes a spreadsheet that is dropped on the page or chosen, and opens it once there is a game.
import { $, inBase64, setText } from "../dom.js";
import { whenSaved } from "../editor/saving.js";
import { news, post, state } from "../server.js";
import { giveWay, isOpen, review } from "./review.js";

const chooser = $("#spreadsheet-file");
const notice = $("#spreadsheet-news");
// Each has a `name`, and a `file` unless it is in the game's folder.
const waiting = [];

const check = ({ name, size }) => post("table/check", { name, size });

async function send({ name, file }) {
  await whenSaved();
  if (!file) return post("table/open", { name });
  const checked = await check(file);
  return checked.problems ? checked : post("table/drop", { name, content: await inBase64(file) });
}

function tell(text, button = "Close") {
  notice.hidden = !text;
  setText($("p", notice), text);
  setText($("button", notice), button);
}

async function openNext() {
  if (isOpen() || !waiting.length || !state.outline) return;
  const [next] = waiting;
  // A file that will be refused is refused now, and not after the game is started.
  if (!state.outline.hasGame && !(await check(next.file)).problems) {
    if (state.outline.hasGame) return openNext();
    return tell(`Start the game on this page, and “${next.name}” will open next.`, "Cancel");
  }
  if (isOpen() || waiting[0] !== next) return;
  waiting.shift();
  tell("");
  const outcome = await review(next.name, () => send(next));
  if (outcome) {
    location.hash = "write";
    tell(outcome);
  }
  openNext();
}

function take(files) {
  waiting.unshift(...[...files].map((file) => ({ name: file.name, file })));
  return isOpen() ? giveWay(files[0]?.name) : openNext();
}

// Starting a game from the list of games loads another page, which takes the waiting files from here.
const storeFor = (address) => `spreadsheets for ${address}`;

export async function handOverTo(address) {
  if (!waiting.length) return;
  const store = await caches.open(storeFor(address));
  for (const { name, file } of waiting)
    await store.put(`/${encodeURIComponent(name)}`, new Response(file));
}

async function takeOver() {
  const name = storeFor(location.pathname);
  if (!(await caches.has(name))) return;
  const store = await caches.open(name);
  const fileOf = async (request) => {
    const content = await (await store.match(request)).arrayBuffer();
    return new File([content], decodeURIComponent(request.url.split("/").at(-1)));
  };
  const files = await Promise.all((await store.keys()).map(fileOf));
  await caches.delete(name);
  take(files);
}

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
addEventListener(
  "drop",
  (event) => {
    const { files } = event.dataTransfer;
    const isTable = (file) =>
      chooser.accept.split(",").some((end) => file.name.toLowerCase().endsWith(end));
    // A picture field takes all else that is dropped on it.
    if (!hasFiles(event) || (event.target.closest?.(".drop") && ![...files].some(isTable))) return;
    event.preventDefault();
    event.stopPropagation();
    take(files);
  },
  { capture: true },
);
// A problem has this button if it is about a spreadsheet that is in the game's folder already.
addEventListener("click", ({ target }) => {
  if (!target.matches(".problems button.table")) return;
  waiting.push({ name: target.value });
  openNext();
});
$("#add-spreadsheet").onclick = () => chooser.click();
chooser.onchange = () => {
  take(chooser.files);
  chooser.value = "";
};
$("button", notice).onclick = () => {
  waiting.length = 0;
  tell("");
};
news.addEventListener("outline", openNext);
takeOver();
// What was added is old news once the user has gone on.
for (const type of ["click", "keydown"]) {
  addEventListener(type, ({ target }) => waiting.length || notice.contains(target) || tell(""));
}
