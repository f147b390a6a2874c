// Going to the list of games, and quitting. Neither loses typing without a warning.
import { $ } from "../dom.js";
import { whenSaved } from "../editor/saving.js";
import { agrees } from "../question.js";
import { news, post, state } from "../server.js";

const UNSAVED = "Some of your typing is not saved yet, and you may lose it.";
const SERVING = "This computer is serving the rules to phones, and that will stop too.";

// Whether to go ahead. It asks only if there is something to warn of.
async function mayLeave(title, verb, otherRisk) {
  await whenSaved();
  const risks = [state.unsaved && UNSAVED, otherRisk].filter(Boolean);
  return !risks.length || agrees({ title, texts: risks, yes: verb, no: "Stay here" });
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
