// An obstacle: the choice between its ways past, and its gates.

function waysView(note) {
  if (note.challenges.length && !RESOLVER.challenge) throw new Unreadable("site_unknown");
  const ways = note.challenges.map((challenge) => ({
    title: [
      `${term(challenge.attribute)} + ${term(challenge.ability)} `,
      difficultyText(challenge.difficulty),
    ],
    view: () => RESOLVER.challenge(challenge, note),
  }));
  if (note.gates.length)
    ways.push({ title: [gatesTitle(note.gates)], view: () => gatesView(note) });
  if (!ways.length) return heading(t("site_obstacle"), t("site_no_ways"));
  if (ways.length === 1) return [heading(t("site_obstacle"), ways[0].title), ways[0].view()];
  const choice = chips(
    t("site_ways"),
    ways.map((way) => [way, way.title]),
    ways[progress.get("way") ?? 0],
    "ways",
  );
  choice.addEventListener("input", () =>
    progress.set({ way: ways.indexOf(choice.value), play: null }),
  );
  return [el("h2.kind", t("site_obstacle")), choice, following(choice, () => choice.value.view())];
}

function difficultyText(difficulty) {
  const [name] = RULES.difficulties.find(([, value]) => value === difficulty) ?? [];
  return el("em", t("site_versus", { difficulty }), name && el("small", ` ${term(name)}`));
}

const abilitiesOf = (gates) => [...new Set(gates.map((gate) => gate.ability))];

function gatesTitle(gates) {
  const levels = (ability) =>
    gates.filter((gate) => gate.ability === ability).map((gate) => gate.level);
  const titles = abilitiesOf(gates).map(
    (ability) => `${term(ability)} ${levels(ability).join(" / ")}`,
  );
  return titles.join(` ${t("or")} `);
}

function gatesView({ gates, challenges, folds }) {
  // A card printed before a house rule lowered the cap must still be passable.
  const scale = {
    lowest: 0,
    cap: Math.max(RULES.abilities.cap, ...gates.map((gate) => gate.level)),
  };
  const ratings = new Map(abilitiesOf(gates).map((ability) => [ability, rating(ability, scale)]));
  const form = el("div", [...ratings.values()]);

  // Null while the player has not said.
  function reaches({ ability, level }) {
    const own = ratings.get(ability).value;
    return own === null ? null : RULES.gate[margin(own, level)];
  }

  function tier(gate) {
    const [name, reached] = [el("b", `${term(gate.ability)} ${gate.level}`), reaches(gate)];
    if (reached === null) return el("li", name);
    return el(
      reached ? "li.good" : "li.bad",
      name,
      " ",
      el("span", t(reached ? "site_met" : "site_not_met")),
    );
  }

  function result() {
    const reached = gates.map(reaches);
    if (reached.includes(true))
      return verdict(true, t("site_passed"), t("site_passed_text"), foldToOpen(folds, true));
    if (reached.includes(null)) return el("p.waiting", t("site_need_ratings"));
    const next = challenges.length ? t("site_other_way") : foldToOpen(folds, false);
    return verdict(false, t("site_barred"), t("site_barred_text"), next);
  }

  const results = following(form, () => [el("ul.rows", gates.map(tier)), result()], {
    role: "status",
  });
  return [el("p.hint", t("site_gate")), form, results];
}
