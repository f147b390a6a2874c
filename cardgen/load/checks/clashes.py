"""No two entries may share an id or a code."""

from collections import Counter
from collections.abc import Sequence

from cardgen.diagnostics import WithFormWording
from cardgen.load.identity import code_from
from cardgen.load.report import Mistake, Report, TableMistake, quoted
from cardgen.model.entries import Card, Entry
from cardgen.text import comparable


def check_clashes(entries: Sequence[Entry], report: Report) -> bool:
    """Whether every id is distinct."""
    _number_namesakes(entries, report)
    by_id: dict[str, Entry] = {}
    by_code: dict[str, Entry] = {}
    for entry in entries:
        if (first := by_id.setdefault(entry.id, entry)) is not entry:
            message = WithFormWording(
                f"the id {quoted(entry.id)} is taken by {_mention(first)}",
                in_forms=f"this name is already used by the {first.kind} {quoted(first.name)}",
            )
            report.add(_clash(message, entry, "id", f"{entry.id}-2"))
        elif (
            first := by_code.setdefault(comparable(entry.code).replace("-", ""), entry)
        ) is not entry:
            taken = f"the code {entry.code} is taken by"
            message = WithFormWording(
                f"{taken} {_mention(first)}",
                in_forms=f"{taken} the {first.kind} {quoted(first.name)}",
            )
            report.add(_clash(message, entry, "code", code_from(f"{entry.id}-2")))
    return len(by_id) == len(entries)


def _clash(message: str, entry: Entry, field: str, example: str) -> Mistake:
    place = entry.place_of(field)
    if place.cell and field in entry.places:
        return TableMistake(message, place, f'write another {field} here, such as "{example}"')
    how = (
        f'write "{example}" in this row, in a column headed "{field.capitalize()}"'
        if place.cell
        else f'give this one its own, such as "{field}: {example}"'
    )
    choice = "if they are the same, delete one. If not,"
    other = "name" if field == "id" else field
    return Mistake(
        message,
        place,
        WithFormWording(f"{choice} {how}", in_forms=f"{choice} give one of them another {other}"),
    )


def _mention(entry: Entry) -> str:
    return f"the {entry.kind} {quoted(entry.name)} at {entry.place}"


def _number_namesakes(entries: Sequence[Entry], report: Report) -> None:
    """Cards in a list may share a name.

    A reference to that name is then an error, with its hint.
    """
    taken = {entry.id for entry in entries}
    seen: Counter[str] = Counter()
    for card in (card for card in entries if isinstance(card, Card) and "id" not in card.places):
        plain = card.id
        seen[plain] += 1
        while seen[plain] > 1 and card.id in taken:
            card.id = f"{plain}-{seen[plain]}"
            seen[plain] += card.id in taken
        taken.add(card.id)
        if card.id != plain and "code" not in card.places:
            card.code = code_from(card.id)
        # In a list of someone else's that is usual. In YAML it may have been pasted twice.
        if card.id != plain and not card.place.cell:
            hint = WithFormWording(
                'if they are different things, give one an "id" of its own',
                in_forms="if you meant to have only one, delete the other",
            )
            report.warn(
                f"another card is called {quoted(card.name)}, and both will print", card.place, hint
            )
