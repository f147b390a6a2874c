"""Records and proposals as files. printed.json is stored data: see docs/reprints.md."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from uuid import uuid4

from cardgen.diagnostics import Diagnostic, Place, error
from cardgen.load.limits import PIECES
from cardgen.model.twins import seal_of
from cardgen.pipeline.reprints.record import (
    NOBODY,
    Copies,
    EnvelopeLabel,
    Override,
    PieceInEnvelope,
    PrintRecord,
    Proposal,
)
from cardgen.saving import when_free
from cardgen.text import comparable
from cardgen.typeset.face import to_json

FILE, VERSION = "printed.json", 3
NEWER_RECORD = "a newer cardgen wrote this file"
NUMBERED_NOTE = re.compile(r"(?P<start>fold/.*/)\d+")
NOTE_TITLE = re.compile(r" \([^():]+: (?P<when>.*)\)$")
DAMAGED = (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError, OverflowError)


def write_record(record: PrintRecord, file: Path) -> None:
    write_whole(record_text(record), file)


def record_text(record: PrintRecord) -> str:
    return _text_of(_parts_of(record))


def write_proposal(proposal: Proposal, file: Path) -> None:
    build = {"sort": proposal.sort, "absent": proposal.absent}
    write_whole(_text_of({"build": build, **_parts_of(proposal.changes)}), file)


def read_record(file: Path) -> PrintRecord | Diagnostic | None:
    """None if there is no such file."""
    try:
        stored = json.loads(file.read_bytes())
        if stored["version"] > VERSION:
            return error(NEWER_RECORD, Place(file.name), "upgrade cardgen")
        return _record_in(stored)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except DAMAGED:
        hint = (
            "restore this file from a backup. If you have none, delete it, print everything "
            "again, and then run cardgen printed"
        )
        return error("this record of what was printed cannot be read", Place(file.name), hint)


def read_proposal(file: Path) -> Proposal | None:
    """None if there is none that this release wrote."""
    try:
        stored = json.loads(file.read_bytes())
        build = stored["build"] if stored["version"] == VERSION else {}
        return Proposal(build["sort"], _record_in(stored), tuple(build["absent"]))
    except DAMAGED:
        return None


def _parts_of(record: PrintRecord) -> dict[str, Mapping[str, object]]:
    # For each piece, who holds how many of each printing of it.
    printings: dict[str, dict[Copies, dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
    for (envelope, key), copies in record.paper.items():
        printings[key][copies._replace(number=0)][envelope] = copies.number
    used = {spot.envelope for spot in record.paper}
    return {
        "settings": {name: override._asdict() for name, override in record.settings.items()},
        "envelopes": {who: label for who, label in record.envelopes.items() if who in used},
        "pieces": {
            key: [
                {name: value for name, value in copies._asdict().items() if value}
                | {"holders": holders}
                for copies, holders in its_printings.items()
            ]
            for key, its_printings in printings.items()
        },
    }


def _text_of(parts: Mapping[str, Mapping[str, object]]) -> str:
    """With a line for each piece, version control shows the reprints."""
    text = f'{{"version": {VERSION}'
    for name, members in parts.items():
        lines = ",".join(f"\n  {to_json(key)}: {to_json(value)}" for key, value in members.items())
        text += f',\n "{name}": {{{lines}}}'
    return text + "}\n"


def write_whole(text: str, file: Path) -> None:
    """Whole or not at all."""
    draft = file.with_name(f".{file.name}.{uuid4().hex}")
    try:
        draft.write_text(text, "utf-8")
        when_free(draft.replace, file)
    finally:
        draft.unlink(missing_ok=True)


def _record_in(stored: Mapping[str, Any]) -> PrintRecord:
    printings = _printings_in(stored) if stored["version"] == VERSION else _older_printings(stored)
    paper = {}
    for key, printing in printings:
        texts = {name: str(printing.get(name, "")) for name in Copies._fields[1:-1]}
        leaves = tuple(map(str, printing.get("leaves", ())))
        for envelope, number in printing["holders"].items():
            count = min(max(int(number), 0), PIECES)
            paper[PieceInEnvelope(envelope, key)] = Copies(count, leaves=leaves, **texts)
    envelopes = {
        who: EnvelopeLabel(str(name), str(code))
        for who, (name, code) in stored["envelopes"].items()
    }
    if "build" not in stored and {spot.envelope for spot in paper} - {NOBODY, *envelopes}:
        raise ValueError("a piece is in an envelope that is not listed")
    settings = {
        name: Override(str(override["value"]), str(override["instead_of"]))
        for name, override in stored.get("settings", {}).items()
    }
    return PrintRecord(paper, envelopes, settings)


def _printings_in(stored: Mapping[str, Any]) -> Iterator[tuple[str, Mapping[str, Any]]]:
    return (
        (key, printing) for key, printings in stored["pieces"].items() for printing in printings
    )


def _older_printings(stored: Mapping[str, Any]) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Of versions 1 and 2, without their fingerprints, which are of a layout that is gone."""
    seen: Counter[tuple[str, str, bool]] = Counter()
    for stored_key, printing in stored["pieces"].items():
        # An outdated copy in an absent character's envelope had a key of its own.
        key = stored_key.removesuffix(f"@{next(iter(printing['holders']), '')}")
        entry = key.partition("/")[2].partition("/")[0]
        # The key of a sealed note had its number, where it now has its seal.
        if (note := NUMBERED_NOTE.fullmatch(key)) and (
            title := NOTE_TITLE.search(printing["title"])
        ):
            note_key = entry, comparable(title["when"]), key == stored_key
            seen[note_key] += 1
            key = note["start"] + seal_of((note_key[1], seen[note_key]))
        yield key, {**printing, "entry": entry}
