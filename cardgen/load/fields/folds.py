"""What lies under a fold: a sealed note or an outcome, with any things that come with it."""

from typing import Any

from cardgen.load.fields.form import Field, Form
from cardgen.load.fields.values import LINE, PROSE, REFERENCES, Shape, list_of, whole
from cardgen.load.nodes import Node, Pairs, Text
from cardgen.load.report import Mistake, Report
from cardgen.model.entries import Enclosed, Sealed

UNDER_A_FOLD = {
    "text": Field(PROSE, "Hidden under the fold"),
    "contains": Field(REFERENCES, "Things in an envelope that goes with the fold"),
    "opens": Field(REFERENCES, "Locations that can be entered only after this"),
}
SEALED = Form(
    "a sealed note",
    {"when": Field(LINE, "Shown outside: when to open it")} | UNDER_A_FOLD,
    required=("when", "text"),
)
WITH_THINGS = Form("an outcome", UNDER_A_FOLD, required=("text",))


def _enclosed(values: dict[str, Any]) -> Enclosed:
    return Enclosed(values.get("contains", ()), values.get("opens", ()))


def _sealed(node: Node, report: Report) -> Sealed | None:
    if isinstance(node, Text):
        message = "a sealed note needs what to show outside and what to hide inside"
        hint = (
            'give it "when:" and "text:", or in a spreadsheet the '
            'columns "Sealed when" and "Sealed text"'
        )
        raise Mistake(message, node.place, hint)
    values = SEALED.whole(node, report)
    return Sealed(values["when"], values["text"], _enclosed(values)) if values else None


def _outcome(node: Node, report: Report) -> tuple[str, Enclosed]:
    if not isinstance(node, Pairs) or not any(WITH_THINGS.find(key.text) for key, _ in node):
        return PROSE.read(node, report), Enclosed()
    values = WITH_THINGS.read(node, report).values
    return values.get("text", ""), _enclosed(values)


SEALED_NOTES = list_of(Shape(_sealed, SEALED.schema), whole)
OUTCOME = Shape(_outcome, {"anyOf": [PROSE.schema, WITH_THINGS.schema]})
