// A static challenge. Every outcome and every open retest is looked up in TABLES.states.

const HAND_DRAWINGS = {
  rock: "M4 15l2-7 6-4 6 3 3 7-3 5H8zM6 8l5 4 7-5M11 12l1 7",
  paper: "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h7",
  scissors: "M8.5 15.5L18 3M15.5 15.5L6 3M9.5 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0M20.5 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
};

const RESOLVER = {
  challenge({ attribute, ability, difficulty }, { automatic, folds }) {
    const traits = [rating(attribute, RULES.attributes), rating(ability, RULES.abilities)];
    return staticChallenge(traits, 0, () => difficulty, { waiver: automatic && "site_automatic", folds });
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
function staticChallenge([attribute, skill], bonus, difficultyNow, { waiver, folds, controls }) {
  const wildCards = stepper(t("site_wild_cards"), bonus, -HIGHEST_NUMBER);
  const form = el("div", attribute, skill, wildCards, controls);
  const start = following(form, opening);
  const view = el("div", { tabindex: -1 }, form, start);

  // The pressed button is gone, so focus moves to what took its place.
  function show(...content) {
    fill(view, content).focus({ preventScroll: true });
    view.scrollIntoView({ block: "nearest" });
  }

  function opening() {
    if (attribute.value === null || skill.value === null) return el("p.waiting", t("site_need_ratings"));
    const [pool, difficulty] = [attribute.value + skill.value + wildCards.value, difficultyNow()];
    const states = TABLES.states[margin(pool, difficulty)][skill.value > 0 ? "skilled" : "unskilled"];
    const onTie = t("site_on_tie", { outcome: t(states.first.tie.outcome) });
    const standing = () => el("p.pool", el("b", t("site_pool", { pool, difficulty })), " ", onTie);
    const showAfter = (throws, ...content) => show(standing(), throws.length && throwList(throws), content);

    function finish(throws, outcome, text = t(`site_${outcome}_text`)) {
      const succeeded = TABLES.succeeded[outcome];
      const spent = throws.some(({ bought }) => bought === "willpower") && t("site_spent");
      const ending = verdict(succeeded, t(outcome), text, spent, foldToOpen(folds, succeeded));
      showAfter(throws, ending, button("quiet", () => show(form, start), t("site_again")));
    }

    function throwIn(state, bought, earlier) {
      return throwButtons((result, hands) => {
        const throws = [...earlier, { bought, result, hands }];
        const { outcome, retests } = states[state][result];
        if (!Object.keys(retests).length) return finish(throws, outcome);
        const offers = Object.entries(retests).map(([retest, next]) => {
          const take = () => showAfter(throws, el("h3", t(`site_${retest}`)), throwIn(next, retest, throws));
          return button("offer", take, el("b", t(`site_${retest}`)), " ", el("small", t(`site_${retest}_text`)));
        });
        const accept = button("primary", () => finish(throws, outcome), t("site_accept"));
        showAfter(throws, el("h3", t("site_so_far", { outcome: t(outcome) })), offers, accept);
      });
    }

    const waived = waiver && pool >= TABLES.automatic_factor * difficulty;
    const waive = () => finish([], "success", t("site_automatic_text"));
    return [standing(), waived && button("primary", waive, t(waiver)), throwIn("first", null, [])];
  }

  return view;
}

function throwButtons(onThrow) {
  const hands = Object.keys(HAND_DRAWINGS);
  const against = (mine, other) =>
    onThrow(TABLES.hands[mine][other], t("site_hands", { mine: t(`site_${mine}`), other: t(`site_${other}`) }));
  const handButton = (hand) => button("hand", () => against(hand, anyOf(hands)), drawing(hand), t(`site_${hand}`));
  const row = (key, buttons) => el("fieldset", el("legend", t(key)), el("div.three", buttons));
  return [
    row("site_throw_phone", hands.map(handButton)),
    row("site_throw_real", ["win", "tie", "loss"].map((result) => button("real", () => onThrow(result), t(result)))),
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
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", HAND_DRAWINGS[hand]);
  return fill(svg, path);
}
