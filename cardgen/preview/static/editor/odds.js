// Who in the cast can pass the open obstacle.
import { $, element } from "../dom.js";

const MOST_NAMED = 12;

function bar([name, chance]) {
  const share = chance === 1 ? "sure" : `${Math.round(chance * 100)}%`;
  const meter = element("meter", { value: chance, ariaLabel: name });
  return element("li", {}, element("span", {}, name), meter, element("b", {}, share));
}

function way({ label, chances, withAnItem }) {
  const more = chances.length - MOST_NAMED;
  const notes = [
    more > 0 && `And ${more} more.`,
    withAnItem.length && `Once they have the item: ${withAnItem.slice(0, MOST_NAMED).join(", ")}.`,
    !chances.length && !withAnItem.length && "Nobody in the cast can.",
  ];
  return [
    element("h3", {}, label),
    element("ul", {}, ...chances.slice(0, MOST_NAMED).map(bar)),
    element("p", { className: "quiet" }, notes.filter(Boolean).join(" ")),
  ];
}

export function showOdds(ways) {
  $("#odds").hidden = !ways?.length;
  $("#odds > div").replaceChildren(...(ways ?? []).flatMap(way));
}
