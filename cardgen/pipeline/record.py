"""printed.json: what is on paper, and in whose envelope. It is stored data: see docs/reprints.md."""

import json
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, Place, error
from cardgen.model.game import Holder
from cardgen.pipeline.fingerprints import Fingerprints
from cardgen.pipeline.inspection import Inspected, inspect
from cardgen.pipeline.result import Result
from cardgen.sources.limits import PIECES

FILE, VERSION = "printed.json", 1
NOBODY = ""


class Printed(NamedTuple):
    title: str
    code: str
    fingerprint: str
    # Copies, by the id of who or where has them.
    holders: dict[str, int]


class Record(NamedTuple):
    pieces: dict[str, Printed]
    # The name and code on each envelope, by id.
    envelopes: dict[str, tuple[str, str]]


def holder_id(holder: Holder | None) -> str:
    return holder.id if holder else NOBODY


def record_of(inspected: Inspected) -> Record | Diagnostic:
    game, look, pieces = inspected
    fingerprints, record = Fingerprints(game, look), Record({}, {})
    for piece in pieces:
        if isinstance(fingerprint := fingerprints.of(piece), Diagnostic):
            return fingerprint
        holders = {holder_id(holder): count for holder, count in piece.holders.items()}
        record.pieces[piece.key] = Printed(piece.title, piece.code, fingerprint, holders)
        record.envelopes.update({holder.id: (holder.name, holder.code) for holder in piece.holders if holder})
    return record


def mark_printed(folder: Path) -> Result:
    inspected, problems = inspect(folder, {})
    if not inspected:
        return Result(problems)
    record, file = record_of(inspected), folder / FILE
    older = read_record(folder) if file.exists() else None
    if refusal := next((one for one in (record, older) if isinstance(one, Diagnostic)), None):
        return Result([*problems, refusal])
    assert isinstance(record, Record)

    def lines(members: dict[str, object]) -> str:
        return ",\n".join(
            f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in members.items()
        )

    # A line for each piece, so that version control shows what was reprinted.
    pieces = lines({key: printed._asdict() for key, printed in record.pieces.items()})
    text = (
        f'{{"version": {VERSION},\n "envelopes": {{\n{lines(dict(record.envelopes))}}},\n "pieces": {{\n{pieces}}}}}\n'
    )
    draft = folder / f".{FILE}.part"
    try:
        draft.write_text(text, "utf-8")
        draft.replace(file)
    except OSError as failure:
        problems.append(error(f"cannot write this file: {failure.strerror}", Place(FILE)))
    return Result(problems)


def read_record(folder: Path) -> Record | Diagnostic:
    try:
        stored = json.loads((folder / FILE).read_bytes())
        if stored["version"] > VERSION:
            return error("a newer cardgen wrote this file", Place(FILE), "upgrade cardgen")
        pieces = {
            key: Printed(
                str(one["title"]),
                str(one["code"]),
                one["fingerprint"],
                {who: min(int(count), PIECES) for who, count in one["holders"].items()},
            )
            for key, one in stored["pieces"].items()
        }
        used = {who: stored["envelopes"][who] for one in pieces.values() for who in one.holders if who != NOBODY}
        return Record(pieces, {who: (str(name), str(code)) for who, (name, code) in used.items()})
    except FileNotFoundError:
        return error("nothing is recorded as printed yet", hint="after printing a full build, run: cardgen printed")
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError, OverflowError):
        hint = "restore it from a backup; or delete it, print everything and run cardgen printed"
        return error("this record of what was printed cannot be read", Place(FILE), hint)
