"""A game's pieces with the words that they had when printed.json had version 1."""

from dataclasses import replace

import yaml

from cardgen.model.entries import Character, Equipment
from cardgen.model.game import Game
from cardgen.paths import DATA
from cardgen.pieces.card import CardView
from cardgen.pieces.catalogue import pieces_of
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import Piece
from cardgen.pieces.reference import RulesView
from cardgen.pieces.sheet.views import TraitGroup, TraitView
from cardgen.pieces.sheet.whole import SheetView
from cardgen.pieces.view import Row
from cardgen.rules.mechanics import Gear, Mechanics, Ways
from cardgen.rules.payload import in_short, page_at

FOLDER = DATA / "version-1"
LATER_TOPICS = ("opposed", "defending")


class _MakerThen(Maker):
    def _payload(self, mechanics: Mechanics) -> str:
        if not (url := self.game.reference_url):
            return in_short(mechanics, self.rules, self.words)
        is_piece = isinstance(mechanics, Gear | Ways)
        return super()._payload(mechanics) if is_piece else f"{page_at(url)}#"


def game_as_then(game: Game) -> Game:
    """A label that the game replaced is as it was."""
    wording = yaml.safe_load((FOLDER / "wording.yaml").read_bytes())[game.rules.name]
    labels = game.words.labels
    old = {key: text for key, text in wording.items() if labels[key] == game.rules.wording[key]}
    return replace(game, words=game.words._replace(labels={**labels, **old}))


def sheet_template() -> str:
    return (FOLDER / "sheet.html").read_text("utf-8")


def pieces_as_then(game: Game) -> list[Piece]:
    """It leaves out a sheet that shows anything which no game could say then."""
    pieces = []
    for piece in pieces_of(game, _MakerThen(game)):
        shown = piece.view
        if isinstance(shown, RulesView):
            topics = tuple(topic for topic in shown.topics if topic.key not in LATER_TOPICS)
            pieces.append(replace(piece, view=RulesView(shown.summary, topics, shown.outcomes)))
        elif isinstance(shown, CardView) and isinstance(piece.entry, Equipment) and not piece.rows:
            pieces.append(replace(piece, rows=(Row(game.words("no_bonus"), ""),)))
        elif not (isinstance(shown, SheetView) and isinstance(piece.entry, Character)):
            pieces.append(piece)
        elif not (
            game.date
            or game.rules.pools
            or piece.entry.focuses
            or piece.entry.track_notes
            or shown.sections
            or shown.contacts
        ):
            summary = Row(game.words("how_it_works"), game.rules.summary(game.words))
            pieces.append(replace(piece, view=_sheet(shown, piece.entry, game), rows=(summary,)))
    return pieces


def _sheet(shown: SheetView, character: Character, game: Game) -> SheetView:
    """Qualities with no text were left out, and dots ran up to the game's caps."""
    rules, fields = game.rules, dict(vars(shown))
    for name, cap in (("attributes", rules.attributes.cap), ("abilities", rules.abilities.cap)):
        fields[name] = [replace(one, cap=cap) for one in fields[name]]
    fields["equipment"] = [
        type(one)(one.name, tuple(row for row in one.rows if row.value)) for one in shown.equipment
    ]
    fields["traits"] = [
        TraitGroup(group.heading, tuple(TraitView(*trait) for trait in traits))
        for group, traits in zip(shown.traits, character.traits.values(), strict=True)
    ]
    return SheetView(**fields)
