"""A picture of each face."""

from collections.abc import Sequence

from cardgen.compose.tile import Composed
from cardgen.press.export.decks import Bitmap, Deck, Files, with_bleed
from cardgen.press.file_names import safe_name


def png_files(ready: Sequence[Composed], decks: Sequence[Deck], dpi: int, bleed: float) -> Files:
    """Only cards have a bleed."""
    files: Files = {
        f"back_{deck.name}.png": Bitmap(with_bleed(deck.back, bleed), dpi) for deck in decks
    }
    for composed in ready:
        piece = composed.piece
        its_bleed = bleed if piece.type.is_in_decks else 0
        kind = piece.symbol if piece.type.is_in_decks else piece.type.name
        stem = "_".join(filter(None, [kind, safe_name(piece.name), safe_name(piece.code)]))
        number = 1
        for tile in composed.tiles:
            while (name := f"{stem}_{number}.png" if number > 1 else f"{stem}.png") in files:
                number += 1
            files[name] = Bitmap(with_bleed(tile, its_bleed), dpi)
    return files
