// A static challenge. Every outcome and every open retest is looked up in TABLES.states.

const HAND_DRAWINGS = {
  rock: "M4 15l2-7 6-4 6 3 3 7-3 5H8zM6 8l5 4 7-5M11 12l1 7",
  paper: "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h7",
  scissors:
    "M8.5 15.5L18 3M15.5 15.5L6 3M9.5 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0M20.5 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
};

const RESOLVER = {
  challenge({ attribute, ability, difficulty }, { automatic, folds }) {
    const traits = [rating(attribute, RULES.attributes), rating(ability, RULES.abilities)];
    return staticChallenge(traits, 0, () => difficulty, {
      waiver: automatic && "site_automatic",
      folds,
    });
  },

  calculator(gear) {
    const difficulty = stepper(t("site_difficulty"), RULES.difficulties[0]?.[1] ?? 1, 1);
    const choices = RULES.difficulties.map(([name, value]) => [value, `${term(name)} ${value}`]);
    const named = chips(t("difficulties_title"), choices, difficulty.value, "wrapped");
    named.addEventListener("input", () => (difficulty.value = named.value));
    difficulty.addEventListener("input", () => (named.value = difficulty.value));
    return staticChallenge(openTraits(gear), gear?.bonus ?? 0, () => difficulty.value, {
      waiver: RULES.automatic_success && "site_automatic_if_allowed",
      controls: [choices.length && named, difficulty],
    });
  },
};

// `waiver` is the label that offers automatic success, or false where there is none.
// A `play` is plain data: the pool and difficulty, the throws so far, a retest bought but not thrown, and if it ended.
function staticChallenge([attribute, skill], bonus, difficultyNow, { waiver, folds, controls }) {
  const wildCards = stepper(t("site_wild_cards"), bonus, -HIGHEST_NUMBER);
  const form = el("div", attribute, skill, wildCards, controls);
  const start = following(form, opening);
  const view = el("div", { tabindex: -1 });
  const draw = (play) => fill(view, play ? playView(play) : [form, start]);

  // The pressed button is gone, so focus moves to what took its place.
  function show(play) {
    progress.set({ play });
    draw(play).focus({ preventScroll: true });
    view.scrollIntoView({ block: "nearest" });
  }

  function opening() {
    if (attribute.value === null || skill.value === null)
      return el("p.waiting", t("site_need_ratings"));
    const [pool, difficulty] = [attribute.value + skill.value + wildCards.value, difficultyNow()];
    const play = {
      pool,
      difficulty,
      skilled: skill.value > 0,
      throws: [],
      state: "first",
      bought: null,
    };
    const waived = waiver && pool >= TABLES.automatic_factor * difficulty;
    return [
      standing(play),
      waived && button("primary", () => show(play), t(waiver)),
      nextThrow(play),
    ];
  }

  function playView(play) {
    return [standing(play), play.throws.length && throwList(play.throws), nextStep(play)];
  }

  function nextStep(play) {
    if (!play.throws.length) return ending(play, "success", t("site_automatic_text"));
    if (play.bought) return [el("h3", t(`site_${play.bought}`)), nextThrow(play)];
    const { outcome, retests } =
      statesOf(play)[play.state][play.throws[play.throws.length - 1].result];
    if (play.ended || !Object.keys(retests).length)
      return ending(play, outcome, t(`site_${outcome}_text`));
    const offers = Object.entries(retests).map(([bought, state]) => {
      const words = [el("b", t(`site_${bought}`)), " ", el("small", t(`site_${bought}_text`))];
      return button("offer", () => show({ ...play, bought, state }), words);
    });
    const accept = button("primary", () => show({ ...play, ended: true }), t("site_accept"));
    return [el("h3", t("site_so_far", { outcome: t(outcome) })), offers, accept];
  }

  function nextThrow({ throws, bought, ...play }) {
    return throwButtons((result, hands) =>
      show({ ...play, throws: [...throws, { bought, result, hands }] }),
    );
  }

  function ending({ throws }, outcome, text) {
    const succeeded = TABLES.succeeded[outcome];
    const spent = throws.some(({ bought }) => bought === "willpower") && t("site_spent");
    const again = button("quiet", () => show(null), t("site_again"));
    return [verdict(succeeded, t(outcome), text, spent, foldToOpen(folds, succeeded)), again];
  }

  return draw(progress.get("play"));
}

function statesOf({ pool, difficulty, skilled }) {
  return TABLES.states[margin(pool, difficulty)][skilled ? "skilled" : "unskilled"];
}

function standing(play) {
  const onTie = t("site_on_tie", { outcome: t(statesOf(play).first.tie.outcome) });
  return el(
    "p.pool",
    el("b", t("site_pool", { pool: play.pool, difficulty: play.difficulty })),
    " ",
    onTie,
  );
}

function throwButtons(onThrow) {
  const hands = Object.keys(HAND_DRAWINGS);
  const against = (mine, other) =>
    onThrow(
      TABLES.hands[mine][other],
      t("site_hands", { mine: t(`site_${mine}`), other: t(`site_${other}`) }),
    );
  const handButton = (hand) =>
    button("hand", () => against(hand, anyOf(hands)), drawing(hand), t(`site_${hand}`));
  const row = (key, buttons) => el("fieldset", el("legend", t(key)), el("div.three", buttons));
  return [
    row("site_throw_phone", hands.map(handButton)),
    row(
      "site_throw_real",
      ["win", "tie", "loss"].map((result) => button("real", () => onThrow(result), t(result))),
    ),
  ];
}

function throwList(throws) {
  const rows = throws.map(({ bought, result, hands }) => {
    const name = t(bought ? `site_${bought}` : "site_first_throw");
    return el("li", el("span", name, " ", hands && el("small", hands)), " ", el("b", t(result)));
  });
  return el("ol.rows", rows);
}

function drawing(hand) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", HAND_DRAWINGS[hand]);
  return fill(svg, path);
}
