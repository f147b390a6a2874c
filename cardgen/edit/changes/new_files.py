"""The files that a new game or a dropped picture brings."""

import re
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from cardgen.diagnostics import Place
from cardgen.edit.settings import SettingsFile
from cardgen.edit.store import Contents, on_disk
from cardgen.load import limits
from cardgen.load.checks.pictures import PDF, checked_picture
from cardgen.load.finding import find_sources, is_game
from cardgen.load.report import Mistake, Report, quoted
from cardgen.load.sources import read_game_file
from cardgen.load.starter import starter_files, starter_settings
from cardgen.model.entries import Picture
from cardgen.paths import DATA
from cardgen.rules import RULESETS

SETTINGS_FILE = "game.yaml"
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
LONGEST_STEM = 60


def examples() -> list[dict[str, str]]:
    """The folder, the name and the title of the rules of each."""
    found = []
    for folder in filter(is_game, sorted(DATA.iterdir())):
        settings = read_game_file(folder, find_sources(folder, Report()), {}, Report())
        assert settings
        name, rules = settings.game["name"], settings.rules.title
        found.append({"folder": folder.name, "name": name, "rules": rules})
    return found


def new_game(name: str, ruleset: str, paper: str, *, with_samples: bool) -> Contents:
    if not name.strip():
        raise Mistake("the game needs a name", Place())
    files = starter_files(ruleset, spreadsheet=False)
    settings: bytes | None = files[SETTINGS_FILE]
    values: dict[str, object] = {"name": name, "print.paper": paper}
    if not with_samples:
        values[f"rules.{RULESETS[ruleset].abilities_key}.add"] = []
    for field, value in values.items():
        assert settings
        file = SettingsFile(SETTINGS_FILE, settings, starter_settings(ruleset))
        settings = file.with_field(field, value)
    return {**(files if with_samples else {}), SETTINGS_FILE: settings}


def example_game(name: str) -> Contents:
    folder = DATA / name
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def picture_file(folder: Path, name: str, content: bytes, *, may_be_pdf: bool) -> str:
    """Where in the game a dropped picture goes. No other file is replaced."""
    given = PurePosixPath(name.replace("\\", "/"))
    stem, suffix = "-".join(re.findall(r"[^\W_]+", given.stem))[:LONGEST_STEM], given.suffix.lower()
    if suffix not in (*PICTURE_SUFFIXES, PDF):
        raise Mistake(f"{quoted(given.name)} is not a PNG, JPEG, WebP or SVG image", Place())
    if len(content) > limits.FILE_BYTES:
        raise Mistake(f"this picture is over the limit of {limits.FILE_SIZE}", Place())
    stem = stem or "picture"
    with TemporaryDirectory() as scratch:
        Path(scratch, stem + suffix).write_bytes(content)
        checked_picture(
            Picture(stem + suffix, Place()), Path(scratch), False, may_be_pdf=may_be_pdf
        )
    files = (f"images/{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(file for file in files if on_disk(folder, file) in (None, content))
