"""What lies under a fold: a sealed note or an outcome, with any things that come with it."""

from typing import Any

from cardgen.diagnostics import WithFormWording
from cardgen.load.fields.field_reader import Field, FieldReader, FilledFields
from cardgen.load.fields.values import LINE, PROSE, REFERENCES, ValueReader, list_of, whole
from cardgen.load.nodes import Items, Node, Pairs, Text
from cardgen.load.report import Mistake, Report, quoted
from cardgen.model.entries import Enclosed, Sealed
from cardgen.text import comparable

TEXT = Field(PROSE, "The text that is hidden under the fold")
COMES_WITH_IT = {
    "contains": Field(
        REFERENCES, "Things that the player gets with this note. They go in an envelope"
    ),
    "opens": Field(REFERENCES, "Locations that players may enter only after they open this note"),
}
SEALED = FieldReader(
    "a sealed note",
    {
        "when": Field(LINE, 'When to open the note. It prints on the outside, after "Open when"'),
        "outside": Field(
            LINE,
            'Other words for the outside, printed exactly as typed. Use this or "when", not both',
        ),
        "text": TEXT._replace(box='"Text under the fold"'),
        **COMES_WITH_IT,
        "id": Field(
            LINE,
            "A short name for this page of a booklet, so that other text can refer to it. It is "
            "never printed",
        ),
    },
    required=("text",),
)
WITH_THINGS = FieldReader(
    "an outcome",
    {
        "text": TEXT._replace(box='the text that players read, in the box above "More"'),
        **COMES_WITH_IT,
    },
    required=("text",),
)


def _enclosed(values: dict[str, Any]) -> Enclosed:
    return Enclosed(values.get("contains", ()), values.get("opens", ()))


def _sealed(node: Node, report: Report) -> Sealed | None:
    if isinstance(node, Text):
        message = (
            "a sealed note needs two parts: when to open it, and the text that is hidden inside"
        )
        hint = (
            'give it "when:" and "text:", or in a spreadsheet the '
            'columns "Sealed when" and "Sealed text"'
        )
        raise Mistake(message, node.place, hint)
    values = SEALED.whole(node, report)
    if not values:
        return None
    return Sealed(
        values.get("outside", values.get("when", "")),
        values["text"],
        _enclosed(values),
        is_as_typed="outside" in values,
        id=comparable(values.get("id", "")),
    )


def check_sealed_notes(entry: FilledFields, report: Report) -> None:
    """What takes the whole entry to judge: whether a note needs an outside, and its id."""
    node = entry.nodes.get("sealed")
    ids: set[str] = set()
    for note in node if isinstance(node, Items) else [node]:
        if not isinstance(note, Pairs) or note.blank:
            continue
        parts = {SEALED.find(key.text): value for key, value in note if not value.blank}
        if "when" in parts and "outside" in parts:
            hint = WithFormWording(
                'keep only one. The words in "when" print after "Open when", and the words in '
                '"outside" print exactly as typed',
                in_forms='fill in either "Open when" or "Or other words for the outside", and '
                "empty the other box",
            )
            report.error(
                WithFormWording(
                    'a sealed note has both "when" and "outside"',
                    in_forms="a sealed note has words for its outside in two boxes",
                ),
                parts["outside"].place,
                hint,
            )
        elif not ({"when", "outside"} & parts.keys() or entry.values.get("booklet")):
            message: str = WithFormWording(
                'a sealed note needs "when" or "outside"',
                in_forms="a sealed note needs some words on its outside",
            )
            hint = WithFormWording(
                'add "when" to say when players may open it, or in a spreadsheet the column '
                '"Sealed when". You can leave it out only on a handout with "booklet: yes"',
                in_forms='fill in "Open when". You can leave it empty only on the pages of a '
                "booklet",
            )
            report.error(message, note.place, hint)
        if isinstance(its_id := parts.get("id"), Text):
            if (key := comparable(its_id.text)) in ids:
                message = f"two sealed notes of this entry have the id {quoted(its_id.text)}"
                report.error(
                    WithFormWording(
                        message, in_forms=f"two pages are both called {quoted(its_id.text)}"
                    ),
                    its_id.place,
                    WithFormWording(
                        "give each an id of its own",
                        in_forms='change "A short name" on one of them',
                    ),
                )
            ids.add(key)


def _outcome(node: Node, report: Report) -> tuple[str, Enclosed]:
    if not isinstance(node, Pairs) or not any(WITH_THINGS.find(key.text) for key, _ in node):
        return PROSE.read(node, report), Enclosed()
    values = WITH_THINGS.read(node, report).values
    return values.get("text", ""), _enclosed(values)


SEALED_NOTES = list_of(ValueReader(_sealed, SEALED.schema), whole)
OUTCOME = ValueReader(_outcome, {"anyOf": [PROSE.schema, WITH_THINGS.schema]})
