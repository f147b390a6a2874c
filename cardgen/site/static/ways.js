// An obstacle: the choice between its ways past. Each keeps its own progress.

// With more, the throw would be pushed off a small screen.
const MOST_WAYS_IN_VIEW = 3;

function waysView(note) {
  if (note.challenges.length && !RESOLVER.roles.includes("static"))
    throw new Unreadable("site_unknown");
  const ways = note.challenges.map((challenge, index) => ({
    title: () => [`${poolText(challenge.pool)} `, difficultyText(challenge.difficulty)],
    view: () => RESOLVER.view(progress.part(`way${index}`), { ...challenge, note, role: "static" }),
  }));
  if (note.gates.length) {
    ways.push({
      title: () => gatesTitle(note.gates),
      view: () => gatesView(progress.part("gates"), note),
    });
  }
  if (!ways.length) return heading(t("site_obstacle"), t("site_no_ways"));
  if (ways.length === 1) return [heading(t("site_obstacle"), ways[0].title()), ways[0].view()];

  const part = progress.part("note");
  if (!("way" in part.values)) part.set({ way: passesAGate(note.gates) ? ways.length - 1 : 0 });
  const titles = ways.map((way, index) => [index, way.title()]);
  const choice =
    ways.length > MOST_WAYS_IN_VIEW
      ? picker(
          t("site_ways"),
          titles.map(([index, title]) => [index, el("span", title).textContent]),
        )
      : chips(t("site_ways"), titles, 0, "ways");
  kept(part, "way", choice).classList.add("which-way");
  return [
    el("h2.kind", t("site_obstacle")),
    choice,
    following([choice], () => ways[choice.value].view()),
  ];
}

function passesAGate(gates) {
  const passes = (gate) =>
    !gate.needs.some(isThing) && hasRatingsFor(gate, (need) => player.answer(need));
  return player.isSureOf(gateQuestions(gates)) && gates.some(passes);
}

function difficultyText(difficulty) {
  const [name] = RULES.difficulties.find(([, value]) => value === difficulty) ?? [];
  const versus = t("site_versus", { difficulty: difficulty || "?" });
  return el("em", versus, name && el("small", ` ${term(name)}`));
}

// Tiers of one rating share its name: "Larceny 2 / 3".
function gatesTitle(gates) {
  const titles = distinct(gates.map(namesOf)).map((names) => {
    const [first, ...rest] = gates.filter((gate) => namesOf(gate) === names);
    const higher = rest.map((gate) =>
      gate.needs.length > 1 ? gateText(gate) : gate.needs[0].level,
    );
    return [gateText(first), ...higher.filter(Boolean)].join(" / ");
  });
  return either(titles);
}
