"""Which pieces go into which PDF, and in what order."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from cardgen.compose.formats import settings_of
from cardgen.compose.tile import Composed, Tile
from cardgen.diagnostics import Place
from cardgen.model.entries import Character
from cardgen.model.game import Game
from cardgen.model.settings import PrintSettings
from cardgen.pieces.catalogue import TYPES, packets
from cardgen.pieces.piece import Colour, Piece
from cardgen.pieces.piece_type import PieceType
from cardgen.press.backs import unfolded_size
from cardgen.press.credit import with_credit
from cardgen.press.document import Document, paper_for
from cardgen.press.file_names import file_names, safe_name
from cardgen.press.grid import capacity
from cardgen.press.handwork import Printed, handwork
from cardgen.press.imposition import Copy, impose
from cardgen.typeset.typesetter import Composing, together


class Run(NamedTuple):
    """Copies that can share pages."""

    type: PieceType
    settings: PrintSettings
    copies: list[Copy]


def copies_in_order(game: Game, ready: Sequence[Composed]) -> list[Copy]:
    by_piece = {composed.piece: composed for composed in ready}
    return [
        Copy(by_piece[piece], holder)
        for holder, pieces in packets(game, by_piece).items()
        for piece in pieces
        for _ in range(piece.holders[holder])
    ]


def print_documents(game: Game, copies: Sequence[Copy], folder: str) -> Composing[list[Document]]:
    """One file per kind of paper."""
    files: dict[str, list[Run]] = defaultdict(list)
    for run in _runs(game, copies):
        name = run.type.file
        if name in files and run.type.file_per_kind:
            name += f"-{run.copies[0].piece.printed_as}s"
        elif colour := run.copies[0].piece.colour:
            name += f"-{safe_name(colour.file_ending) or colour.file_ending.encode().hex()}"
        files[name].append(run)
    return together(
        _document(game, f"{folder}/{name}.pdf", name, runs) for name, runs in files.items()
    )


def player_documents(game: Game, copies: Sequence[Copy]) -> Composing[list[Document]]:
    held: dict[Character, list[Copy]] = defaultdict(list)
    for copy in copies:
        entry = copy.piece.entry
        is_sent = copy.piece.type.place_in_player_file
        if entry and is_sent and (player := game.readers.player(entry, copy.holder)):
            held[player].append(copy)
    names = file_names(game.all(Character))

    def player_document(character: Character) -> Composing[Document]:
        runs = [
            _on_plain_paper(part) for run in _runs(game, held[character]) for part in _by_back(run)
        ]
        runs.sort(key=lambda run: run.type.place_in_player_file or 0)
        path = f"players/{names[character]}.pdf"
        return _document(game, path, character.name, runs, is_for_player=True)

    return together(map(player_document, held))


def selection_documents(
    game: Game, copies: Sequence[Copy], title: str = "selection"
) -> Composing[list[Document]]:
    """One file for each paper and way of printing it, named for those."""
    files: dict[str, list[Run]] = defaultdict(list)
    for run in _runs(game, copies):
        paper, flip = _paper_of(run)
        name = f"{title} {paper}{f' two-sided {flip} edge' if flip else ''}"
        files["-".join(re.findall(r"\w+", name.lower()))].append(run)
    return together(_document(game, f"{name}.pdf", title, runs) for name, runs in files.items())


def _paper_of(run: Run) -> tuple[str, str]:
    paper, flip = paper_for(run.settings)
    colour = run.copies[0].piece.colour
    return f"{paper}, on {colour.name} paper" if colour else paper, flip


def _by_back(run: Run) -> list[Run]:
    """A player's file shows a card's back only if it has words."""
    parts = (
        [copy for copy in run.copies if copy.piece.has_words_behind != is_plain]
        for is_plain in (True, False)
    )
    return [run._replace(copies=copies) for copies in parts if copies]


def _on_plain_paper(run: Run) -> Run:
    has_words_behind = run.copies[0].piece.has_words_behind
    one_sided = run.settings._replace(backs="fold" if has_words_behind else "none")
    plain = one_sided._replace(card=one_sided.trim)
    # A stock may reach nearer the paper's edge than plain paper allows.
    fits = not plain.trim or capacity(
        unfolded_size(plain.trim, plain) if has_words_behind else plain.trim, plain
    )
    return run._replace(settings=plain if fits else one_sided)


def _document(
    game: Game, path: str, title: str, runs: Sequence[Run], *, is_for_player: bool = False
) -> Composing[Document]:
    """With a bookmark for each envelope, each spare, and each piece in a player's file."""
    imposed = yield from together(
        impose(run.copies, run.settings, game.words, is_for_screen=is_for_player) for run in runs
    )
    pages: list[Tile] = []
    bookmarks: dict[object, tuple[str, int]] = {}
    for run, (its_pages, starts, _) in zip(runs, imposed, strict=True):
        for copy, start in zip(run.copies, starts, strict=True):
            if copy.holder and not is_for_player:
                bookmarks.setdefault(copy.holder, (copy.holder.name, len(pages) + start))
            else:
                bookmarks.setdefault(copy.piece, (copy.piece.title, len(pages) + start))
        if run.type.has_credit:
            its_pages[0] = yield from with_credit(its_pages[0], game.entries, game, run.settings)
        pages += its_pages
    if is_for_player:
        entries = (copy.piece.entry for run in runs for copy in run.copies if copy.piece.entry)
        pages[0] = yield from with_credit(pages[0], entries, game, runs[0].settings)
    paper, flip = paper_for(runs[0].settings) if is_for_player else _paper_of(runs[0])
    marks = list(bookmarks.values())
    parts = zip(runs, imposed, strict=True)
    work = handwork([Printed(run.copies, run.settings, its.cut_out) for run, its in parts])
    title = f"{game.name}: {title}"
    return Document(path, title, pages, marks, paper, flip, is_for_player, handwork=work)


def _runs(game: Game, copies: Sequence[Copy]) -> list[Run]:
    """In the order of the types of piece, and then of the kinds."""

    @cache
    def sharing_key(piece: Piece) -> tuple[PieceType, PrintSettings, Colour | None]:
        settings = settings_of(piece, game)._replace(place=Place(), large_print=False)
        return piece.type.printed_with or piece.type, settings, piece.colour

    sharing: dict[tuple[PieceType, PrintSettings, Colour | None], list[Copy]] = defaultdict(list)
    for copy in copies:
        sharing[sharing_key(copy.piece)].append(copy)
    types, kinds = list(TYPES), list(game.printing)

    def order(run: Run) -> tuple[int, bool, int]:
        first_kind = min(kinds.index(copy.piece.printed_as) for copy in run.copies)
        return types.index(run.type), run.settings.backs == "fold", first_kind

    runs = (
        Run(piece_type, settings, _one_by_one(its) if piece_type.is_stapled else its)
        for (piece_type, settings, _), its in sharing.items()
    )
    return sorted(runs, key=order)


def _one_by_one(parts: Sequence[Copy]) -> list[Copy]:
    """Where an envelope has several copies of a booklet, each is whole before the next starts."""
    ordered = []
    for _, its_parts in groupby(parts, lambda part: (part.holder, part.piece.entry)):
        seen: Counter[Piece] = Counter()
        booklets: dict[int, list[Copy]] = defaultdict(list)
        for part in its_parts:
            booklets[seen[part.piece]].append(part)
            seen[part.piece] += 1
        ordered += [part for booklet in booklets.values() for part in booklet]
    return ordered
