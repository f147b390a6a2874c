// A challenge is a list of steps. Each replaces the screen, and the last can be undone.

// In milliseconds. A second tap this soon was meant for what has just gone.
const DOUBLE_TAP = 400;
let deafness;

// Keeps a change to a part of the progress, and draws the page again.
function advance(part, changes) {
  part.set(changes);
  document.body.classList.add("deaf");
  clearTimeout(deafness);
  deafness = setTimeout(() => document.body.classList.remove("deaf"), DOUBLE_TAP);
  redraw();
  // The pressed button is gone, so focus moves to what took its place.
  const stage = document.querySelector(".stage");
  stage?.focus({ preventScroll: true });
  stage?.scrollIntoView({ block: "nearest" });
}

const stepsOf = (part) => part.values.steps ?? [];
const stage = (...content) => el("div.stage", { tabindex: -1 }, content);
const heading = (kind, ...title) => el("div.heading", el("p.kind", kind), el("h2", title));
const waiting = (key) => el("p.waiting", t(key));

// `afresh` is what else to forget for the next challenge, once this one is over.
function undoOrAgain(part, steps, afresh = null) {
  const undo = () => advance(part, { steps: steps.slice(0, -1) });
  const again = () => advance(part, { steps: [], ...afresh });
  return el(
    "div.buttons",
    button("quiet", undo, t("site_undo")),
    afresh && button("quiet", again, t("site_again")),
  );
}

function verdict(good, title, ...lines) {
  const shown = lines.flat().filter(Boolean);
  const paragraphs = shown.map((line) => (line instanceof Node ? line : el("p", line)));
  return el(`div.verdict.${good ? "good" : "bad"}`, el("h3", title), paragraphs);
}

// Of those that come with the note. `numbers` has the own fold of each way passed, or 0.
function foldsToOpen(folds, outcome, numbers = []) {
  const success = (number) =>
    number ? `${t("success")} ${number}` : folds.success && t("success");
  const first = numbers.length ? numbers.map(success) : [folds.failure && t("failure")];
  const further = !["success", "failure"].includes(outcome) && folds[outcome] && t(outcome);
  const names = distinct([...first, further]).filter(Boolean);
  return names.map((fold) => el("p.fold", t("site_open_fold", { fold })));
}

// What an opposed challenge costs: the damage of a hit, and Willpower.
function toTick({ role, gear }, winner, spenders) {
  const isHit = winner === "attacker" && gear?.damage;
  const taker = role === "attacker" ? "site_they_take" : "site_you_take";
  return [
    isHit && t(taker, { damage: damageText(gear.damage) }),
    ...spenders.map((side) => t(side === role ? "site_spent" : "site_they_spent")),
  ];
}

const otherSide = (side) => (side === "attacker" ? "defender" : "attacker");
