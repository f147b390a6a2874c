// A character's own page: their pools, each of which starts a challenge.

function sheetView(sheet) {
  const part = progress.part("sheet");
  const title = heading(t("site_sheet"), sheet.code);
  const essence = ({ seenAt, ...rest }) => JSON.stringify(rest);
  // An old tab, or a link that was passed on.
  if (!player.sheet || essence(player.sheet) !== essence(sheet)) {
    const adopt = () => {
      player.become(sheet);
      advance(part, { chosen: null });
    };
    return [
      title,
      el("p.hint", t("site_other_sheet")),
      button("primary", adopt, t("site_use_sheet")),
    ];
  }
  if (!RESOLVER.roles.length) return [title, el("p.hint", t("site_sheet_gates"))];
  const { chosen } = part.values;
  if (!chosen) return [title, el("p.hint", t("site_sheet_text")), poolLists(part, sheet)];
  const back = button("quiet", () => advance(part, { chosen: null }), t("site_all_pools"));
  return [
    heading(`${t("site_sheet")} ${sheet.code}`, poolText(chosen.pool)),
    calculator(null, chosen),
    back,
  ];
}

function poolLists(part, sheet) {
  const ratingOf = (name) => sheetAnswer(sheet, levelOf(name)) ?? 0;

  function poolButton({ name, pool, role }) {
    const { total, bonus } = summed(pool, ratingOf, (names) => bestOf(sheet.bonuses, names));
    const start = () => {
      // Whatever was played from this page before is over.
      progress.parts = { sheet: part.values };
      advance(part, { chosen: { pool, role } });
    };
    const figure = el("b", String(total), bonus && el("small", ` ${signed(bonus)}`));
    return button("line", start, el("span", name), " ", figure);
  }

  const attributes = RULES.attributes.names.map((name) => [
    name,
    `${term(name)} ${ratingOf(name)}`,
  ]);
  const attribute = kept(
    part,
    "attribute",
    chips(t("site_attribute"), attributes, attributes[0][0]),
  );
  const abilities = [...RULES.abilities.names.filter(ratingOf), ""];
  const withAbility = (ability) => ({
    name: ability ? term(ability) : t("no_ability"),
    pool: poolOf(attribute.value, ability),
  });
  const table = following([attribute], () => abilities.map(withAbility).map(poolButton));
  return stage(RULES.pools.map(poolButton), attribute, table);
}
