// An opposed challenge. What each speed uses and who wins are looked up in TABLES.

const RESOLVER = { calculator: opposedChallenge };
const RESISTED_BY = new Map(Object.entries(TABLES.resisted_by));

function opposedChallenge(gear) {
  const worded = (keys) => keys.map((key) => [key, t(`site_${key}`)]);
  const speed = chips(t("site_speed"), worded(Object.keys(TABLES.speeds)), "normal");
  const role = chips(t("site_role"), worded(["attacker", "defender"]), "attacker");
  const [attribute, ability] = openTraits(gear);
  const carried = gear?.bonus ?? 0;
  const { lowest, cap } = RULES.bonus;
  const bonus = stepper(
    t("site_item_bonus"),
    carried,
    Math.min(lowest, carried),
    Math.max(cap, carried),
  );
  const theirTraits = stepper(t("site_their_traits"), 0, 0);
  const spending = (key) => toggle(t(key, { bonus: TABLES.willpower_bonus }));
  const [myWill, theirWill] = ["site_you_spend", "site_they_spend"].map(spending);
  const [myDie, theirDie] = ["site_your_die", "site_their_die"].map((key) =>
    numberChips(t(key), TABLES.die),
  );
  const agreed = chips(t("site_agreed"), worded(["attacker", "defender"]));

  const rated = () => attribute.value !== null && ability.value !== null;
  const withWillpower = (traits, will) => traits + (will.value ? TABLES.willpower_bonus : 0);
  const myTotal = () => withWillpower(attribute.value + ability.value + bonus.value, myWill);
  const theirTotal = () => withWillpower(theirTraits.value, theirWill);

  const form = el("div");
  const subtotal = following(
    form,
    () => rated() && el("p.totals", t("site_before_die", { total: myTotal() })),
  );
  const totals = el(
    "div",
    el("section.side", el("h3", t("site_you")), attribute, ability, bonus, myWill, subtotal),
    el(
      "section.side",
      el("h3", t("site_opponent")),
      following(form, resistance),
      theirTraits,
      theirWill,
    ),
  );
  const dice = el("div", myDie, theirDie, button("primary", roll, t("site_roll")));
  const status = following(form, result, { role: "status" });
  form.addEventListener("input", showWhatSpeedUses);
  showWhatSpeedUses();
  const speedMeaning = following(form, () => el("p.hint", t(`site_${speed.value}_text`)));
  return fill(form, speed, speedMeaning, role, totals, dice, agreed, status);

  function showWhatSpeedUses() {
    const uses = TABLES.speeds[speed.value];
    [totals.hidden, dice.hidden, agreed.hidden] = [!uses.totals, !uses.die, uses.totals];
  }

  function roll() {
    for (const die of [myDie, theirDie]) die.value = anyOf(TABLES.die);
    announce(dice);
    status.scrollIntoView({ block: "nearest" });
  }

  function resistance() {
    const attack = ability.picked();
    if (!attack || role.value !== "attacker") return null;
    const defence = RESISTED_BY.get(withoutField(attack)) ?? attack;
    return el("p.hint", t("resists", { attack: term(attack), defence: term(defence) }));
  }

  function result() {
    const uses = TABLES.speeds[speed.value];
    if (!uses.totals) return agreed.value && won(agreed.value);
    if (!rated()) return el("p.waiting", t("site_need_ratings"));
    if (theirTraits.value < RULES.attributes.lowest)
      return el("p.waiting", t("site_need_opponent"));
    if (uses.die && !(myDie.value && theirDie.value)) return el("p.waiting", t("site_need_dice"));
    const mine = myTotal() + (uses.die ? myDie.value : 0);
    const other = theirTotal() + (uses.die ? theirDie.value : 0);
    const lead = role.value === "attacker" ? margin(mine, other) : margin(other, mine);
    const score = el("p.totals", t("site_totals", { mine, other }));
    return won(TABLES.winner[lead], score, lead === "equal" && t("site_tie"));
  }

  function won(winner, score, tie) {
    const mine = winner === role.value;
    const who = [tie, t(`site_${winner}_wins`)].filter(Boolean).join(" ");
    return verdict(mine, t(mine ? "site_you_win" : "site_you_lose"), score, who);
  }
}
