// An opposed challenge with a die. What each speed uses and who wins are looked up in TABLES.
// Its one step is {dice}, with the player's first, or {agreed}.

const RESOLVER = { roles: ["attacker", "defender"], labels: "opposed", view: diceView };
const RESISTED_BY = new Map(Object.entries(TABLES.resisted_by));
const NEXT_ATTACK = { iSpend: false, theySpend: false };

// A challenge is {pool, role}, and may have a `gear`.
function diceView(part, challenge) {
  const speeds = Object.keys(TABLES.speeds).map((key) => [key, t(`site_${key}`)]);
  const speed = kept(
    progress.part("calculator"),
    "speed",
    chips(t("site_speed"), speeds, "normal"),
  );

  function atSpeed() {
    const uses = TABLES.speeds[speed.value];
    if (!uses.totals) return stage(agreement(part, challenge));
    const view = (numbers) => totalsView(part, challenge, poolFrom(numbers, challenge), uses.die);
    return withNumbers(part, questionsOf(challenge.pool), view);
  }
  const meaning = () => el("p.hint", t(`site_${speed.value}_text`));
  return stepsOf(part).length
    ? atSpeed()
    : [speed, following([speed], () => [meaning(), atSpeed()])];
}

function agreement(part, challenge) {
  const [step] = stepsOf(part);
  if (step)
    return [diceVerdict(challenge, step.agreed, []), undoOrAgain(part, [step], NEXT_ATTACK)];
  const choose = (agreed) =>
    button("real", () => advance(part, { steps: [{ agreed }] }), t(`site_${agreed}`));
  return el(
    "fieldset",
    el("legend", t("site_agreed")),
    el("div.buttons", RESOLVER.roles.map(choose)),
  );
}

function totalsView(part, challenge, { total, bonus }, rollsDie) {
  const { lowest, cap } = RULES.bonus;
  const range = [Math.min(lowest, bonus), Math.max(cap, bonus)];
  const item = kept(part, "bonus", stepper(t("site_item_bonus"), bonus, ...range));
  const theirs = kept(part, "against", stepper(t("site_their_traits"), 0, 0));
  const spending = (name, key) =>
    kept(part, name, toggle(t(key, { bonus: TABLES.willpower_bonus })));
  const wills = [spending("iSpend", "site_you_spend"), spending("theySpend", "site_they_spend")];
  const totals = () =>
    [total + item.value, theirs.value].map(
      (own, side) => own + wills[side].value * TABLES.willpower_bonus,
    );

  const [step] = stepsOf(part);
  if (step) {
    const [mine, other] = totals().map((own, side) => own + step.dice[side]);
    const { role } = challenge;
    const lead = Math.sign(role === "attacker" ? mine - other : other - mine);
    const winner = TABLES.winner[["below", "equal", "above"][lead + 1]];
    const spenders = [role, otherSide(role)].filter((_, side) => wills[side].value);
    const lines = [
      el("p.totals", t("site_totals", { mine, other })),
      rollsDie && t("site_dice", { mine: step.dice[0], other: step.dice[1] }),
      !lead && t("site_tie"),
    ];
    return [
      diceVerdict(challenge, winner, spenders, lines),
      undoOrAgain(part, [step], NEXT_ATTACK),
      ownerLine(part),
    ];
  }
  const subtotal = () => el("p.totals", t("site_before_die", { total: totals()[0] }));
  const finish = (dice) => advance(part, { steps: [{ dice }] });
  const ready = () =>
    rollsDie ? diceControls(finish) : button("primary", () => finish([0, 0]), t("site_compare"));
  return [
    el(
      "section.side",
      el("h3", t("site_you")),
      ownerLine(part),
      item,
      wills[0],
      following([item, wills[0]], subtotal),
    ),
    el("section.side", el("h3", t("site_opponent")), resistance(challenge), theirs, wills[1]),
    following([theirs], () => (theirs.value ? ready() : waiting("site_need_opponent"))),
  ];
}

function diceControls(finish) {
  const thrown = ["site_your_die", "site_their_die"].map((key) => numberChips(t(key), TABLES.die));
  const values = () => thrown.map((die) => die.value);
  const oninput = () => values().includes(null) || finish(values());
  const roll = () => finish(thrown.map(() => anyOf(TABLES.die)));
  return [
    button("primary", roll, t("site_roll")),
    el("p.hint", t("site_need_dice")),
    el("div", { oninput }, thrown),
  ];
}

function resistance({ pool, role }) {
  const attack = pool.find(({ isSkill }) => isSkill)?.names[0];
  if (!attack || role !== "attacker") return null;
  const defence = RESISTED_BY.get(withoutField(attack)) ?? attack;
  return el("p.hint", t("resists", { attack: term(attack), defence: term(defence) }));
}

function diceVerdict(challenge, winner, spenders, lines = []) {
  const isMine = winner === challenge.role;
  const costs = toTick(challenge, winner, spenders);
  return verdict(
    isMine,
    t(isMine ? "site_you_win" : "site_you_lose"),
    lines,
    t(`site_${winner}_wins`),
    costs,
  );
}
