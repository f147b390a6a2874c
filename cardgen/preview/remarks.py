"""Things that are no mistake, but are worth saying under a field of a form."""

import re

from cardgen.edit.forms.entry_names import with_code
from cardgen.edit.snapshot import GameSnapshot
from cardgen.load.nodes import Node
from cardgen.model.entries import Entry, Equipment
from cardgen.text import comparable

AFTER_AN_AT = re.compile(r"(?<!\w)@(\w+)")


def remark_on(snapshot: GameSnapshot, entry: Entry, field: str, value: Node | None) -> str:
    if field == "name":
        return _about_namesakes(snapshot, entry)
    if field == "carries":
        return _about_things_that_name(entry, snapshot)
    return _about_unfinished_mentions(snapshot, value.spelt_out()) if value else ""


def _about_namesakes(snapshot: GameSnapshot, entry: Entry) -> str:
    if not (others := snapshot.names.namesakes(entry.name, entry)):
        return ""
    who = "Another" if others[0].kind == entry.kind else "One"
    return (
        f"{who} {others[0].kind} has this name too, and both will print. "
        f"Where you choose between them, this one is {with_code(entry)}."
    )


def _about_things_that_name(carrier: Entry, snapshot: GameSnapshot) -> str:
    things = (entry for entry in snapshot.entries if isinstance(entry, Equipment))
    names = [
        thing.name
        for thing in things
        if any(reference.target == carrier.id for reference in thing.carried_by)
    ]
    if not names:
        return ""
    return f"Also carries: {', '.join(names)}. To change that, open the thing and see Carried by."


def _about_unfinished_mentions(snapshot: GameSnapshot, text: str) -> str:
    for word in AFTER_AN_AT.findall(text):
        if any(comparable(word) in comparable(entry.name).split() for entry in snapshot.entries):
            return (
                f"“@{word}” will print as it is, with its @. "
                "To mention someone, type @ and then choose them from the list."
            )
    return ""
