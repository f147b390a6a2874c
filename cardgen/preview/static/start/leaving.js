// Going to the list of games, and quitting. Neither loses typing without a warning.
import { $, element, setText } from "../dom.js";
import { whenSaved } from "../editor/saving.js";
import { news, post, state } from "../server.js";

const warning = $("#leave-warning");
const UNSAVED = "Some of your typing is not saved yet, and you may lose it.";
const SERVING = "This computer is serving the rules to phones, and that will stop too.";

// Whether to go ahead. It asks only if there is something to warn of.
async function mayLeave(title, verb, otherRisk) {
  await whenSaved();
  const risks = [state.unsaved && UNSAVED, otherRisk].filter(Boolean);
  if (!risks.length) return true;
  setText($("h2", warning), title);
  setText($("[value=leave]", warning), verb);
  $("div", warning).replaceChildren(...risks.map((risk) => element("p", {}, risk)));
  warning.returnValue = "";
  warning.showModal();
  await new Promise((resolve) => warning.addEventListener("close", resolve, { once: true }));
  return warning.returnValue === "leave";
}

$("#other-games").onclick = async (event) => {
  event.preventDefault();
  if (await mayLeave("Leave this game?", "Leave anyway")) location.assign(event.target.href);
};

$("#quit").onclick = async () => {
  const { answer: isServing } = await post("is-serving-phones");
  if (!(await mayLeave("Quit cardgen?", "Quit anyway", isServing && SERVING))) return;
  await post("quit");
  $("#goodbye-saved").hidden = Boolean(state.unsaved);
  $("#goodbye-unsaved").hidden = !state.unsaved;
  document.body.classList.add("has-quit");
  $("#goodbye-title").focus();
};

news.addEventListener("connected", () => {
  $("#other-games").hidden = !state.connected;
  // If cardgen is started again, this tab carries on where it was.
  if (state.connected) document.body.classList.remove("has-quit");
});
