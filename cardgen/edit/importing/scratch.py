"""A copy of a game in a temporary folder, where a spreadsheet can be tried."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen.edit.changes.new_files import PICTURE_SUFFIXES
from cardgen.edit.snapshot import GameSnapshot
from cardgen.edit.store import Contents, path_within
from cardgen.load.checks.pictures import PDF
from cardgen.paths import is_inside

FOLDERS = ("images", "icons", "fonts", "templates")


class Scratch:
    def __init__(self, snapshot: GameSnapshot) -> None:
        self._directory = TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True)
        self.folder = Path(self._directory.name)
        self._held: Contents = {}
        for path in _pictures_and_styles(snapshot):
            if path.is_file() and is_inside(path, snapshot.folder):
                copy = self.folder / path.relative_to(snapshot.folder)
                # The trial then reports it as missing, if the game needs it.
                with suppress(OSError):
                    if is_inside(copy, self.folder):
                        copy.parent.mkdir(parents=True, exist_ok=True)
                        shutil.copyfile(path, copy)

    def hold(self, contents: Contents) -> None:
        """Makes these its files, in place of those that it was given last."""
        for file, content in {**dict.fromkeys(self._held), **contents}.items():
            path = path_within(self.folder, file)
            if content is None:
                path.unlink(missing_ok=True)
            elif content != self._held.get(file):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        self._held = dict(contents)

    def close(self) -> None:
        self._directory.cleanup()


def _pictures_and_styles(snapshot: GameSnapshot) -> Iterator[Path]:
    folder = snapshot.folder
    yield from (path for name in FOLDERS for path in (folder / name).rglob("*"))
    yield from (
        path for path in folder.iterdir() if path.suffix.lower() in (*PICTURE_SUFFIXES, PDF)
    )
    pictures = [snapshot.settings.game["theme"].logo, *(entry.image for entry in snapshot.entries)]
    yield from (folder / picture.path for picture in pictures if picture and not picture.embedded)
