// A weapon or item: the calculator with its bonus filled in, and what each stat means.

function gearView(gear) {
  const exceptional =
    gear.kind === "weapon" &&
    !gear.against.length &&
    gear.bonus >= (RULES.exceptional_bonus ?? Infinity);
  const stats = [
    gear.damage && ["damage", damageText(gear.damage), t(`site_damage_${RESOLVER.labels}`)],
    gear.range && ["range", term(gear.range), rangeMeaning(gear.range)],
    gear.durability.length && [
      "durability",
      damageText(...gear.durability),
      durabilityMeaning(gear),
    ],
    gear.uses !== null && ["uses", String(gear.uses), t("site_uses")],
  ].filter(Boolean);
  const rows = stats.map(([key, value, meaning]) =>
    el("div", el("dt", t(key)), el("dd", value), el("dd", meaning)),
  );
  const attacks = gear.against.map(term).join(", ");
  const abilities = attacks
    ? `${t("defence")} ${t("versus")} ${attacks}`
    : gear.abilities.map(term).join(", ");
  return [
    heading(
      t(gear.kind) + (exceptional ? ` · ${t("site_exceptional")}` : ""),
      gear.bonus === null
        ? t("no_bonus")
        : [el("em", { dir: "ltr" }, signed(gear.bonus)), " ", abilities],
    ),
    el("p.hint", attacks ? t("site_armour") : bonusMeaning(gear.bonus, abilities)),
    calculatorDrawer(gear, gear.kind === "weapon" || Boolean(gear.bonus)),
    rows.length && el("dl.stats", rows),
  ];
}

function bonusMeaning(bonus, abilities) {
  if (!bonus) return t("site_no_bonus");
  return abilities ? t(`site_bonus_${RESOLVER.labels}`, { abilities }) : t("site_bonus_unlisted");
}

function rangeMeaning(range) {
  const key = `site_range_${range.toLowerCase().replace(/ /g, "_")}`;
  return t(key in RULES.labels ? key : "site_range");
}

function durabilityMeaning({ durability, kind }) {
  const brittle = durability.every(({ type }) => TABLES.breaks_at_first_lethal?.includes(type));
  return [
    t("site_durability"),
    brittle && t("site_brittle"),
    kind === "weapon" && t("site_declare"),
  ]
    .filter(Boolean)
    .join(" ");
}
