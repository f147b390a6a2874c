// The buttons for a throw of rock, paper, scissors, and the list of throws made.

const HAND_DRAWINGS = {
  rock: "M4 15l2-7 6-4 6 3 3 7-3 5H8zM6 8l5 4 7-5M11 12l1 7",
  paper: "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h7",
  scissors:
    "M8.5 15.5L18 3M15.5 15.5L6 3M9.5 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0M20.5 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
};

function throwButtons(onThrow) {
  const hands = Object.keys(HAND_DRAWINGS);
  const against = (mine, other) =>
    onThrow(
      TABLES.hands[mine][other],
      t("site_hands", { mine: t(`site_${mine}`), other: t(`site_${other}`) }),
    );
  const handButton = (hand) =>
    button("hand", () => against(hand, anyOf(hands)), drawing(hand), t(`site_${hand}`));
  const row = (key, buttons) => el("fieldset", el("legend", t(key)), el("div.buttons", buttons));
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
