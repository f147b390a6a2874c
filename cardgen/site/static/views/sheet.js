// A character's own page: their pools, each of which starts a challenge.
import { calculator, setup } from "../challenge/calculator.js";
import { addUp } from "../challenge/pool.js";
import { RESOLVER } from "../challenge/resolver.js";
import { ratingOf } from "../character/character.js";
import { player } from "../character/player.js";
import { isSame } from "../lists.js";
import { button, chips } from "../page/controls.js";
import { el } from "../page/dom.js";
import { heading, hint, stage } from "../page/parts.js";
import { defenceDependsOnAbility, poolOf, RULES } from "../rules.js";
import { progress } from "../storage/progress.js";
import { poolText, signed, t, term } from "../words.js";

/** @import { Setup } from "../challenge/calculator.js" */
/** @import { Pool, Sheet } from "../codes/mechanics.js" */
/** @import { Content } from "../page/dom.js" */
/** @import { Rules } from "../rules.js" */
/** @import { Part } from "../storage/progress.js" */

/** @type {Part<{ attribute: string, isInChallenge: boolean }>} */
const page = progress.part("sheet");

/** @param {Sheet} sheet */
export function sheetView(sheet) {
  const title = heading(t("site_sheet"), sheet.code);
  // An old tab, or the Back button.
  if (!isSame(player.character.sheet, sheet)) {
    const adopt = button("primary", () => player.scan(sheet), t("site_use_sheet"));
    return [title, hint(t("site_other_sheet")), adopt];
  }
  if (!RESOLVER.roles.length) return [title, hint(t("site_sheet_gates"))];
  if (!page.values.isInChallenge) return [title, hint(t("site_sheet_text")), poolLists()];
  const { pool } = setup.values;
  return [
    heading(t("site_calculator"), pool && poolText(pool)),
    calculator(null),
    button("quiet", () => page.set({ isInChallenge: false }), t("site_all_pools")),
  ];
}

function poolLists() {
  const { character } = player;
  const { attribute = RULES.attributes.names[0] } = page.values;
  const attributes = chips(
    t("site_attribute"),
    RULES.attributes.names.map((name) => [name, `${term(name)} ${ratingOf(character, name)}`]),
    attribute,
    (name) => page.set({ attribute: name }),
  );
  const abilities = [...RULES.abilities.names.filter((name) => ratingOf(character, name)), ""];
  const withAbilities = abilities.map((ability) =>
    poolButton(ability ? term(ability) : t("no_ability"), figure(poolOf([attribute, ability])), {
      own: [attribute, ability],
    }),
  );
  return stage(RULES.pools.map(namedPoolButton), attributes, withAbilities);
}

/** @param {Rules["pools"][number]} named */
function namedPoolButton({ name, pool, isDefence }) {
  if (!isDefence) return poolButton(name, figure(pool), { pool });
  const [attribute] = pool[0].names;
  // If the defence depends on the attack, there is no one number to show.
  if (defenceDependsOnAbility(attribute)) return poolButton(name, null, { role: "defender" });
  return poolButton(name, figure(pool), { role: "defender", attack: [attribute, null] });
}

/**
 * A pool's ratings, and beside them what the character's things add.
 * @param {Pool} pool
 */
function figure(pool) {
  const { total, bonus } = addUp(player.character, { pool, role: "static" });
  return el("b", String(total - bonus), bonus && el("small", ` ${signed(bonus)}`));
}

/** @param {string} name @param {Content} number @param {Partial<Setup>} chosen */
function poolButton(name, number, chosen) {
  function start() {
    const { attribute } = page.values;
    // Whatever was played from this page before is over.
    progress.restart();
    page.set({ attribute, isInChallenge: true });
    setup.set(chosen);
  }
  return button("line", start, el("span", name), " ", number);
}
