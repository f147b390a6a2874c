"""No two entries may share an id or a code."""

from collections.abc import Sequence

from cardgen.load.report import Report, quoted
from cardgen.model.entries import Entry
from cardgen.text import comparable


def check_clashes(entries: Sequence[Entry], report: Report) -> bool:
    """Whether every id is distinct."""
    by_id: dict[str, Entry] = {}
    by_code: dict[str, Entry] = {}
    for entry in entries:
        if (first := by_id.setdefault(entry.id, entry)) is not entry:
            hint = 'if they are different things, give one an "id" of its own'
            report.error(
                f"the id {quoted(entry.id)} is taken by {_mention(first)}",
                entry.place_of("id"),
                hint,
            )
        elif (
            first := by_code.setdefault(comparable(entry.code).replace("-", ""), entry)
        ) is not entry:
            hint = 'give one of them a "code" of its own'
            report.error(
                f"the code {entry.code} is taken by {_mention(first)}", entry.place_of("code"), hint
            )
    return len(by_id) == len(entries)


def _mention(entry: Entry) -> str:
    return f"the {entry.kind} {quoted(entry.name)} at {entry.place}"
