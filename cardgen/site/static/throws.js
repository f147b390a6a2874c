// A challenge by rock, paper, scissors. Every outcome and open retest is looked up in TABLES.
// A step is {result, hands}, {bought} for a retest, or {ending}.

const RESOLVER = { roles: ["static", "attacker", "defender"], labels: "static", view: throwsView };
const OTHER_WAY_ROUND = { win: "loss", tie: "tie", loss: "win" };

// A challenge is {pool, role}, and may have a `gear`, or a `note`, `difficulty` and `fold`.
function throwsView(part, challenge) {
  return withNumbers(part, questionsOf(challenge.pool), (numbers) => {
    const { total, bonus, isSkilled } = poolFrom(numbers, challenge);
    const wildCards = kept(
      part,
      "wildCards",
      stepper(t("site_wild_cards"), bonus, -HIGHEST_NUMBER),
    );
    const against = challenge.difficulty ? null : againstControl(part, challenge);
    const matchNow = () => ({
      ...challenge,
      mine: total + wildCards.value,
      theirs: challenge.difficulty || against.value,
      isSkilled,
    });
    const play = replayed(matchNow(), stepsOf(part));
    if (play.steps.length) return playView(part, matchNow(), play);
    const opening = () => openingView(part, matchNow());
    return [ownerLine(part), against, wildCards, following([against, wildCards], opening)];
  });
}

// The difficulty, or the opponent's pool. It is 0 until the player gives it.
function againstControl(part, { role, note }) {
  const number = stepper(t(role === "static" ? "site_difficulty" : "site_their_pool"), 0, 0);
  const choices = RULES.difficulties.map(([name, value]) => [value, `${term(name)} ${value}`]);
  const named =
    role === "static" && !note && choices.length && chips(t("difficulties_title"), choices);
  const set = (value) => [number, named].filter(Boolean).forEach((one) => (one.value = value));
  if (named) named.addEventListener("input", () => set(named.value));
  if (named) number.addEventListener("input", () => (named.value = number.value));
  return kept(
    part,
    "against",
    withValue(el("div", named, number), () => number.value, set),
  );
}

function statesOf({ role, mine, theirs, isSkilled }) {
  const [attacker, defender] = role === "defender" ? [theirs, mine] : [mine, theirs];
  const [low, high] = [Math.min(mine, theirs), Math.max(mine, theirs)];
  const far = high >= TABLES.overbid_factor * low ? "far_" : "";
  const margin = attacker === defender ? "equal" : far + (attacker > defender ? "above" : "below");
  return TABLES.states[role !== "static" ? "opposed" : isSkilled ? "skilled" : "unskilled"][margin];
}

function isAutomatic({ role, note, mine, theirs }) {
  const isAllowed = role === "static" && (note ? note.automatic : RULES.automatic_success);
  return isAllowed && mine >= TABLES.automatic_factor * theirs;
}

// Where these steps lead. If the numbers have changed since, it stops at the first that no longer
// follows. The outcome is the attacker's, and null while a throw is due.
function replayed(match, steps) {
  const play = { steps: [], throws: [], spenders: [], state: "first", outcome: null, retests: {} };
  for (const step of steps) {
    if (step.result) {
      const result = match.role === "defender" ? OTHER_WAY_ROUND[step.result] : step.result;
      Object.assign(play, statesOf(match)[play.state][result]);
      play.throws.push({ ...step, bought: play.steps.at(-1)?.bought });
    } else if (step.bought) {
      if (!play.retests[step.bought]) break;
      if (step.bought === "willpower") play.spenders.push(otherSide(winnerAt(play.outcome)));
      Object.assign(play, { state: play.retests[step.bought], outcome: null });
    } else {
      if (step.ending === "automatic" && !isAutomatic(match)) break;
      const unthrown = { automatic: "success", relent: TABLES.relented };
      Object.assign(play, { outcome: unthrown[step.ending] ?? play.outcome, retests: {} });
    }
    play.steps.push(step);
  }
  return play;
}

const winnerAt = (outcome) => (TABLES.succeeded[outcome] ? "attacker" : "defender");

function openingView(part, match) {
  const { role, note, theirs } = match;
  if (!theirs && role !== "static") return waiting("site_need_opponent");
  if (!theirs) return waiting(note ? "note_hidden" : "site_need_difficulty");
  const take = (step) => advance(part, { steps: [step] });
  const waiver = t(note ? "site_automatic" : "site_automatic_if_allowed");
  return [
    standing(match),
    isAutomatic(match) && button("primary", () => take({ ending: "automatic" }), waiver),
    throwButtons((result, hands) => take({ result, hands })),
    role !== "static" && button("quiet", () => take({ ending: "relent" }), t("site_relent")),
  ];
}

function playView(part, match, play) {
  const take = (step) => advance(part, { steps: [...play.steps, step] });
  const isOver = play.outcome && !Object.keys(play.retests).length;
  const retest = () => [
    el("h3", t(`site_${play.steps.at(-1).bought}`)),
    throwButtons((result, hands) => take({ result, hands })),
  ];
  const next = isOver ? ending(match, play) : play.outcome ? offers(match, play, take) : retest();
  const summary = [ownerLine(part), standing(match), play.throws.length && throwList(play.throws)];
  const afresh = match.role === "static" ? {} : { against: null };
  return [next, undoOrAgain(part, play.steps, isOver ? afresh : null), summary];
}

function offers({ role }, { outcome, retests }, take) {
  const buttons = Object.keys(retests).map((bought) => {
    const isEarned = bought === "overbid" && role !== "static";
    const text = t(isEarned ? "site_overbid_earned" : `site_${bought}_text`);
    const words = [el("b", t(`site_${bought}`)), " ", el("small", text)];
    return button("offer", () => take({ bought }), words);
  });
  const opposed = winnerAt(outcome) === role ? "site_they_may_retest" : "site_you_may_retest";
  const title = role === "static" ? t("site_so_far", { outcome: t(outcome) }) : t(opposed);
  return [
    el("h3", title),
    buttons,
    button("primary", () => take({ ending: "accept" }), t("site_accept")),
  ];
}

function ending(match, { outcome, throws, spenders }) {
  const { role, note, fold } = match;
  const [succeeded, winner] = [TABLES.succeeded[outcome], winnerAt(outcome)];
  if (role !== "static") {
    const title = t(winner === role ? "site_you_win" : "site_you_lose");
    const isExceptional = outcome === "exceptional_success";
    const how = isExceptional ? t("site_attacker_excels") : t(`site_${winner}_wins`);
    return verdict(winner === role, title, how, toTick(match, winner, spenders));
  }
  const text = t(throws.length ? `site_${outcome}_text` : "site_automatic_text");
  const folds = note && foldsToOpen(note.folds, outcome, succeeded ? [fold] : []);
  return verdict(succeeded, t(outcome), text, spenders.length && t("site_spent"), folds);
}

function standing(match) {
  const { outcome } = statesOf(match).first.tie;
  const opposed = winnerAt(outcome) === match.role ? "site_you_win" : "site_you_lose";
  const onTie = t("site_on_tie", { outcome: t(match.role === "static" ? outcome : opposed) });
  const pools = t("site_pool", { pool: match.mine, difficulty: match.theirs });
  return el("p.pool", el("b", pools), " ", onTie);
}
