"""All that the user sees of a spreadsheet before accepting it."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import PurePosixPath

from cardgen.diagnostics import Diagnostic, error, has_errors
from cardgen.edit.importing.accepting import EditedHere, is_clash, kept_as_spreadsheet
from cardgen.edit.importing.earlier import ORIGINALS
from cardgen.edit.importing.trial import Trial
from cardgen.edit.store import Contents
from cardgen.load.finding import KIND_NAMED
from cardgen.load.proposals.proposal import IGNORE, TableProposal
from cardgen.load.report import quoted
from cardgen.preview.json_routes import Refusal
from cardgen.preview.listing import Json, problems_as_json
from cardgen.preview.tables.columns import ColumnList
from cardgen.preview.tables.wording import house_rules, in_plain_words, names_of

MOST_PROBLEMS = 20
MEND_IT_THERE = "Fix this in your spreadsheet program, and add the file again."


class Review:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.name = trial, PurePosixPath(trial.dropped.name).name
        self.tables = [
            table for table in trial.proposals.values() if table.place.sheet in trial.dropped.kinds
        ]

    def as_json(self) -> Json:
        trial = self.trial
        problems = self._new_problems()
        elsewhere = [problem for problem in problems if problem.place.file != trial.file]
        return {
            "kinds": [
                *((kind, kind.capitalize()) for kind in KIND_NAMED),
                (IGNORE, "Nothing: leave it out"),
            ],
            "tables": [self._table(table, problems) for table in self.tables],
            "earlier": self._earlier(),
            "namesakes": self._namesakes(),
            "elsewhere": self._shown(elsewhere),
            "errorCount": sum(problem.severity == "error" for problem in self._plain(problems)),
            "obstacles": problems_as_json(self._obstacles[:MOST_PROBLEMS]),
        }

    def contents(self) -> Contents:
        if self._obstacles:
            raise Refusal(self._obstacles[:MOST_PROBLEMS])
        if not self.trial.is_edited_here:
            return kept_as_spreadsheet(self.trial)
        if misread := self._edited_here.misread_rows()[:MOST_PROBLEMS]:
            hint = 'Choose "In my spreadsheet program", or write the row more plainly.'
            raise Refusal([problem._replace(hint=hint) for problem in self._plain(misread)])
        return self._edited_here.contents()

    @cached_property
    def _edited_here(self) -> EditedHere:
        return EditedHere(self.trial)

    @cached_property
    def _obstacles(self) -> list[Diagnostic]:
        """What keeps it from being accepted."""
        trial = self.trial
        for table in self.tables:
            if table.kind != IGNORE and not table.name_column:
                which = f" in the tab {quoted(table.place.sheet)}" if table.place.sheet else ""
                return [error(f'Choose "Name" for the column{which} that holds the names.')]
        if (fixed := trial.fixed_namesakes) and not trial.keeps_namesakes:
            other = quoted(PurePosixPath(fixed[0].file.source.file).name)
            hint = "Rename or delete the rows in one of the two spreadsheets."
            return [error(f"The game already reads {names_of(fixed)} from {other}.", hint=hint)]
        # No form could mend these, such as a field for players that is called "GM only".
        of_settings = [
            problem for problem in self._new_problems() if problem.place.file == trial.settings_file
        ]
        if errors := [
            problem for problem in self._plain(of_settings) if problem.severity == "error"
        ]:
            return [
                problem._replace(hint="Choose something else for that column.")
                for problem in errors
            ]
        if trial.is_edited_here and has_errors(trial.problems):
            lost = self._plain(self._edited_here.lost_mistakes())
            if lost:
                return [problem._replace(hint=MEND_IT_THERE) for problem in lost]
        if trial.rows:
            return []
        if trial.namesakes:
            return [error("There is nothing to add, because the game has every one of these.")]
        return [error("There is nothing to add yet. Choose what the spreadsheet lists.")]

    def _table(self, table: TableProposal, problems: list[Diagnostic]) -> Json:
        tab = table.place.sheet
        shown: Json = {"tab": tab, "kind": table.kind, "columns": [], "choices": []}
        if table.kind != IGNORE:
            columns = ColumnList(self.trial, table)
            shown |= {"columns": list(columns.columns()), "choices": columns.choices()}
        rows = [row for row in self.trial.rows if row.record.place.sheet == tab]
        own = [
            problem
            for problem in problems
            if (problem.place.file, problem.place.sheet) == (self.trial.file, tab)
        ]
        notes = list(house_rules(table.other_fixes))
        if pictured := [row for row in rows if row.entry.image and row.entry.image.embedded]:
            notes.append(
                f"Players will see the picture that is in the row of {names_of(pictured)}."
            )
        return shown | {
            "rows": [(row.handle, row.entry.name) for row in rows],
            "notes": notes,
            "problems": self._shown(own if table.name_column else []),
        }

    def _new_problems(self) -> list[Diagnostic]:
        trial = self.trial
        old = {problem.message for problem in trial.game.problems}
        return [
            problem
            for problem in trial.problems
            if problem.place.file == trial.file
            or not (problem.message in old or (trial.keeps_namesakes and is_clash(problem)))
        ]

    def _plain(self, problems: Iterable[Diagnostic]) -> list[Diagnostic]:
        return [in_plain_words(problem, self.trial) for problem in problems]

    def _shown(self, problems: list[Diagnostic]) -> Json:
        plain = sorted(self._plain(problems), key=lambda problem: problem.severity)
        return {
            "first": problems_as_json(plain[:MOST_PROBLEMS]),
            "more": len(plain[MOST_PROBLEMS:]),
        }

    def _earlier(self) -> Json | None:
        trial = self.trial
        if not (earlier := trial.dropped.earlier):
            return None
        return {
            "name": earlier.name,
            "isSameFile": trial.dropped.is_in_game,
            "isReplaced": bool(trial.replaced),
            "notes": list(self._effects_of_replacing()),
        }

    def _effects_of_replacing(self) -> Iterator[str]:
        trial = self.trial
        if not (earlier := trial.replaced):
            return
        if leaving := trial.leaving:
            yield f"This takes {names_of(leaving)} out of the game."
        if changed := list(filter(earlier.has_changed, earlier.entries)):
            yield f"The changes that you made here to {names_of(changed)} will be lost."
        if earlier.digests is None and (trial.is_edited_here or not trial.dropped.is_in_game):
            yield f"The file that the game has now is moved to its folder {quoted(ORIGINALS)}."

    def _namesakes(self) -> Json | None:
        if not (namesakes := self.trial.namesakes):
            return None
        return {"names": names_of(namesakes), "areKept": self.trial.keeps_namesakes}
