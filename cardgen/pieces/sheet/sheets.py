"""From a character to a sheet."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from cardgen.model.authored import shown_fields
from cardgen.model.entries import Character
from cardgen.model.game import Game
from cardgen.model.given_names import given_names
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.piece import Piece, holder_of
from cardgen.pieces.piece_type import RULES_AND_LINK, Back, Filler, Paper, PieceType
from cardgen.pieces.sheet.envelope import envelope_facts, envelope_lists, open_things
from cardgen.pieces.sheet.layout import Layout
from cardgen.pieces.sheet.numbers import mechanics_of, numbers_of
from cardgen.pieces.sheet.whole import SheetView
from cardgen.pieces.view import Room, Row, rows

SHEET = PieceType(
    name="sheet",
    file="sheets",
    place_in_player_file=1,
    has_legend=False,
    is_main=True,
    selector="sheet",
    shows_settings=(*RULES_AND_LINK, "date", "glossary", "pool_table", "portraits"),
    papers=(Paper.WHOLE_PAGE,),
    best_type=10.5,
    filler=Filler.ROWS_AND_LINES,
    back=Back.RUNS_ON,
    has_qr_on_top=True,
    has_even_qr=True,
)

STORY = ("goals", "background", "sections", "contacts")
IN_BRACKETS = re.compile(r" *\([^()]*\)$")
# In millimetres, at the left and right together.
MARGINS = 17


def sheets(maker: PieceMaker) -> Iterator[Piece]:
    if not (characters := maker.entries(Character)):
        return
    rules = tuple(Row(line.title, line.text) for line in maker.rules.sheet_lines(maker.words))
    held = open_things(maker.game)
    envelopes, facts = envelope_lists(held, maker), envelope_facts(held, maker.game)
    faces = _faces_by_name(maker) if maker.game.portraits else {}
    views = {
        entry: _view(entry, envelopes.get(entry, []), faces, maker)
        for entry in maker.game.all(Character)
    }
    layout = Layout([views[entry] for entry in maker.game.cast], _room(maker.game))
    for entry in characters:
        shown = views[entry]
        yield maker.main_piece(
            SHEET,
            entry,
            replace(shown, bands=layout.bands_of(shown)),
            also_from=(
                _story_order(entry),
                _things_listed(entry, maker.game),
                facts[entry],
                *filter(None, shown.faces),
            ),
            title=maker.title(SHEET, entry),
            audience=holder_of(entry),
            rows=rules,
            qr=maker.qr(mechanics_of(entry, maker.game)),
        )


def _faces_by_name(maker: PieceMaker) -> dict[str, str]:
    """A face goes with the name that is printed, so a disguise never shows who is behind it."""
    pictures: dict[str, set[str]] = defaultdict(set)
    for character in maker.game.all(Character):
        pictures[character.name].add(maker.pictures.get(character.id, ""))
    return {name: urls.pop() for name, urls in pictures.items() if len(urls) == 1}


def _face_for(heading: str, reader: Character, faces: dict[str, str], maker: PieceMaker) -> str:
    """A first name counts only if it came from a reference, as a stranger may have it too."""
    name = IN_BRACKETS.sub("", heading)
    referred_to = (maker.game.by_id[key].name for text, key in reader.mentions if text == heading)
    whole = next(
        (full_name for full_name in referred_to if given_names(full_name)[0] == name), name
    )
    return faces.get(heading) or faces.get(whole, "")


def _room(game: Game) -> Room:
    """About how wide a sheet's text is. The layout is chosen before any sheet is measured."""
    settings = game.printing["character"]
    return Room((settings.trim or settings.printable).width - MARGINS, settings.large_print)


def _story_order(character: Character) -> list[str]:
    """The blocks of prose that were written, in that order."""
    parts = (name if name != "description" else "background" for name in character.places)
    return [name for name in parts if name in STORY]


def _things_listed(character: Character, game: Game) -> list[object]:
    things = game.counted(character.carries + character.powers)
    return [(shown_fields(entry, with_prose=False), count) for entry, count in things.items()]


def _view(
    character: Character, envelope: list[str], faces: dict[str, str], maker: PieceMaker
) -> SheetView:
    return SheetView(
        **maker.common_fields(character),
        **vars(numbers_of(character, maker)),
        date=maker.game.date,
        player=character.player,
        pronouns=character.pronouns,
        concept=character.concept,
        npc=character.npc,
        groups=character.groups,
        background=character.background,
        goals=goals_of(character),
        sections=rows(*character.sections.items()),
        contacts=rows(*character.contacts.items()),
        faces=tuple(_face_for(heading, character, faces, maker) for heading in character.contacts),
        story_order=tuple(dict.fromkeys(["goals", *_story_order(character), *STORY])),
        envelope=tuple(envelope),
    )


def goals_of(character: Character) -> tuple[str, ...]:
    """With a dash, a goal's only part, such as "2 keys", would read as a negative number."""
    return tuple(goal.replace("\n- ", "\n• ") for goal in character.goals)
