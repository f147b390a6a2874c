"""One entry's node, from YAML or a table, to that entry."""

from collections.abc import Sequence

from cardgen.load import limits
from cardgen.load.fields.completions import COMPLETIONS
from cardgen.load.fields.field_reader import FieldReader, FilledFields
from cardgen.load.fields.folds import check_sealed_notes
from cardgen.load.fields.phrases import Phrases
from cardgen.load.identity import code_from, id_from
from cardgen.load.nodes import Node, Pairs, too_long
from cardgen.load.report import Report
from cardgen.load.secrets.decisions import StaffNoteCheck
from cardgen.load.secrets.swallowed import check_for_swallowed
from cardgen.model.entries import Entry
from cardgen.model.field_types import Type
from cardgen.model.fields import Audience, fields_of


def read_entry(
    kind: type[Entry],
    node: Node,
    field_reader: FieldReader,
    own_fields: Sequence[str],
    phrases: Phrases,
    staff_notes: StaffNoteCheck,
    report: Report,
) -> Entry | None:
    """An entry with mistakes comes back without those fields, so that references to it hold."""
    _check_lengths(node)
    filled = field_reader.read(node, report)
    values, nodes = filled
    assert isinstance(node, Pairs)
    _check_secrecy(kind, node, filled, field_reader, staff_notes, report)
    if "name" not in values:
        return None
    with_passages = (
        [name for name, value_node in nodes.items() if value_node.secret] if node.secret else []
    )
    if "st_notes" in with_passages:
        with_passages.remove("st_notes")
        values["st_notes"] = field_reader.fields["st_notes"].value_reader.read(
            nodes["st_notes"], report
        )
    extras = {name: values.pop(name) for name in own_fields if name in values}
    check_sealed_notes(filled, report)
    values.setdefault("id", id_from(values["name"]))
    values.setdefault("code", code_from(values["id"]))
    if complete := COMPLETIONS.get(kind):
        complete(filled, phrases, report)
    return kind(
        **values,
        extras=extras,
        annotated={name: nodes[name].spelt_out() for name in with_passages},
        place=nodes["name"].place,
        places={name: value_node.place for name, value_node in nodes.items()},
    )


def _check_lengths(node: Node) -> None:
    if isinstance(node, Pairs) and node.size > limits.FIELD_CHARACTERS:
        for _, value in node.members:
            if value.size > limits.FIELD_CHARACTERS:
                raise too_long(value.size, value.place)


def _check_secrecy(
    kind: type[Entry],
    node: Pairs,
    filled: FilledFields,
    field_reader: FieldReader,
    staff_notes: StaffNoteCheck,
    report: Report,
) -> None:
    swallowing = check_for_swallowed(node, field_reader, report)
    for name in filled.values:
        declaration = fields_of(kind).get(name)
        is_shown = not declaration or declaration.audience is not Audience.STORYTELLER
        # These print wherever a text refers to them.
        is_shown |= bool(declaration and declaration.type is Type.NAMES)
        if is_shown and name not in swallowing:
            is_line = declaration and (declaration.is_line or declaration.type is Type.TRAITS)
            staff_notes.check(filled.nodes[name], report, is_prose=not is_line)
