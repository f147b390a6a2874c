"""The loader's mistakes and settings, in words for someone who sees only their spreadsheet."""

import re
from collections.abc import Iterable, Iterator

from cardgen.diagnostics import Diagnostic, Place, in_forms
from cardgen.edit.importing.accepting import is_clash, without_places
from cardgen.edit.importing.trial import Trial
from cardgen.edit.snapshot import SourceEntry, key_of_problem
from cardgen.load.fixes import Fix
from cardgen.load.report import quoted
from cardgen.text import listed

HOW_TO_HIDE = "Put it between [ST] and [/ST], or choose Storyteller's notes for its column."
# A hint that speaks of settings, ids or a file's lines is for someone with a text editor.
FOR_A_TEXT_EDITOR = re.compile(r"\.yaml|\.\w+:\d|\bid\b|st_notes|\w: ?[\[{]|set it aside")


def names_of(entries: Iterable[SourceEntry]) -> str:
    return listed(quoted(source_entry.entry.name) for source_entry in entries)


def in_plain_words(problem: Diagnostic, trial: Trial) -> Diagnostic:
    """Says which row or entry it is about, in place of a file and a line."""
    snapshot, place = trial.snapshot, problem.place
    source_entry = snapshot.source_entries.get(snapshot.field_at(place)[0])
    is_in_table = place.file == trial.file
    where = [quoted(source_entry.entry.name)] if source_entry else []
    if is_in_table and place.cell:
        columns = trial.proposals[Place(trial.file, sheet=place.sheet)].columns
        letter, number = re.findall(r"\D+|\d+", place.cell)
        heading = next((column.heading for column in columns if column.letter == letter), "")
        where += [f"row {number}", *([f"under {quoted(heading)}"] if heading else [])]
    elif source_entry:
        where = [f"the {source_entry.entry.kind} {where[0]}, which is in the game already"]
    elif is_in_table and place.line:
        where = [f"line {place.line} of the spreadsheet"]
    severity, message, hint = problem.severity, in_forms(problem.message), in_forms(problem.hint)
    if is_clash(problem):
        message = "another entry has the same name"
        severity, hint = (
            ("warning", "Both will print.")
            if trial.is_edited_here
            else (severity, "Rename one of them.")
        )
    elif (fixes := snapshot.fixes.get(key_of_problem(problem))) and fixes[1][0].or_hide:
        hint = HOW_TO_HIDE
    elif fixes or FOR_A_TEXT_EDITOR.search(hint):
        hint = ""
    message = without_places(message)
    message = f"{', '.join(where)}: {message}" if where else message
    return Diagnostic(severity, message, Place(), hint)


def house_rules(fixes: Iterable[Fix]) -> Iterator[str]:
    """What accepting changes in the game's rules, and what it leaves out."""
    additions: dict[str, dict[str, None]] = {}
    bounds: dict[tuple[str, ...], int] = {}
    for (top, *keys), value, _ in fixes:
        if top == "rules" and isinstance(value, tuple):
            additions.setdefault(keys[0], {}).update(dict.fromkeys(value))
        elif top == "rules" and isinstance(value, int):
            bounds[tuple(keys)] = max(value, bounds.get(tuple(keys), 0), key=abs)
        elif top == "columns":
            yield f"Column {keys[-1]} has no heading, so it is left out."
    for key, names in additions.items():
        yield f"The game's {key.replace('_', ' ')} will now include {listed(map(quoted, names))}."
    for (key, *_), number in bounds.items():
        what = "bonuses" if "bonus" in key else key
        far = "low" if number < 0 else "high"
        yield f"The game's rules will now let {what} go as {far} as {number}."
