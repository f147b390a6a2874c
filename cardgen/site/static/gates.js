// An obstacle's gates: which tiers the player reaches.

const isThing = ({ wanted }) => wanted === "item" || wanted === "power";
const gateText = ({ needs }) => needs.map(needText).join(` ${t("and")} `);
const namesOf = ({ needs }) => needs.map(idOf).join();
const heightOf = ({ needs }) => sum(needs.map(({ level }) => level));

// Highest level last, so that its question is the one asked.
function gateQuestions(gates) {
  const needs = gates.flatMap((gate) => gate.needs).filter((need) => !isThing(need));
  return needs.sort((one, other) => one.level - other.level);
}

// Apart from any item or power. `answer` gives the player's answer to a question.
function hasRatingsFor({ needs }, answer) {
  return needs.every((need) => isThing(need) || answer(need) >= Math.max(need.level, 1));
}

function gatesView(part, { gates, challenges, folds }) {
  return withNumbers(part, gateQuestions(gates), ({ values }) => {
    const isWithinReach = (gate) => hasRatingsFor(gate, (need) => values[idOf(need)]);
    // Things change hands, so the sheet does not answer for them.
    const asks = gates.map((gate, index) => {
      const things = distinct(gate.needs.filter(isThing).map(needText)).join(` ${t("and")} `);
      if (!things || !isWithinReach(gate)) return null;
      const isOneOfSeveral = gates.filter((one) => one.needs.some(isThing)).length > 1;
      const question = t("site_have", { what: things });
      const legend = isOneOfSeveral ? t("site_in_gate", { number: index + 1, question }) : question;
      return kept(part, `has${index}`, yesOrNo(legend));
    });

    function results() {
      // Null while the player has not said.
      const reached = gates.map((gate, index) =>
        asks[index] ? asks[index].value : Number(isWithinReach(gate)),
      );
      const tiers = gates.map((gate, index) => tier(gate, reached[index]));
      const passed = gates.filter((_, index) => reached[index]);
      const isOpen = !passed.length && reached.includes(null);
      return [
        !isOpen && gateVerdict(passed, folds, challenges),
        ownerLine(part),
        el("ul.rows", tiers),
      ];
    }
    return [asks, following(asks, results, { role: "status" }), el("p.hint", t("site_gate"))];
  });
}

function tier(gate, isReached) {
  const name = el("b", gateText(gate));
  if (isReached === null) return el("li", name);
  const mark = el("span", t(isReached ? "site_met" : "site_not_met"));
  return el(isReached ? "li.good" : "li.bad", name, " ", mark);
}

function gateVerdict(passed, folds, challenges) {
  if (!passed.length) {
    const next = challenges.length ? t("site_other_way") : foldsToOpen(folds, "failure");
    return verdict(false, t("site_barred"), t("site_barred_text"), next);
  }
  const isBelow = (gate, other) =>
    namesOf(gate) === namesOf(other) && heightOf(gate) < heightOf(other);
  const highest = passed.filter((gate) => !passed.some((other) => isBelow(gate, other)));
  const tiers = el("p.totals", distinct(highest.map(gateText)).join(", "));
  const opened = foldsToOpen(
    folds,
    "success",
    passed.map((gate) => gate.fold),
  );
  return verdict(true, t("site_passed"), tiers, t("site_passed_text"), opened);
}
