import { $, counted, element, reconcile, setText } from "./dom.js";
import { addressOf, route } from "./routes.js";

const MOST_SHOWN = 100;
const panel = $("#problems");
const bySource = new Map();
let inForm;

export function clearProblems() {
  bySource.clear();
}

// The entry whose form is open has its problems there.
export function showElsewhere(handle) {
  inForm = handle;
  draw();
}

export function showProblems(source, found) {
  bySource.set(source, found);
  draw();
}

function draw() {
  const all = [...bySource.values()].flat();
  const rest = all.filter(({ field }) => !(route().handle && field?.[0] === inForm));
  const problems = [...new Map(rest.map((one) => [JSON.stringify(one), one]))];
  const errors = problems.filter(([, one]) => one.severity === "error").length;
  const warnings = problems.length - errors;
  // Errors open the panel; warnings wait to be asked.
  if (Boolean(errors) !== panel.classList.contains("error"))
    panel.open = panel.classList.toggle("error");
  panel.hidden = !problems.length;
  setText(
    $("strong", panel),
    [errors && counted(errors, "error"), warnings && counted(warnings, "warning")]
      .filter(Boolean)
      .join(", "),
  );
  const remarks = [
    errors && $("figure") && "The pictures show the game as it was before.",
    problems.length > MOST_SHOWN && `These are the first ${MOST_SHOWN}.`,
  ];
  setText($("span", panel), remarks.filter(Boolean).join(" "));
  reconcile(
    $("ol", panel),
    problems.slice(0, MOST_SHOWN),
    ([key]) => key,
    ([, one]) => problemItem(one),
  );
}

// For someone who works in a text editor. It starts open if there is no form to mend it in.
function placeInFiles({ where, excerpt, hint }, open) {
  const parts = [
    element("summary", {}, "Where it is in the game’s files"),
    element("code", {}, where),
    excerpt && element("pre", {}, excerpt),
    hint && element("p", { className: "hint" }, hint),
  ];
  return element("details", { open }, ...parts);
}

export function problemItem({
  severity,
  message,
  hint,
  quote,
  field,
  about,
  source,
  table,
  buttons = [],
}) {
  const parts = [
    about && element("a", { href: addressOf(field[0]) }, about),
    element("p", { className: "message" }, message),
    quote && element("blockquote", {}, quote),
    hint && element("p", { className: "hint" }, hint),
    ...buttons.map(({ text, action, problem }) =>
      element("button", { className: "fix", name: action, value: problem }, text),
    ),
    table &&
      element("button", { className: "table", value: table }, "Choose what its columns become"),
    source && placeInFiles(source, !(field?.[0] || buttons.length || table)),
  ];
  return element("li", { className: severity }, ...parts.filter(Boolean));
}
