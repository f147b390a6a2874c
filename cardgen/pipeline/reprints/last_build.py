"""What the last build proposes for the record, kept until `cardgen printed` applies it.

It lies in the output folder's cache, and moves with that. A copy lies among the user's own files,
since `cardgen printed` need not be told the output folder, and a build writes nothing into the
game's.
"""

import os
from contextlib import suppress
from pathlib import Path

from cardgen.paths import state_file
from cardgen.pipeline.reprints.record import PrintRecord, Proposal
from cardgen.pipeline.reprints.record_file import read_proposal, write_proposal
from cardgen.press.output import USUAL_FOLDER, Output


def keep(proposal: Proposal, game_folder: Path, output: Output) -> None:
    with suppress(OSError):
        where = state_file(game_folder, ".folder")
        where.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        where.write_bytes(os.fsencode(output.folder.resolve()))
    for file in (output.last_build, state_file(game_folder, ".json")):
        try:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_proposal(proposal, file)
        except OSError:
            # An earlier build must not pass for this one. cardgen printed says if it finds none.
            with suppress(OSError):
                file.unlink()


def last_folder_of(game_folder: Path) -> Path:
    """Where the game was last built. What was laid out there need not be laid out again."""
    with suppress(OSError):
        return Path(os.fsdecode(state_file(game_folder, ".folder").read_bytes()))
    return USUAL_FOLDER


def last_build_in(output: Output) -> Proposal | None:
    return None if output.holds_another_game() else read_proposal(output.last_build)


def last_build_of(game_folder: Path) -> Proposal | None:
    return read_proposal(state_file(game_folder, ".json"))


def last_full_build_in(output: Output) -> PrintRecord | None:
    proposal = None if output.holds_another_game() else read_proposal(output.last_full_build)
    return proposal.changes if proposal else None
