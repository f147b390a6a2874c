"""Which files in a game's folder are its sources, and which only look as if they were."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.load.files import reading
from cardgen.load.fixes import Fix, as_lines
from cardgen.load.report import MOST_LISTED, Mistake, Report, quoted
from cardgen.model.entries import KINDS, Entry
from cardgen.paths import is_inside
from cardgen.text import comparable

KIND_NAMED = {f"{kind.kind}s": kind for kind in KINDS}
YAML, DELIMITED, WORKBOOKS = (".yaml", ".yml"), (".csv", ".tsv"), (".xlsx", ".ods")
# Read only in a kind's folder.
MARKDOWN = (".md", ".markdown")
READ = YAML + DELIMITED + WORKBOOKS
UNREAD_DATA = (
    ".xls",
    ".xlsm",
    ".xlsb",
    ".numbers",
    ".fods",
    ".json",
    ".toml",
    ".txt",
    ".gsheet",
    "",
)
OTHER_FOLDERS = {
    "output",
    "print",
    "players",
    "storyteller",
    "site",
    "reprint",
    "templates",
    "images",
    "icons",
    "export",
    "fonts",
}
# Hidden, set aside with "_", or an editor's lock or backup.
SKIPPED = re.compile(
    r"^[._~#]|~$|\.(?:bak|backup|old|orig|swp|tmp|schema)(?:\.|$)|^printed\.json$", re.IGNORECASE
)
SET_ASIDE = 'start its name with "_" to set it aside, so that cardgen skips it'


# By the name of a file or tab, as names are compared: its kind, or None to set it aside.
Assigned = Mapping[str, type[Entry] | None]


class Source(NamedTuple):
    file: str
    # None for a workbook whose tabs name their kinds.
    kind: type[Entry] | None


class UnreadSource(NamedTuple):
    """A file, folder or tab that is not read.

    `likely` is the name it may have been meant to have.
    """

    place: Place
    what: str
    likely: str
    suffix: str = ""


class FoundSources(NamedTuple):
    settings: list[str]
    sources: list[Source]
    strays: list[UnreadSource]


def suffix_of(file: str) -> str:
    return Path(file).suffix.lower().strip()


def kind_called(name: str) -> type[Entry] | None:
    return KIND_NAMED.get(comparable(name)) or KIND_NAMED.get(f"{comparable(name)}s")


def as_assigned(found: FoundSources, kinds: Assigned) -> FoundSources:
    """With the kinds that game.yaml gives to files, by their names with or without an ending."""

    def key_for(file: str) -> str | None:
        return next((key for key in map(comparable, (file, Path(file).stem)) if key in kinds), None)

    unread = [
        Source(stray.place.file, None)
        for stray in found.strays
        if stray.what == "file" and suffix_of(stray.place.file) in READ
    ]
    sources = [source for source in found.sources if not key_for(source.file)]
    for source in (*found.sources, *unread):
        if (key := key_for(source.file)) and kinds[key]:
            sources.append(Source(source.file, kinds[key]))
    return FoundSources(
        found.settings, sources, [stray for stray in found.strays if not key_for(stray.place.file)]
    )


def likely_name(name: str) -> str:
    from difflib import get_close_matches

    words = [comparable(name), *re.findall(r"[^\W\d_]+", comparable(name))]
    matches = (
        get_close_matches(word, [name for name in names if name[0] == word[:1]], 1, 0.75)
        for names in (KIND_NAMED, ["game"])
        for word in words
    )
    return next((close[0] for close in matches if close), "")


def find_sources(folder: Path, report: Report) -> FoundSources:
    found = FoundSources([], [], [])
    for path in _children(folder, ""):
        name, suffix = path.name, suffix_of(path.name)
        stem = comparable(path.stem)
        # Google Sheets names a downloaded tab "BOOK - TAB.csv".
        if (
            suffix in DELIMITED
            and (tab := kind_called(stem.rpartition(" - ")[2]))
            and " - " in stem
        ):
            stem = f"{tab.kind}s"
        if path.is_dir():
            report.attempt(_add_folder, folder, name, found, report)
        elif _is_settings(path):
            found.settings.append(name)
        elif suffix in WORKBOOKS or (suffix in READ and stem in KIND_NAMED):
            found.sources.append(Source(name, KIND_NAMED.get(stem)))
        elif suffix in READ:
            found.strays.append(UnreadSource(Place(name), "file", likely_name(stem), suffix))
        elif suffix in UNREAD_DATA and (base := stem.partition(".")[0]) in (*KIND_NAMED, "game"):
            is_text = suffix in (".json", ".toml", ".txt", "")
            found.strays.append(
                UnreadSource(Place(name), "file", base, ".yaml" if is_text else ".xlsx")
            )
    return found


def _is_settings(path: Path) -> bool:
    return comparable(path.stem) == "game" and suffix_of(path.name) in YAML


def is_game(folder: Path) -> bool:
    return any(map(_is_settings, folder.glob("*.*")))


def no_game(folder: Path, strays: list[UnreadSource]) -> Mistake:
    files = [
        stray.place.file for stray in strays if stray.what == "file" and stray.likely == "game"
    ]
    inner = [stray.place.file for stray in strays if stray.what == "folder"]
    games = [quoted(name) for name in inner if is_game(folder / name)]
    hint = 'start a game with "cardgen new"'
    if games:
        hint = f"name one of the games inside it: {', '.join(games[:MOST_LISTED])}"
    elif misnamed := [file for file in files if suffix_of(file) not in DELIMITED + WORKBOOKS]:
        hint = (
            f"if {quoted(misnamed[0])} holds the game's settings, rename it to game.yaml. If not, "
            f"{hint}"
        )
    return Mistake("this folder has no game.yaml", Place(str(folder)), hint)


def _add_folder(folder: Path, name: str, found: FoundSources, report: Report) -> None:
    if kind := KIND_NAMED.get(comparable(name)):
        for file in _files_under(folder, name):
            if suffix_of(file) in READ + MARKDOWN:
                found.sources.append(Source(file, kind))
            elif suffix_of(file) in UNREAD_DATA:
                report.warn(
                    "this file is not read, because cardgen cannot open this type of file",
                    Place(file),
                    f"save it as one of {', '.join(READ)}, or {SET_ASIDE}",
                )
    elif comparable(name) not in OTHER_FOLDERS and is_inside(folder / name, folder):
        inside = Report().attempt(_children, folder, name) or []
        if any(suffix_of(path.name) in READ for path in inside):
            found.strays.append(UnreadSource(Place(name), "folder", likely_name(name)))


def _files_under(folder: Path, name: str) -> Iterator[str]:
    if not is_inside(folder / name, folder):
        raise Mistake(
            "this is a link to a folder outside the game's folder",
            Place(name),
            "copy it into the game's folder",
        )
    for path in _children(folder, name):
        if not path.is_dir():
            yield f"{name}/{path.name}"
        elif path.is_symlink():
            raise Mistake(
                "this is a link to a folder, and cardgen does not follow such links",
                Place(f"{name}/{path.name}"),
                "replace the link with a copy of the folder itself",
            )
        else:
            yield from _files_under(folder, f"{name}/{path.name}")


def _children(folder: Path, name: str) -> list[Path]:
    with reading("this folder", Place(name or str(folder))):
        paths = [path for path in (folder / name).iterdir() if not SKIPPED.search(path.name)]
    return sorted(paths, key=lambda path: (comparable(path.name), path.name))


def report_strays(strays: list[UnreadSource], kinds_read: set[type[Entry]], report: Report) -> None:
    """A stray that leaves the game with none of a kind is an error: those would never print."""
    for stray in strays:
        place, what, likely, _ = stray
        is_missed = likely in KIND_NAMED and KIND_NAMED[likely] not in kinds_read
        (report.error if is_missed else report.warn)(
            f"this {what} is not read, so nothing in it will print", place, _stray_hint(stray)
        )
        if what != "folder" and suffix_of(place.file) in DELIMITED + WORKBOOKS:
            report.wanting_proposals.append(report[-1])


def _stray_hint(stray: UnreadSource) -> str:
    place, what, likely, suffix = stray
    if what == "file" and suffix_of(place.file) not in READ:
        return f'open it and save it as "{likely}{suffix}", then delete it or {SET_ASIDE}'
    hint = (
        f'did you mean "{likely}{suffix}"? If not, {SET_ASIDE}'
        if likely
        else f"name it for what it lists ({', '.join(KIND_NAMED)}), or {SET_ASIDE}"
    )
    if what == "file" and suffix in YAML:
        kind = likely if likely in KIND_NAMED else "ignore"
        line = as_lines([Fix(("sources", place.file), kind)])["sources"]
        return (
            f'{hint}. To keep its name, say what it lists, or "ignore" to skip it. For example, '
            f"add to game.yaml:  {line}"
        )
    return hint
