"""The record that `cardgen printed` will keep: what is on paper once the last build is printed.

It lies in the output folder's cache, and moves with that. A copy lies among the user's own files,
since `cardgen printed` need not be told the output folder, and a build writes nothing into the
game's.
"""

from contextlib import suppress
from pathlib import Path

from cardgen.paths import state_file
from cardgen.pipeline.reprints.record import PrintRecord, read_record, write_record
from cardgen.press.output import Output


def keep(record: PrintRecord, game_folder: Path, output: Output) -> None:
    for file in (output.record_file, state_file(game_folder, ".json")):
        # Either one serves, and cardgen printed says so if it finds neither.
        with suppress(OSError):
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_record(record, file)


def last_build_in(output: Output) -> PrintRecord | None:
    return None if output.holds_another_game() else _readable(output.record_file)


def last_build_of(game_folder: Path) -> PrintRecord | None:
    return _readable(state_file(game_folder, ".json"))


def _readable(file: Path) -> PrintRecord | None:
    return record if isinstance(record := read_record(file), PrintRecord) else None
