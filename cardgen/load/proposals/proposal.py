"""A proposal for one table as a plain value, as settings, and in words."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from cardgen.diagnostics import Diagnostic, Place
from cardgen.load.fixes import Fix
from cardgen.load.report import quoted
from cardgen.load.tables.headings import table_name

IGNORE, ST_NOTES = "ignore", "st_notes"


class ProposedColumn(NamedTuple):
    letter: str
    heading: str
    # A field, a rating, one of the game's own fields or "ignore", as `columns:` would name it.
    target: str
    # "known" needs no setting, "mapped" needs one under `columns:`, and "own" is a new field.
    status: Literal["known", "mapped", "own"]
    # Why it is not the field that its heading names.
    misfit: Diagnostic | None = None
    # Whether another column has the same heading, so that this one goes by its letter.
    is_by_letter: bool = False
    # Whether the user chose its target, which then stays whatever its cells hold.
    is_chosen: bool = False


class TableProposal(NamedTuple):
    # The file, and in a workbook the tab.
    place: Place
    # Such as "items", or "ignore".
    kind: str
    # Whether `sources:` has to give the kind.
    is_new_source: bool
    columns: tuple[ProposedColumn, ...]
    # Whether the kind has other tables, which its columns' settings must not touch.
    shares_kind: bool = False
    # What else its cells need, such as a house rule or `nameless_rows`.
    other_fixes: tuple[Fix, ...] = ()

    @property
    def name_column(self) -> ProposedColumn | None:
        return next((column for column in self.columns if column.target == "name"), None)

    def fixes(self) -> Iterator[Fix]:
        table = table_name(self.place.file, self.place.sheet)
        if self.is_new_source:
            yield Fix(("sources", table), self.kind)
        for column in self.columns:
            if column.status == "own":
                yield Fix(("fields", self.kind), (column.target,))
            is_renamed = column.target != column.heading or column.is_by_letter
            if column.status == "mapped" or (column.status == "own" and is_renamed):
                key = f"column {column.letter}" if column.is_by_letter else column.heading
                yield Fix(("columns", table if self.shares_kind else self.kind, key), column.target)
        yield from self.other_fixes

    def sentences(self) -> Iterator[str]:
        """What to know before pasting it."""
        if self.kind == IGNORE:
            yield (
                'It does not look like a list to print. If it is one, replace "ignore" below with '
                'what it lists, such as "items".'
            )
        elif self.is_new_source:
            yield f"It looks like a list of {self.kind}."
        if (name := self.name_column) and name.status == "mapped":
            yield f"The names seem to be under {quoted(name.heading)}."
        for column in self.columns:
            if misfit := column.misfit:
                fate = {IGNORE: "is left out", ST_NOTES: "is shown only to the Storytellers"}.get(
                    column.target, "prints as plain text"
                )
                reason = f"cell {misfit.place.cell} ({misfit.message})"
                yield f"The column {quoted(column.heading)} {fate}, because of {reason}."
        if any(column.status == "own" for column in self.columns):
            yield 'Players can read every column that is listed after "fields".'
        if any(column.status != "known" for column in self.columns):
            yield (
                'To leave a column out, set it to "ignore" in the columns setting. To show it '
                'only to Storytellers, set it to "st_notes".'
            )
        if any(fix.path == ("nameless_rows",) for fix in self.other_fixes):
            yield "Rows with no name are left out."
