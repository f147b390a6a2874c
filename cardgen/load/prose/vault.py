"""What Obsidian writes in a note, in the forms that cardgen reads."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from cardgen.diagnostics import Place
from cardgen.load.fixes import Fix
from cardgen.load.report import Mistake, quoted
from cardgen.text import listed

# With any size after a bar.
EMBEDDED_PICTURE = re.compile(
    r"!\[\[([^\[\]|\n]+\.(?:png|jpe?g|webp|svg))(?:\\?\|[^\[\]\n]*)?\]\]", re.IGNORECASE
)
OTHER_LINKS = "other_links"


def note_name(link: str) -> str:
    """The note that a link such as "People/Ada.md#Childhood" leads to."""
    return PurePosixPath(link.partition("#")[0].strip()).name.removesuffix(".md")


def embedded_file(typed: str, folder: Path) -> str:
    """Obsidian finds an attachment by its name, in whichever folder it lies."""
    if any((start / typed).is_file() for start in (folder, folder / "images")):
        return typed
    name = PurePosixPath(typed).name
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*.*")) if path.name == name)
    visible = (path for path in paths if not any(part.startswith(".") for part in path.parts))
    return next((path.as_posix() for path in visible), typed)


def links_to_other_notes(links: Sequence[tuple[str, Place, str]]) -> Mistake:
    """One mistake for them all. Each comes with its place, and any guess at what was meant."""
    names = list(dict.fromkeys(name for name, _, _ in links))
    slips = [f"For {quoted(name)}, {guess} " for name, _, guess in links if guess]
    hint = "".join(slips[:1]) + "To print the words of every such link as plain text"
    message = "some links lead to notes that are not entries of this game: "
    message += listed(map(quoted, names), most=6)
    return Mistake(message, links[0][1], hint, Fix((OTHER_LINKS,), "text"))
