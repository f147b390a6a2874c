"""Every piece in the smallest format that holds it, or an error that says why none does."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cardgen.colours import readable_on
from cardgen.compose.backs import back_text, emblem_back, shown_back, written_backs
from cardgen.compose.folded import folded
from cardgen.compose.formats import Format, formats_for, formats_of, settings_of
from cardgen.compose.framed import framed
from cardgen.compose.qr import LEAST_MODULE, Qr, make_qr
from cardgen.compose.ready_made import with_ready_made_pages
from cardgen.compose.staples import with_staple_marks
from cardgen.compose.tile import Composed, DoesNotFit, Tile
from cardgen.compose.versions import with_versions
from cardgen.compose.zones import room_for_qr
from cardgen.diagnostics import Diagnostic, Place, WithFormWording, error
from cardgen.geometry import Size
from cardgen.model.entries import Entry
from cardgen.model.fields import Audience, fields_of
from cardgen.model.game import Game
from cardgen.model.settings import PrintSettings
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import Back
from cardgen.typeset.cache import Cache
from cardgen.typeset.typesetter import Composing, in_colour, together

Results = Sequence[Composed | Diagnostic]


def composed(
    game: Game, pieces: Sequence[Piece], cache: Cache
) -> Composing[tuple[list[Composed], list[Diagnostic]]]:
    """The pieces that fit, in order, and an error for each of the rest.

    Twins must come together.
    """
    groups: dict[object, list[Piece]] = defaultdict(list)
    for piece in pieces:
        groups[(piece.type, piece.twins) if piece.twins else piece].append(piece)
    jobs = (_group(game, group, cache) for group in groups.values())
    results = [result for group in (yield from together(jobs)) for result in group]
    made = {result.piece: result for result in results if isinstance(result, Composed)}
    problems = dict.fromkeys(result for result in results if isinstance(result, Diagnostic))
    return [made[piece] for piece in pieces if piece in made], list(problems)


def _group(game: Game, twins: list[Piece], cache: Cache) -> Composing[Results]:
    results: Results
    if twins[0].type.is_folded:
        results = yield from _folds(game, twins)
    elif twins[0].has_words_behind:
        results = yield from _with_written_backs(game, twins, cache)
    else:
        results = yield from together(_framed(game, piece, cache) for piece in twins)
    if twins[0].type.is_stapled:
        results = yield from together(map(_stapled, results))
    ready = [ready_piece for ready_piece in results if isinstance(ready_piece, Composed)]
    if len(ready) < len(results) or all(len(ready_piece.tiles) == 1 for ready_piece in ready):
        return results
    marked = yield from with_versions(ready)
    return [
        _unfit_error(piece, result, "its page") if isinstance(result, DoesNotFit) else result
        for piece, result in zip(twins, marked, strict=True)
    ]


def _stapled(result: Composed | Diagnostic) -> Composing[Composed | Diagnostic]:
    if isinstance(result, Diagnostic):
        return result
    marked = yield from with_staple_marks(result)
    return (
        _unfit_error(result.piece, marked, "its corner")
        if isinstance(marked, DoesNotFit)
        else marked
    )


def _with_written_backs(game: Game, twins: list[Piece], cache: Cache) -> Composing[Results]:
    """Every twin takes as many cards as the longest back needs, so that none stands out."""
    settings = settings_of(twins[0], game)
    format = formats_of(twins[0].type, settings)[-1]
    with_backs = [piece for piece in twins if piece.back]
    answers = yield [back_text(piece, format) for piece in with_backs]
    texts = dict(zip(with_backs, answers, strict=True))

    def card(piece: Piece) -> Composing[Composed | Diagnostic]:
        shown = (yield from shown_back(piece, format, settings.bleed)) if piece.shown else None
        if piece.shown and not shown:
            return _back_error(piece, "shown", format)
        if piece.back and not texts[piece]:
            return _back_error(piece, "back", format)
        least_sides = max(map(len, answers), default=0) + bool(shown)
        front = yield from _framed(game, piece, cache, least_sides)
        if isinstance(front, Diagnostic):
            return front
        count = len(front.tiles)
        backs: tuple[Tile, ...] | DoesNotFit = (Tile(format.size, ()),) * count
        if piece.back:
            backs = yield from written_backs(piece, texts[piece], count, format, settings.bleed)
        if isinstance(backs, DoesNotFit):
            return _unfit_error(piece, backs, str(format.size))
        return front._replace(backs=(*backs[:-1], shown or backs[-1]))

    return (yield from together(map(card, twins)))


def _folds(game: Game, twins: list[Piece]) -> Composing[Results]:
    folds = yield from folded(twins, settings_of(twins[0], game))
    if isinstance(folds, DoesNotFit):
        return [_unfit_error(piece, folds, "a fold") for piece in twins]
    return folds


def _framed(
    game: Game, piece: Piece, cache: Cache, least_sides: int = 1
) -> Composing[Composed | Diagnostic]:
    settings = settings_of(piece, game)
    formats = formats_for(piece, settings)
    if piece.covers:
        under = yield from _framed(game, piece.covers, cache)
        if isinstance(under, Diagnostic):
            return under
        if not (formats := _that_hide(under.tiles[0].size, formats)):
            return _cover_error(piece, under)
    qr = make_qr(piece.qr, cache, piece.qr_bytes) if piece.qr else None
    if piece.qr and not qr:
        return _qr_error(game, piece, None, formats[-1])
    for format in formats:
        job = _in_format(piece, qr, format, settings, least_sides)
        # A pale colour is darkened for text. The back stays as it is, so as to give nothing away.
        accent = piece.accent and readable_on("#ffffff", piece.accent.colour)
        front = yield from in_colour(job, accent) if accent else job
        if isinstance(front, Composed):
            break
    if front == DoesNotFit.QR and piece.qr_bytes:
        # The fault may lie with another card of its deck, which will say so itself.
        alone = yield from _framed(game, replace(piece, qr_bytes=0), cache, least_sides)
        return alone._replace(piece=piece) if isinstance(alone, Composed) else alone
    if front == DoesNotFit.QR:
        return _qr_error(game, piece, qr, format)
    if isinstance(front, DoesNotFit):
        return _unfit_error(piece, front, str(format.size))
    if piece.has_words_behind or settings.backs == "none" or not piece.type.has_printed_back:
        return front
    if piece.type.back is Back.REPEATED:
        return front._replace(backs=front.tiles[:1] * len(front.tiles))
    back = yield from emblem_back(piece, format, settings)
    if isinstance(back, DoesNotFit):
        return _unfit_error(piece, back, str(format.size))
    return front._replace(backs=(back,) * len(front.tiles))


def _in_format(
    piece: Piece, qr: Qr | None, format: Format, settings: PrintSettings, least_sides: int
) -> Composing[Composed | DoesNotFit]:
    own = (
        (yield from framed(piece, qr, format, settings, least_sides))
        if piece.has_own_page
        else None
    )
    if isinstance(own, DoesNotFit) or (own and not piece.ready_made):
        return own
    return (yield from with_ready_made_pages(piece, own, format))


def _that_hide(size: Size, formats: list[Format]) -> list[Format]:
    return [
        candidate
        for candidate in formats
        if candidate.size.holds(size) or candidate.size.holds(size.turned())
    ]


def _back_error(piece: Piece, field: str, format: Format) -> Diagnostic:
    assert piece.entry
    what = '"shown" text' if field == "shown" else field
    message = f'the {what} of "{piece.title}" does not fit on a card of {format.size}'
    return error(message, piece.entry.place_of(field), "shorten it, or choose a larger card")


def _cover_error(cover: Piece, under: Composed) -> Diagnostic:
    assert cover.entry
    message = (
        f'"{cover.title}" must hide "{under.piece.title}", but cannot be printed as large as it '
        f"is ({under.tiles[0].size})"
    )
    hint = (
        WithFormWording(
            'give the booklet a larger "size"', in_forms='choose a larger "Size" for the booklet'
        )
        if cover.type.is_stapled
        else "choose a larger card or paper for handouts"
    )
    return error(message, cover.entry.place_of("covers"), hint)


def _qr_error(game: Game, piece: Piece, qr: Qr | None, format: Format) -> Diagnostic:
    place = piece.entry.place if piece.entry else Place("game.yaml")

    def or_a_shorter_code(advice: str) -> str:
        if game.reference_url:
            return WithFormWording(
                f"{advice}, or use a shorter reference_url",
                in_forms=f"{advice}, or use a shorter address under Phones",
            )
        return WithFormWording(
            f"{advice}, or set reference_url, which makes codes shorter",
            in_forms=f"{advice}, or turn on links under Phones, which makes codes shorter",
        )

    if not qr:
        message = f'"{piece.title}" has more rules text than fits in a QR code'
        return error(message, place, or_a_shorter_code("split it into two entries"))
    needs, room = math.ceil(qr.side(LEAST_MODULE)), max(0, math.floor(room_for_qr(format)))
    message = (
        f'the QR code of "{piece.title}" must be {needs} mm wide to scan, but {format.size} has '
        f"room for only {room} mm"
    )
    return error(message, place, or_a_shorter_code("choose a larger card"))


def _unfit_error(piece: Piece, unfit: DoesNotFit, where: str) -> Diagnostic:
    template = piece.type.name if unfit == DoesNotFit.TEXT else unfit.cause
    advice = (
        f"choose a larger size. If the game has its own {template}.html or styles, check whether "
        "they push text past the edge, over other text or over the QR code"
    )
    if unfit != DoesNotFit.TEXT or not piece.entry:
        return error(f"the {template} template does not fit {where}", Place("game.yaml"), advice)
    field = "sealed" if piece.type.is_folded else _longest_field(piece.entry)
    what = "sealed note" if piece.type.is_folded else field
    message = f'the {what} of "{piece.entry.name}" does not fit {where}'
    hint = WithFormWording(
        f"shorten it, or {advice}",
        in_forms="shorten it, or choose a larger size in the game's settings",
    )
    return error(message, piece.entry.place_of(field), hint)


def _longest_field(entry: Entry) -> str:
    texts = {
        name: ", ".join(field.in_words(getattr(entry, name)))
        for name, field in fields_of(type(entry)).items()
        if field.is_line
    }
    texts |= entry.prose(Audience.OPEN, Audience.HOLDER)
    return max(texts, key=lambda name: len(texts[name]))
