"""For Tabletop Simulator: sheets of faces, a back for each deck, and a saved object."""

import json
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Any

from cardgen.compose.tile import Layer, Tile
from cardgen.geometry import MM_PER_INCH, Box, Size
from cardgen.press.export.decks import Bitmap, Deck, Files, copies_of

# The simulator's limits: a sheet is 2 x 2 to 10 x 7 cards, and is best no more than 4096 pixels.
FEWEST, MOST_ACROSS, MOST_DOWN, MOST_PIXELS = 2, 10, 7, 4096
# A card's id is its sheet's number times this, plus its place there.
IDS_PER_SHEET = 100
DECK_SPACING = 3


def tts_files(decks: Sequence[Deck], folder: Path, dpi: int) -> Files:
    """`folder` is where they will lie, as the saved object holds whole addresses."""
    files: Files = {}
    objects, sheets_made = [], 0
    for number, deck in enumerate(decks):
        size = deck.back.size
        # Rounding may add a pixel.
        its_dpi = min(dpi, (MOST_PIXELS - 1) / FEWEST / max(size) * MM_PER_INCH)
        across, down = _grid(size, its_dpi)
        files[back := f"{deck.name}-back.png"] = Bitmap(deck.back, its_dpi)
        faces = [(card, tile) for card in deck.cards for tile in card.tiles]
        sheets: dict[str, Any] = {}
        cards = []
        for start in range(0, len(faces), across * down):
            part, sheets_made = faces[start : start + across * down], sheets_made + 1
            columns = min(max(len(part), FEWEST), across)
            rows = max(ceil(len(part) / columns), FEWEST)
            name = f"{deck.name}-{len(sheets) + 1}.png"
            files[name] = Bitmap(_sheet([tile for _, tile in part], columns, rows), its_dpi)
            sheet = {str(sheets_made): _custom_deck(folder / name, folder / back, columns, rows)}
            sheets |= sheet
            for place, (card, _) in enumerate(part):
                card_object = _object("Card", card.piece.title, number) | {
                    "CardID": sheets_made * IDS_PER_SHEET + place,
                    "CustomDeck": sheet,
                }
                cards += [card_object] * copies_of(card)
        pile = {
            "DeckIDs": [card_object["CardID"] for card_object in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }
        # The simulator has no deck of one card.
        single = cards[0] | {"Description": deck.title}
        objects.append(_object("DeckCustom", deck.title, number) | pile if cards[1:] else single)
    files["decks.json"] = json.dumps({"SaveName": "", "ObjectStates": objects}, indent=1).encode()
    return files


def _grid(card: Size, dpi: float) -> tuple[int, int]:
    across, down = (int((MOST_PIXELS - 1) / (side / MM_PER_INCH * dpi) + 1e-6) for side in card)
    return min(across, MOST_ACROSS), min(down, MOST_DOWN)


def _sheet(tiles: list[Tile], columns: int, rows: int) -> Tile:
    width, height = tiles[0].size
    cells = (
        Box(n % columns * width, n // columns * height, width, height) for n in range(len(tiles))
    )
    layers = (
        Layer(tile, cell.x, cell.y, clip=cell) for tile, cell in zip(tiles, cells, strict=True)
    )
    return Tile(Size(columns * width, rows * height), tuple(layers))


def _custom_deck(faces: Path, back: Path, columns: int, rows: int) -> dict[str, Any]:
    addresses = {"FaceURL": faces.resolve().as_uri(), "BackURL": back.resolve().as_uri()}
    # Otherwise the last place on a sheet is what others see of a card in a hand.
    return addresses | {
        "NumWidth": columns,
        "NumHeight": rows,
        "BackIsHidden": True,
        "UniqueBack": False,
    }


def _object(kind: str, name: str, position: int) -> dict[str, Any]:
    """Face down, in a row with the other decks."""
    place = {
        "posX": position * DECK_SPACING,
        "posY": 1,
        "posZ": 0,
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180,
    }
    return {
        "Name": kind,
        "Nickname": name,
        "Transform": place | dict.fromkeys(("scaleX", "scaleY", "scaleZ"), 1),
    }
