"""Every piece in the smallest format that holds it, or an error that says why none does."""

import math
from collections import defaultdict
from collections.abc import Sequence

from cardgen.diagnostics import Diagnostic, Place, error
from cardgen.model.game import Game
from cardgen.render.cache import Cache
from cardgen.render.folded import folded
from cardgen.render.formats import Format, formats_of, settings_of
from cardgen.render.framed import Unfit, back_of, framed
from cardgen.render.qr import LEAST_MODULE, Qr, make_qr
from cardgen.render.tile import Prop
from cardgen.render.typesetter import Composing, together
from cardgen.render.zones import room_for_qr
from cardgen.views.piece import Piece

WITH_BACKS = ("card", "note", "badge")
TEXT_FIELDS = ("name", "description", "text", "effect", "background", "concept", "badge", "when")


def props_of(game: Game, pieces: Sequence[Piece], cache: Cache) -> Composing[tuple[list[Prop], list[Diagnostic]]]:
    families: dict[object, list[Piece]] = defaultdict(list)
    for piece in pieces:
        families[piece.twins or piece].append(piece)
    jobs = (
        _folds(game, family) if family[0].part == "fold" else _prop(game, family[0], cache)
        for family in families.values()
    )
    results = [result for family in (yield from together(jobs)) for result in family]
    made = {result.piece: result for result in results if isinstance(result, Prop)}
    problems = dict.fromkeys(result for result in results if isinstance(result, Diagnostic))
    return [made[piece] for piece in pieces if piece in made], list(problems)


def _folds(game: Game, twins: list[Piece]) -> Composing[list[Prop | Diagnostic]]:
    results = yield from folded(twins, settings_of(twins[0], game))
    return [
        result if isinstance(result, Prop) else _unfit_error(piece, result, "a fold")
        for piece, result in zip(twins, results, strict=True)
    ]


def _prop(game: Game, piece: Piece, cache: Cache) -> Composing[list[Prop | Diagnostic]]:
    settings = settings_of(piece, game)
    formats = formats_of(piece.part, settings)
    qr = make_qr(piece.qr, cache) if piece.qr else None
    if piece.qr and not qr:
        return [_qr_error(game, piece, None, formats[-1])]
    for format in formats:
        prop = yield from framed(piece, qr, format, settings)
        if isinstance(prop, Prop):
            break
    if isinstance(prop, Unfit):
        return [
            _qr_error(game, piece, qr, format) if prop.cause == "qr" else _unfit_error(piece, prop, str(format.size))
        ]
    if settings.backs == "none" or piece.part not in WITH_BACKS:
        return [prop]
    # A badge turns round on its lanyard.
    back = prop.tiles[0] if piece.part == "badge" else (yield from back_of(piece, format, settings))
    return [_unfit_error(piece, back, str(format.size)) if isinstance(back, Unfit) else prop._replace(back=back)]


def _qr_error(game: Game, piece: Piece, qr: Qr | None, format: Format) -> Diagnostic:
    place = piece.entry.place if piece.entry else Place("game.yaml")
    shorter = "use a shorter reference_url" if game.reference_url else "set reference_url, which makes codes shorter"
    if not qr:
        return error(
            f'"{piece.title}" has more mechanics than a QR code holds', place, f"split it in two, or {shorter}"
        )
    needs, room = math.ceil(qr.side(LEAST_MODULE)), max(0, math.floor(room_for_qr(format)))
    message = f'the QR code of "{piece.title}" needs {needs} mm to scan, and {format.size} has room for {room} mm'
    return error(message, place, f"choose a larger card, or {shorter}")


def _unfit_error(piece: Piece, unfit: Unfit, where: str) -> Diagnostic:
    overflow = "text in it runs past the edge, over other text or over the QR code"
    if unfit.cause != "text" or not piece.entry:
        template = piece.part if unfit.cause == "text" else unfit.cause
        hint = f"choose a larger size; if the game has its own {template}.html or styles, {overflow}"
        return error(f"the {template} template does not fit {where}", Place("game.yaml"), hint)
    field = max(TEXT_FIELDS, key=lambda name: len(piece.view.get(name, "")))
    field, what = ("sealed", "sealed note") if piece.part == "fold" else (field, field)
    hint = f"shorten it or choose a larger size; if the game has its own {piece.part}.html or styles, {overflow}"
    return error(f'the {what} of "{piece.entry.name}" does not fit {where}', piece.entry.place_of(field), hint)
