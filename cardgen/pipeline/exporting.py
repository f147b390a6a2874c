"""`cardgen export`: the faces of a game, for anything but its own printer."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardgen.compose.backs import emblem_back
from cardgen.compose.composing import composed
from cardgen.compose.formats import formats_of, settings_of
from cardgen.compose.tile import Composed, DoesNotFit, Tile
from cardgen.diagnostics import Place, error, has_errors
from cardgen.geometry import Size
from cardgen.model.game import Game
from cardgen.model.holding import Counts
from cardgen.model.icon_credit import uses_game_icons
from cardgen.pieces.piece import Piece
from cardgen.pipeline.file_renderer import FileRenderer
from cardgen.pipeline.inspection import inspect
from cardgen.pipeline.result import Result
from cardgen.pipeline.typesetting import Outcome, typeset
from cardgen.press.export.credits import credit_files
from cardgen.press.export.decks import Files, decks_of
from cardgen.press.export.pdfs import backs_and_fronts_in_turn, shop_files
from cardgen.press.export.png import png_files
from cardgen.press.export.shops import DPI, SHOPS
from cardgen.press.export.tts import tts_files
from cardgen.press.output import EXPORT, Output, PlannedFile
from cardgen.press.owner import Owner
from cardgen.text import digest
from cardgen.typeset.cache import Cache
from cardgen.typeset.typesetter import Composing, Progress, Typesetter
from cardgen.typeset.workers.pool import WorkerPool

SHOP_BLEED = 3.0
SEALED_FOLDER = "storytellers-only"


class Export(NamedTuple):
    folder: Path
    out: Path
    format: str
    dpi: int
    # None for the format's usual.
    bleed: float | None
    overrides: Mapping[str, str]


def export_game(request: Export, progress: Progress | None) -> tuple[Result, list[Path]]:
    """What went wrong, and the files that were written."""
    inspected, problems = inspect(request.folder, request.overrides)
    if not inspected:
        return Result(problems), []
    game, render_style, pieces = inspected
    output, within = Output(request.out, request.folder), f"{EXPORT}/{request.format}"
    output.owner = Owner.of(game)
    usual = SHOP_BLEED if request.format == "shop" else 0
    bleed = 0 if request.format == "tts" else usual if request.bleed is None else request.bleed
    if shop := SHOPS.get(request.format):
        bleed, request = shop.bleed, request._replace(dpi=DPI)
    with WorkerPool() as workers:
        job = _files(
            _cut_singly(game, bleed, shop.card if shop else None),
            _exported_pieces(pieces, request),
            request,
            bleed,
            output.cache,
        )
        made, more = typeset(game, job, Typesetter(render_style, output.cache, workers, progress))
        if has_errors(problems := problems + more):
            return Result(problems), []
        files = {f"{within}/{name}": file for name, file in made[0].items()}
        drawn = {path: file for path, file in files.items() if not isinstance(file, bytes)}
        renderer = FileRenderer(drawn, render_style, output.cache.batches)
        planned = renderer.planned() | {
            path: PlannedFile(digest(file), partial(bytes, file))
            for path, file in files.items()
            if isinstance(file, bytes)
        }
        on_workers = partial(renderer.on_workers, workers, progress=progress)
        problems += output.write(planned, (within,), on_workers)
    return Result(problems), [] if has_errors(problems) else [request.out / path for path in files]


def _exported_pieces(pieces: list[Piece], request: Export) -> list[Piece]:
    """Without what is written on a card's back, which is its holder's."""
    shown = (piece for piece in pieces if piece.type.is_exported and piece.holders)
    return [
        replace(piece, back="", shown="")
        for piece in shown
        if piece.type.is_in_decks or request.format == "png"
    ]


def _cut_singly(game: Game, bleed: float, card: Size | None) -> Game:
    """No stock limits the bleed, and no back is joined on."""
    printing = {
        kind: print_settings._replace(card=card or print_settings.trim, bleed=bleed, backs="none")
        for kind, print_settings in game.printing.items()
    }
    return replace(game, printing=printing)


def _files(
    game: Game, pieces: list[Piece], request: Export, bleed: float, cache: Cache
) -> Composing[Outcome[Files]]:
    if not pieces:
        return [], [error("this game has no cards to export", Place(str(request.folder)))]
    ready, problems = yield from composed(game, pieces, cache)
    backs: dict[str, Tile] = {}
    for piece in (face.piece for face in ready if face.piece.type.is_in_decks):
        if piece.symbol not in backs:
            back = yield from _anonymous_back(piece, game)
            if isinstance(back, DoesNotFit):
                return [], [error("the back template does not fit its card", Place("game.yaml"))]
            backs[piece.symbol] = back
    files: Files = {}
    for folder, faces in _by_folder(game, ready).items():
        mark = game.words("storytellers_only") if folder else ""
        decks = decks_of(faces, backs, mark)
        match request.format:
            case "shop":
                made = shop_files(decks, game.name, bleed)
            case name if name in SHOPS and SHOPS[name].takes_one_pdf:
                made = backs_and_fronts_in_turn(decks, game.name, bleed)
            case "tts":
                made = tts_files(decks, request.out / EXPORT / "tts" / folder, request.dpi)
            case _:
                made = png_files(faces, decks, request.dpi, bleed)
        if uses_game_icons((face.piece.entry for face in faces if face.piece.entry), game.language):
            made |= credit_files(game.words("icon_credit"))
        files |= {f"{folder}{name}": file for name, file in made.items()}
    return [files], problems


def _anonymous_back(piece: Piece, game: Game) -> Composing[Tile | DoesNotFit]:
    settings = settings_of(piece, game)
    format = formats_of(piece.type, settings)[0]
    return emblem_back(replace(piece, entry=None), format, settings)


def _by_folder(game: Game, ready: list[Composed]) -> dict[str, list[Composed]]:
    """The open copies go straight into the export, and the sealed ones into a folder within it."""
    folders: dict[str, list[Composed]] = defaultdict(list)
    for face in ready:
        copies: dict[str, Counts] = defaultdict(dict)
        for holder, count in face.piece.holders.items():
            is_sealed = face.piece.entry and game.readers.is_sealed(face.piece.entry, holder)
            copies[f"{SEALED_FOLDER}/" if is_sealed else ""][holder] = count
        for folder, holders in copies.items():
            folders[folder].append(face._replace(piece=replace(face.piece, holders=holders)))
    return folders
