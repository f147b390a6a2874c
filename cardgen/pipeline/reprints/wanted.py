"""The paper that a game calls for as it is now, in the form of a record."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from cardgen.compose.formats import settings_of
from cardgen.compose.leaves import fingerprint, leaves_of
from cardgen.compose.tile import Composed
from cardgen.model.authored import as_plain_data
from cardgen.model.game import Game
from cardgen.model.holding import Envelope, Holder
from cardgen.pieces.catalogue import TYPES
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import PieceType
from cardgen.pieces.sealed import outside_of
from cardgen.pipeline.reprints.record import (
    Copies,
    EnvelopeLabel,
    Override,
    PieceInEnvelope,
    PrintRecord,
    envelope_id,
)
from cardgen.text import digest
from cardgen.typeset.face import to_json
from cardgen.typeset.render_style import RenderStyle

DIGEST_LENGTH = 16
# These keys of game.yaml reach the paper only through the entries, or through the print settings.
INDIRECT_SETTINGS = (
    *("columns", "fields", "for_players", "pronouns", "sources", "staff_words", "terms"),
    *("nameless_rows", "other_links", "print", "stocks"),
)


def wanted_paper(
    game: Game, render_style: RenderStyle, ready: Sequence[Composed], overrides: Mapping[str, str]
) -> PrintRecord:
    """Twins must come together."""
    settings = {name: Override(value, game.as_written[name]) for name, value in overrides.items()}
    record = PrintRecord({}, {}, settings)
    authored = AuthorsDigests(game, render_style, [composed.piece for composed in ready])
    for composed in (composed for composed in ready if not composed.piece.type.is_on_request):
        piece = composed.piece
        colour = piece.colour.name if piece.colour else ""
        leaves = leaves_of(composed, settings_of(piece, game))
        drawn = [_digest([fingerprint(leaf.front, leaf.back), colour]) for leaf in leaves]
        copies = Copies(
            0,
            piece.title,
            piece.code,
            entry=piece.entry.id if piece.entry else "",
            lies_on=piece.covers.title if piece.covers else "",
            authored=authored.of(piece),
            # A long page of a booklet is replaced whole, so "page" means one thing on a slip.
            leaves=(_digest(drawn),) if piece.type.is_stapled else tuple(drawn),
        )
        for holder, count in piece.holders.items():
            record.paper[PieceInEnvelope(envelope_id(holder), piece.key)] = copies._replace(
                number=count
            )
            if holder and holder.id not in record.envelopes:
                record.envelopes[holder.id] = EnvelopeLabel(_name_of(holder, game), holder.code)
    return record


def absent_ids(game: Game) -> tuple[str, ...]:
    return tuple(sorted(character.id for character in game.absent))


def _name_of(holder: Holder, game: Game) -> str:
    """The way to an envelope, with what its label says of when to open it."""
    if not isinstance(holder, Envelope):
        return holder.name
    entry, within = holder.entry, holder.within
    outside = " ".join(outside_of(holder.seal, entry, game.family[entry], game.words)).strip()
    way_there = _name_of(within, game) if within else game.words("spare")
    if within and game.family[within.entry if isinstance(within, Envelope) else within].name:
        way_there += f" {within.code}"
    return f"{way_there} › {entry.name}" + (f" ({outside})" if outside else "")


class AuthorsDigests:
    """Digests of what the author wrote for each piece. No upgrade of cardgen changes them."""

    def __init__(self, game: Game, render_style: RenderStyle, pieces: Sequence[Piece]) -> None:
        self.game, self.render_style = game, render_style
        self._settings = cache(self._settings_shown_on)
        # A twin has a say in the size of the others' folds and backs.
        twins: dict[tuple[PieceType, str], list[object]] = defaultdict(list)
        for piece in (piece for piece in pieces if piece.twins):
            twins[piece.type, piece.twins].append(piece.made_from)
        self._twins = {group: _digest(made_from) for group, made_from in twins.items()}

    def of(self, piece: Piece) -> str:
        printing = settings_of(piece, self.game)
        return _digest(
            [
                piece.made_from,
                self._twins.get((piece.type, piece.twins), ""),
                self.of(piece.covers) if piece.covers else "",
                self._settings(piece.type),
                [printing.paper.size, printing.margin, printing.trim],
                [printing.backs, printing.large_print],
            ]
        )

    def _settings_shown_on(self, piece_type: PieceType) -> str:
        """A setting that no type of piece claims for itself may show on any."""
        claimed = {name for piece_type in TYPES for name in piece_type.shows_settings}
        elsewhere = claimed.difference(piece_type.shows_settings).union(INDIRECT_SETTINGS)
        written = {**self.game.settings, "reference_url": self.game.reference_url}
        shown = {
            name: value
            for name, value in sorted(written.items())
            if value and name not in elsewhere
        }
        return _digest([shown, self.game.theme.logo, self.render_style.own_files])


def _digest(value: object) -> str:
    return digest(to_json(as_plain_data(value)).encode())[:DIGEST_LENGTH]
