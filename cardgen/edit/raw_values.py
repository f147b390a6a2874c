"""Values as their author typed them, Storyteller passages and all."""

from cardgen.diagnostics import Place
from cardgen.load.fields.field_reader import FieldReader
from cardgen.load.nodes import Items, Node, Pairs, Text

RawValue = str | list["RawValue"] | dict[str, "RawValue"]
BLANK = Text("", Place())


def tidied(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def typed(node: Node) -> RawValue:
    if isinstance(node, Text):
        return tidied(node.typed)
    if isinstance(node, Items):
        return [typed(member) for member in node.members]
    return {tidied(key.typed): typed(value) for key, value in node.members}


def is_same(one: RawValue, other: RawValue) -> bool:
    """In order too, which `==` overlooks in a mapping."""
    return repr(one or "") == repr(other or "")


def on_one_line(value: RawValue) -> str:
    """As in `Brawl 3, Dodge 1`."""
    if isinstance(value, dict):
        return ", ".join(f"{name} {on_one_line(member)}".strip() for name, member in value.items())
    return value if isinstance(value, str) else ", ".join(map(on_one_line, value))


def as_node(value: RawValue) -> Node:
    """With its passages left in, so that a reader divides it without losing them."""
    if isinstance(value, str):
        return Text(value, Place())
    if isinstance(value, list):
        return Items(list(map(as_node, value)), Place())
    return Pairs([(Text(key, Place()), as_node(member)) for key, member in value.items()], Place())


def fields_in(record: Node, field_reader: FieldReader) -> dict[str, tuple[Text, Node]]:
    """Each key and value, by the field's own name, or as typed if the form has no such field."""
    pairs = record.members if isinstance(record, Pairs) else []
    return {field_reader.find(key.text) or key.typed: (key, value) for key, value in pairs}


def value_in(record: Node, field_reader: FieldReader, name: str) -> Node:
    return fields_in(record, field_reader).get(name, (BLANK, BLANK))[1]
