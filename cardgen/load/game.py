"""A folder to a checked and linked game, or to everything that is wrong with it."""

import gc
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, has_errors
from cardgen.load.checks.booklets import check_twin_booklets, match_booklets
from cardgen.load.checks.clashes import check_clashes
from cardgen.load.checks.contacts import link_contacts
from cardgen.load.checks.copies import check_copies, check_decoys, check_loops
from cardgen.load.checks.glossary import check_qualities
from cardgen.load.checks.grants import grant_powers, hand_out_things
from cardgen.load.checks.handout_types import check_types
from cardgen.load.checks.icons import Icons
from cardgen.load.checks.links import link
from cardgen.load.checks.pictures import check_pictures
from cardgen.load.checks.seals import seal_notes
from cardgen.load.fixes import Fix
from cardgen.load.proposals.proposal import TableProposal
from cardgen.load.prose.marks import fill_in_marks
from cardgen.load.report import Report
from cardgen.load.settings.colours import check_colours
from cardgen.load.settings.house_rules import with_pools
from cardgen.load.settings.language import printed_words
from cardgen.load.sources import (
    ReadEntry,
    ReadRecords,
    UnlinkedGame,
    entry_in,
    read_draft,
    records_in,
)
from cardgen.model.entries import Character, Entry
from cardgen.model.game import Game


class Loaded(NamedTuple):
    # None if there is any error.
    game: Game | None
    problems: list[Diagnostic]
    # What could be read, even with errors.
    draft: UnlinkedGame | None
    # What a problem's hint would add to game.yaml, by that problem.
    fixes: dict[Diagnostic, tuple[Fix, ...]]
    # For each table that cannot be read as it is.
    proposals: list[TableProposal]


def load(
    folder: Path, overrides: Mapping[str, str] = MappingProxyType({})
) -> tuple[Game | None, list[Diagnostic]]:
    """`overrides` are command-line options, as typed."""
    return load_with_draft(folder, overrides, records_in)[:2]


def load_with_draft(
    folder: Path,
    overrides: Mapping[str, str],
    read_records: ReadRecords,
    read_one: ReadEntry = entry_in,
) -> Loaded:
    def read(fixes: Sequence[Fix]) -> tuple[Report, UnlinkedGame | None, Game | None]:
        return read_game(folder, overrides, read_records, fixes, read_one)

    proposals = []
    with _collector_paused():
        report, draft, game = read(())
        if draft and (report.wanting_proposals or (report.table_kinds and has_errors(report))):
            from cardgen.load.proposals.trials import propose

            proposals = propose(folder, draft, report, lambda fixes: read(fixes)[0])
    game = None if has_errors(report) else game
    return Loaded(game, report.in_order(), draft, report.fixes, proposals)


def read_game(
    folder: Path,
    overrides: Mapping[str, str],
    read_records: ReadRecords,
    fixes: Sequence[Fix] = (),
    read_one: ReadEntry = entry_in,
) -> tuple[Report, UnlinkedGame | None, Game | None]:
    """One reading, with no proposals. The game can be printed only if the report has no error."""
    report = Report()
    with _collector_paused():
        draft = report.attempt(read_draft, folder, overrides, read_records, report, fixes, read_one)
        return report, draft, report.attempt(_linked, folder, draft, report) if draft else None


def _linked(folder: Path, draft: UnlinkedGame, report: Report) -> Game:
    distinct = check_clashes(list(draft.entries), report)
    entries = link(list(draft.entries), draft.incomplete, report)
    settings = draft.settings.game
    icons = Icons(folder, report)
    icons.check(entries)
    link_contacts(draft, report)
    fill_in_marks(icons, entries, draft.settings, not draft.incomplete, report)
    match_booklets(entries, report)
    seal_notes(entries)
    settings["theme"] = check_pictures(folder, entries, settings["theme"], report)
    if pools := draft.settings.pools:
        settings["rules"] = with_pools(settings["rules"], pools, draft.settings.phrases, report)
    # Only now are all the names known that a translation must give way to.
    language, own_words = settings.get("language", "en"), draft.settings.own_words
    names = _names_on_sheets(entries)
    settings["words"] = printed_words(language, settings["rules"], own_words, names)
    game = Game(folder=folder, entries=entries, **settings)
    hand_out_things(game)
    grant_powers(game)
    check_qualities(game, report)
    check_types(game, report)
    if not has_errors(report):
        check_colours(game, report)
    if distinct and check_loops(game, report):
        check_copies(game, report)
        check_decoys(game, report)
        check_twin_booklets(game, report)
    return game


def _names_on_sheets(entries: Iterable[Entry]) -> set[str]:
    names: set[str] = set()
    for character in (entry for entry in entries if isinstance(entry, Character)):
        names.update(trait.name for group in character.traits.values() for trait in group)
        names.update(character.tracks)
    return names


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and no garbage, and looking for some would double its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
