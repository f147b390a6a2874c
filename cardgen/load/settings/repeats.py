"""Joins the keys that game.yaml has twice, so that a hint's lines can be pasted at its end."""

from cardgen.load.fields.field_reader import key_of
from cardgen.load.fields.values import members
from cardgen.load.fixes import is_same_key
from cardgen.load.nodes import Items, Node, Pairs, Text
from cardgen.load.report import Report, quoted
from cardgen.load.secrets.decisions import FOR_PLAYERS

# The keys that hints write.
REPEATABLE = ("columns", "fields", FOR_PLAYERS, "nameless_rows", "rules", "sources")


def with_repeats_joined(settings: Pairs, report: Report) -> Pairs:
    pairs: list[tuple[Text, Node]] = []
    for key, value in settings.members:
        if key_of(key.text) in REPEATABLE:
            pairs = _with_pair(pairs, key, value, report)
        else:
            pairs.append((key, value))
    return Pairs(pairs, settings.place)


def _with_pair(
    pairs: list[tuple[Text, Node]], key: Text, value: Node, report: Report
) -> list[tuple[Text, Node]]:
    for index, (earlier, old) in enumerate(pairs):
        # A column that is headed "Item" is not the section for items.
        is_heading = isinstance(value, Pairs) and isinstance(old, Text) and not old.blank
        if not is_heading and is_same_key(earlier.text, key.text, isinstance(value, Text)):
            joined = earlier, _joined(earlier, old, value, report)
            return [*pairs[:index], joined, *pairs[index + 1 :]]
    return [*pairs, (key, value)]


def _joined(key: Text, old: Node, new: Node, report: Report) -> Node:
    if old.blank or new.blank:
        return old if new.blank else new
    if isinstance(old, Pairs) and isinstance(new, Pairs):
        pairs = old.members
        for inner, value in new.members:
            pairs = _with_pair(pairs, inner, value, report)
        return Pairs(pairs, old.place)
    if isinstance(old, Items) or isinstance(new, Items):
        # Wording for players is one text, whatever commas it has.
        is_whole = key_of(key.text) == FOR_PLAYERS
        lists = (
            [node] if is_whole and isinstance(node, Text) else members(node) for node in (old, new)
        )
        distinct = {member.spelt_out(): member for each in lists for member in each}
        return Items(list(distinct.values()), old.place)
    if old.spelt_out() != new.spelt_out():
        message = (
            f"{quoted(key.text)} is set again on line {new.place.line}, and cardgen uses that one"
        )
        report.warn(message, key.place, "delete it here")
    return new
