// The Phones view, and its one sentence in the Build view.
import { $, element, offer, setText } from "../dom.js";
import { whenSaved } from "../editor/saving.js";
import { problemItem } from "../problems.js";
import { route } from "../routes.js";
import { download, news, post } from "../server.js";
import { STANDINGS } from "./standings.js";

const QUIET_MODULES = 4;
const [linkPanel, publishing, venuePanel] = [$("#phone-link"), $("#publishing"), $("#venue")];
const venueChoice = $("select", venuePanel);
let status;
let newestQuestion;

function showCode(panel, { address = "", rows = [] }) {
  const link = $(".address", panel);
  setText(link, address);
  link.href = /^https?:\/\//i.test(address) ? address : "#phones";
  link.parentElement.hidden = !address;
  const side = rows.length + 2 * QUIET_MODULES;
  const squares = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  $("svg", panel).toggleAttribute("hidden", !rows.length);
  $("svg", panel).setAttribute("viewBox", `${-QUIET_MODULES} ${-QUIET_MODULES} ${side} ${side}`);
  $("path", panel).setAttribute("d", squares.join(""));
}

function showLink() {
  const { standing, link, isPrinted } = status;
  const { title, advice, isWorking = false } = STANDINGS[standing];
  setText($("#phone-standing"), title);
  setText($("#phone-advice"), advice);
  linkPanel.classList.toggle("is-working", isWorking);
  if (!isWorking) $("#phone-remarks").replaceChildren();
  showCode(linkPanel, isWorking ? link : { address: link?.address });
  $(".row", linkPanel).hidden = !link;
  $("#check-link").hidden = standing === "broken" || standing === "served";
  $(".reprint-warning", linkPanel).hidden = !(isPrinted && link);
  $(".reprint-warning", publishing).hidden = !isPrinted;
  $("#first-upload").hidden = standing === "old";
}

function showVenue() {
  const { venue, link, isPrinted } = status;
  setText($("#serve"), venue.length ? "Stop serving" : "Start serving");
  $(".beside-code", venuePanel).hidden = !venue.length;
  offer(
    venueChoice,
    venue.map(({ address }) => [address, address]),
    venueChoice.value || link?.address,
  );
  venueChoice.closest("p").hidden = venue.length < 2;
  const chosen = venue.find(({ address }) => address === venueChoice.value);
  if (!chosen) return;
  showCode(venuePanel, chosen.isOnlyHere ? { address: chosen.address } : chosen);
  $("#venue-offline").hidden = !chosen.isOnlyHere;
  $("#venue-online").hidden = chosen.isOnlyHere;
  const isInCodes = chosen.address === link?.address;
  $("#link-venue").hidden = isInCodes;
  $(".reprint-warning", venuePanel).hidden = isInCodes || !isPrinted;
}

function showSummary() {
  const { summary, action = "See phone links" } = STANDINGS[status.standing];
  const link = element("a", { href: "#phones" }, action);
  $("#phone-links-summary")?.replaceChildren(summary(status.link?.address), " ", link);
}

function clearMessages() {
  for (const list of document.querySelectorAll("#phones-view .problems, #phone-remarks")) {
    list.replaceChildren();
  }
}

// Working out the site takes a moment, so this asks only for the views that show the answer.
export async function showPhones() {
  if (!["phones", "build"].includes(route().view)) return;
  const question = {};
  newestQuestion = question;
  const { answer } = await post("phones", question);
  if (!answer || question !== newestQuestion) return;
  if (JSON.stringify(answer) === JSON.stringify(status)) return;
  status = answer;
  showLink();
  showVenue();
  showSummary();
}

// Says whether it was done. A refusal is shown in the button's own panel.
async function act(button, path, question, waiting = "") {
  if (button.ariaBusy) return false;
  button.ariaBusy = true;
  const list = $(".problems", button.closest(".panel"));
  clearMessages();
  if (waiting) list.append(element("li", {}, waiting));
  await whenSaved();
  const { answer, problems = [] } = await post(path, question);
  await showPhones();
  button.ariaBusy = null;
  list.replaceChildren(...problems.map(problemItem));
  if (problems.length) list.scrollIntoView({ block: "nearest" });
  $("#phone-remarks").replaceChildren(...(answer ?? []).map((text) => element("p", {}, text)));
  return !problems.length;
}

async function changeLink(button, path, question, waiting) {
  if (!(await act(button, path, question, waiting))) return;
  $("#phone-standing").focus();
  $("#phones-view .scroll").scrollTop = 0;
}

const CHECKING = "Checking the address…";
$("form", publishing).onsubmit = (event) => {
  event.preventDefault();
  const pasted = event.target.elements.address.value;
  changeLink($("button", event.target), "phones/link", { pasted }, CHECKING);
};
$("#check-link").onclick = async ({ target }) => {
  if (!(await act(target, "phones/check", {}, CHECKING))) return;
  $("#phone-remarks").prepend(element("p", {}, "It was checked just now."));
};
$("#unlink").onclick = ({ target }) => changeLink(target, "phones/unlink");
$("#link-venue").onclick = ({ target }) =>
  changeLink(target, "phones/link", { pasted: venueChoice.value });
$("#serve").onclick = async ({ target }) => {
  await act(target, "phones/serve", { is_wanted: !status?.venue.length });
  venuePanel.scrollIntoView({ block: "nearest" });
};
$("#download-site").onclick = async ({ target }) => {
  await whenSaved();
  download(target, "phones/site.zip", {}, "rules-site.zip");
};
venueChoice.onchange = showVenue;
addEventListener("hashchange", () => {
  clearMessages();
  if (route().view === "build") showPhones();
});
// The record of what is printed is one of the steps in the history.
for (const topic of ["version", "phones", "history"]) news.addEventListener(topic, showPhones);
