// Who can pass each obstacle, given who is absent.
import { $, element, reconcile, setText } from "./dom.js";
import { ask, news, state } from "./server.js";

export async function showAudit() {
  const absent = [...$("#cast").querySelectorAll(":checked")].map((box) => box.value);
  const audit = await ask("audit", { absent });
  if (!audit) return;
  const { cast, attending, rows, costs, findings, legend, hasObstacles, chain } = audit;
  $("#audit").hidden = !cast.length;
  setText(
    $("#audit-view .empty"),
    cast.length ? "" : "This game has no player characters to audit.",
  );
  const box = ({ id }) =>
    element(
      "label",
      {},
      element("input", { type: "checkbox", value: id, onchange: showAudit }),
      element("span"),
    );
  reconcile(
    $("#cast"),
    cast,
    (one) => one.id,
    box,
    (node, one) => setText(node.lastChild, one.name),
  );
  setText($("#legend"), hasObstacles ? legend : "This game has no obstacles.");
  const heads = attending.map((name) =>
    element("th", { scope: "col", title: name }, element("span", {}, name)),
  );
  $("#chart table").hidden = !rows.length;
  $("#chart table").replaceChildren(
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, "Obstacle"), ...heads)),
    element("tbody", {}, ...rows.map(row)),
  );
  $("#chain").hidden = !chain.length;
  $("#chain ol").replaceChildren(...chain.map(step));
  $("#costs").hidden = !absent.length;
  list($("#costs ul"), costs, "Nothing: the others can do all that they could.");
  list($("#findings"), findings, "Nothing stands out.");
}

function list(node, texts, none) {
  node.replaceChildren(...(texts.length ? texts : [none]).map((text) => element("li", {}, text)));
}

function row({ name, ways, cells }) {
  const head = element(
    "th",
    { scope: "row" },
    name,
    ...ways.map((way) => element("small", {}, way)),
  );
  return element("tr", {}, head, ...cells.map(cell));
}

function cell([text, chance]) {
  const node = element("td", {}, text);
  node.style.setProperty("--chance", chance);
  return node;
}

function step({ needs, name, who, gives, is_reached: isReached }) {
  const lock = element("div", {}, element("b", {}, name), element("small", {}, who));
  const [before, after] = [needs, gives].map((text) => element("div", {}, text));
  const node = element(
    "li",
    {},
    before,
    element("span", {}, needs && "→"),
    lock,
    element("span", {}, gives && "→"),
    after,
  );
  node.classList.toggle("out-of-reach", !isReached);
  return node;
}

news.addEventListener("renamed", () => {
  for (const label of $("#cast").children)
    label.key = label.firstChild.value = state.renamed.id(label.key);
});
