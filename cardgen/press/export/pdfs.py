"""For a print shop: every copy on a page of its own, with bleed and no marks, and its back."""

from collections.abc import Sequence

from cardgen.press.document import Document
from cardgen.press.export.decks import Deck, Files, copies_of, with_bleed


def shop_files(decks: Sequence[Deck], title: str, bleed: float) -> Files:
    files: Files = {}
    for name, its_title, cards, back in decks:
        fronts = [tile for card in cards for _ in range(copies_of(card)) for tile in card.tiles]
        for file, tiles in ((f"{name}.pdf", fronts), (f"{name}-back.pdf", [back])):
            pages = [with_bleed(tile, bleed) for tile in tiles]
            files[file] = Document(
                file, f"{title}: {its_title}", pages, [], str(back.size), bleed=bleed
            )
    return files


def backs_and_fronts_in_turn(decks: Sequence[Deck], title: str, bleed: float) -> Files:
    """One file of all the decks, in which each copy follows its back."""
    pages = [
        with_bleed(side, bleed)
        for _, _, cards, back in decks
        for card in cards
        for _ in range(copies_of(card))
        for tile in card.tiles
        for side in (back, tile)
    ]
    paper = str(decks[0].back.size)
    return {"cards.pdf": Document("cards.pdf", title, pages, [], paper, bleed=bleed)}
