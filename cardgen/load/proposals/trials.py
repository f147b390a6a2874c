"""Makes each proposal good by reading the game with it, and puts it into the table's hint.

Only the loader knows whether a cell suits a field, since that may depend on other entries. So a
guess is tried, and each column that gives an error gives up its field.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from string import digits

from cardgen.diagnostics import Diagnostic, Place
from cardgen.load.finding import KIND_NAMED
from cardgen.load.fixes import Fix
from cardgen.load.proposals.guesses import ColumnGuesser, guess_kind
from cardgen.load.proposals.proposal import IGNORE, ProposedColumn, TableProposal
from cardgen.load.proposals.survey import Survey, surveys
from cardgen.load.report import Report
from cardgen.load.sources import UnlinkedGame
from cardgen.model.entries import Item
from cardgen.model.fields import fields_of

# One column's change can bring out an error in another, as an item's skills do in its bonus.
MOST_TRIALS = 5


def propose(
    folder: Path, draft: UnlinkedGame, report: Report, try_with: Callable[[Sequence[Fix]], Report]
) -> list[TableProposal]:
    """Also ends the hint of one problem in each of those tables with the settings for them all."""
    problems: dict[Place, Diagnostic] = {}
    surveyed: dict[Place, Survey] = {}
    for problem, survey in _troubled_tables(folder, draft, report):
        problems[survey.place], surveyed[survey.place] = problem, survey
    proposals, guessers = _first_guesses(surveyed, draft, report)
    proposals = tried(proposals, guessers, try_with)
    proposals = {place: proposal for place, proposal in proposals.items() if any(proposal.fixes())}
    for problem in dict.fromkeys(problems[place] for place in proposals):
        own = [proposal for place, proposal in proposals.items() if problems[place] == problem]
        report.replace(problem, _hint(problem, own, len(proposals)), all_fixes(proposals))
    return list(proposals.values())


def tried(
    proposals: dict[Place, TableProposal],
    guessers: Mapping[Place, ColumnGuesser],
    try_with: Callable[[Sequence[Fix]], Report],
    *,
    allows_slips: bool = False,
) -> dict[Place, TableProposal]:
    """With `allows_slips`, a column keeps the field that its heading names if most cells suit."""
    for _ in range(MOST_TRIALS if guessers else 0):
        trial, before = try_with(all_fixes(proposals)), proposals
        errors = _errors_by_table(trial)
        proposals = before | {
            place: _revised(before[place], guesser, errors[place], trial, allows_slips)
            for place, guesser in guessers.items()
        }
        if proposals == before:
            break
    return proposals


def _troubled_tables(
    folder: Path, draft: UnlinkedGame, report: Report
) -> Iterator[tuple[Diagnostic, Survey]]:
    """Those that ask for a proposal, and those with a column that is wrong more often than not."""
    asking = {_table_of(problem): problem for problem in reversed(report.wanting_proposals)}
    errors = _errors_by_table(report)
    for place in dict.fromkeys([*reversed(asking), *errors]):
        wrong = {
            problem.place.cell: problem for problem in errors[place] if problem not in report.fixes
        }
        counts = Counter(cell.rstrip(digits) for cell in wrong if cell)
        if place not in asking and max(counts.values(), default=0) < 2:
            continue
        columns = draft.settings.columns[report.table_kinds.get(place, Item)]
        for survey in Report().attempt(surveys, folder, place, columns) or ():
            failing = (
                next(wrong[cell] for cell in column.cells if cell in wrong)
                for column in survey.columns
                if len(wrong.keys() & column.cells) > max(1, len(column.cells) / 2)
            )
            if problem := asking.get(place) or next(failing, None):
                yield problem, survey


def _first_guesses(
    surveyed: dict[Place, Survey], draft: UnlinkedGame, report: Report
) -> tuple[dict[Place, TableProposal], dict[Place, ColumnGuesser]]:
    kinds = {place: f"{kind.kind}s" for place, kind in report.table_kinds.items()}
    for place, survey in surveyed.items():
        if place not in kinds:
            kinds[place] = guess_kind(survey, draft.settings, has_entries=bool(draft.entries))
    proposals, guessers, tables = {}, {}, Counter(kinds.values())
    for place, survey in surveyed.items():
        kind, is_new = kinds[place], place not in report.table_kinds
        guesser = (
            None if kind == IGNORE else ColumnGuesser(survey, KIND_NAMED[kind], draft.settings)
        )
        if guesser and (columns := guesser.guess()):
            proposals[place] = TableProposal(place, kind, is_new, columns, tables[kind] > 1)
            guessers[place] = guesser
        elif is_new:
            proposals[place] = TableProposal(place, IGNORE, is_new, ())
    return proposals, guessers


def _revised(
    proposal: TableProposal,
    guesser: ColumnGuesser,
    errors: list[Diagnostic],
    trial: Report,
    allows_slips: bool,
) -> TableProposal:
    columns = {column.letter: column for column in proposal.columns}
    other_fixes: list[tuple[str, Fix]] = []
    given_up = set()
    wrong = {error.place.cell for error in errors}
    for error in errors:
        letter, fixes = error.place.cell.rstrip(digits), trial.fixes.get(error, ())
        column = columns.get(letter)
        # Whether a note to the staff may print is for the author to say.
        if any(fix.or_hide for fix in fixes) or letter in given_up:
            continue
        # A guess at a column is not worth new names in the rules.
        is_guess = column and column.status == "mapped" and not column.is_chosen
        if fixes and not (is_guess and isinstance(fixes[0].value, tuple)):
            other_fixes += [(letter if fix.path[0] == "rules" else "", fix) for fix in fixes]
        elif column and _is_misfit(column, guesser, error):
            cells = guesser.surveyed(column).cells
            is_slip = error.place.cell in cells and 2 * len(wrong & cells.keys()) <= len(cells)
            if allows_slips and is_slip and not is_guess:
                continue
            column = column._replace(misfit=None if is_guess else error)
            columns[letter] = guesser.without_field(column, columns.values())
            given_up.add(letter)
    needed = (fix for letter, fix in other_fixes if letter not in given_up)
    return proposal._replace(
        columns=tuple(columns.values()),
        other_fixes=tuple(dict.fromkeys([*proposal.other_fixes, *needed])),
    )


def _is_misfit(column: ProposedColumn, guesser: ColumnGuesser, error: Diagnostic) -> bool:
    """Whether the error comes from the field, so that the cell would do as plain text."""
    if column.is_chosen or not (field := guesser.field_of(column)):
        return False
    declared = fields_of(guesser.kind).get(field.field)
    # A field of the game's own would find the same fault in a cell that these refuse.
    takes_any_text = declared and declared.handling.takes_any_text
    cells = guesser.surveyed(column).cells
    is_in_heading = error.place.source_line.strip(" :") == column.heading
    return not takes_any_text and (error.place.cell in cells or is_in_heading)


def _hint(problem: Diagnostic, own: list[TableProposal], count: int) -> str:
    sentences = list(dict.fromkeys(text for proposal in own for text in proposal.sentences()))
    if problem.hint:
        ended = problem.hint if problem.hint[-1] in ".?" else f"{problem.hint}."
        sentences[:0] = [ended, "Or leave the table as it is, and tell cardgen how to read it."]
    if count > len(own):
        sentences.append("The same lines also tell cardgen how to read the game's other tables.")
    return " ".join([*sentences, "If that is right"])


def all_fixes(proposals: dict[Place, TableProposal]) -> tuple[Fix, ...]:
    return tuple(dict.fromkeys(fix for proposal in proposals.values() for fix in proposal.fixes()))


def _table_of(problem: Diagnostic) -> Place:
    return Place(problem.place.file, sheet=problem.place.sheet)


def _errors_by_table(report: Report) -> defaultdict[Place, list[Diagnostic]]:
    errors = defaultdict(list)
    for problem in report:
        if problem.severity == "error" and problem.place.cell:
            errors[_table_of(problem)].append(problem)
    return errors
