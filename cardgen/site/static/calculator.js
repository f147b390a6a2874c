// A challenge that no note names: the player says which kind it is, and with which pool.

// `fixed` is a pool that was chosen already, with the role that it suggests.
function calculator(gear, fixed = null) {
  const choices = progress.part("calculator");
  const role = choices.values.role ?? fixed?.role ?? usualRole(gear);
  const [attribute, ability] = choices.values[role] ?? usualNames(gear, role);
  const pool = fixed?.pool ?? poolOf(attribute, ability);
  const part = progress.part(JSON.stringify([role, pool]));
  const view = RESOLVER.view(part, { pool, role, gear });
  if (stepsOf(part).length) return view;

  const roles = chips(
    t("site_role"),
    RESOLVER.roles.map((key) => [key, t(`site_${key}`)]),
    role,
  );
  const named = (names) => names.map((name) => [name, name ? term(name) : t("no_ability")]);
  const pickers = [
    picker(t("site_attribute"), named(RULES.attributes.names), attribute),
    picker(
      t("ability"),
      named(distinct([ability, ...abilitiesOn(gear), ...allAbilities()])),
      ability,
    ),
  ];
  roles.addEventListener("input", () => choose({ role: roles.value }, "input:checked"));
  pickers.forEach((one, index) => {
    const names = () => pickers.map(({ value }) => value);
    one.addEventListener("input", () => choose({ [role]: names() }, "select", index));
  });

  // The page is drawn again, and the control that was used keeps the focus.
  function choose(changes, selector, index = 0) {
    choices.set(changes);
    redraw();
    document.querySelectorAll(`.choices ${selector}`)[index].focus({ preventScroll: true });
  }
  return [el("div.choices", roles, !fixed && pickers), view];
}

const abilitiesOn = (gear) => (gear?.abilities ?? []).filter((name) => !isAttribute(name));
const hasWillpowerPools = () =>
  RULES.pools.some(({ pool }) => pool.at(-1).names[0] === RULES.willpower);
const allAbilities = () => [
  "",
  ...RULES.abilities.names,
  ...(hasWillpowerPools() ? [RULES.willpower] : []),
];

function usualRole(gear) {
  if (gear?.against.length) return "defender";
  return gear?.kind === "weapon" ? "attacker" : RESOLVER.roles[0];
}

function usualNames(gear, role) {
  const defence = RULES.pools.find((one) => one.role === "defender" && one.pool.length === 2);
  if (role === "defender" && defence) return defence.pool.map(({ names }) => names[0]);
  const attribute = gear?.abilities.find(isAttribute) ?? RULES.attributes.names[0];
  return [attribute, abilitiesOn(gear)[0] ?? ""];
}

function calculatorDrawer(gear, isWanted) {
  if (!RESOLVER.roles.length) return null;
  const part = progress.part("drawer");
  const open = part.values.isOpen ?? isWanted;
  const onclick = () => part.set({ isOpen: !drawer.open });
  const drawer = el(
    "details",
    { open },
    el("summary", { onclick }, el("h2", t("site_calculator"))),
    calculator(gear),
  );
  return drawer;
}
