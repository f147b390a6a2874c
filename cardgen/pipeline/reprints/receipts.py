"""What the last full build and the last reprint in an output folder were made from, and wrote."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardgen.pipeline.reprints.record import Proposal
from cardgen.pipeline.reprints.record_file import (
    DAMAGED,
    FILE,
    read_proposal,
    write_proposal,
    write_whole,
)
from cardgen.pipeline.result import Pdf
from cardgen.press.output import LAST_FULL_BUILD, LAST_REPRINT
from cardgen.text import digest


class RecordStamp(NamedTuple):
    """Tells one printed.json from another. It is empty if there is none."""

    digest: str = ""
    written_at: float = 0

    @classmethod
    def of(cls, game_folder: Path) -> "RecordStamp":
        with suppress(OSError):
            file = game_folder / FILE
            return cls(digest(file.read_bytes()), file.stat().st_mtime)
        return cls()


class Receipt(NamedTuple):
    folder: Path
    is_partial: bool
    game_digest: str
    overrides: dict[str, str]
    # The record that it was built against.
    record: RecordStamp
    # Their paths are within the folder.
    files: list[Pdf]
    built_at: float
    downloaded: list[str]

    @property
    def id(self) -> str:
        return repr(self.built_at)

    @property
    def is_whole(self) -> bool:
        return all((self.folder / pdf.path).is_file() for pdf in self.files)

    @property
    def not_downloaded(self) -> list[str]:
        """Of the files to print."""
        paths = (pdf.path.as_posix() for pdf in self.files if not pdf.is_for_player)
        return [path for path in paths if path not in self.downloaded]

    def proposal(self) -> Proposal | None:
        return read_proposal(_files_of(self.folder, self.is_partial)[1])

    def note_download(self, paths: list[str]) -> None:
        with suppress(OSError):
            _write(self._replace(downloaded=sorted({*self.downloaded, *paths})))


def leave_receipt(
    folder: Path,
    proposal: Proposal,
    game_digest: str,
    overrides: dict[str, str],
    record: RecordStamp,
    files: list[Pdf],
) -> None:
    """Also keeps the proposal, so that a build of the other sort does not displace it."""
    is_partial = proposal.sort != "full"
    receipt_file, proposal_file = _files_of(folder, is_partial)
    with suppress(OSError):
        # An earlier build must not pass for this one.
        receipt_file.unlink(missing_ok=True)
        proposal_file.unlink(missing_ok=True)
        proposal_file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_proposal(proposal, proposal_file)
        _write(Receipt(folder, is_partial, game_digest, overrides, record, files, time.time(), []))


def read_receipt(folder: Path, *, is_partial: bool) -> Receipt | None:
    with suppress(*DAMAGED):
        stored = json.loads(_files_of(folder, is_partial)[0].read_bytes())
        return Receipt(
            folder,
            is_partial,
            str(stored["game"]),
            dict(stored["overrides"]),
            RecordStamp(str(stored["record"][0]), float(stored["record"][1])),
            [Pdf(Path(path), *rest) for path, *rest in stored["files"]],
            float(stored["built_at"]),
            list(map(str, stored["downloaded"])),
        )
    return None


def _write(receipt: Receipt) -> None:
    stored = {
        "game": receipt.game_digest,
        "overrides": receipt.overrides,
        "record": receipt.record,
        "files": [[pdf.path.as_posix(), *pdf[1:]] for pdf in receipt.files],
        "built_at": receipt.built_at,
        "downloaded": receipt.downloaded,
    }
    write_whole(json.dumps(stored), _files_of(receipt.folder, receipt.is_partial)[0])


def _files_of(folder: Path, is_partial: bool) -> tuple[Path, Path]:
    """Where the receipt and the proposal lie."""
    proposal = folder / (LAST_REPRINT if is_partial else LAST_FULL_BUILD)
    return proposal.with_suffix(".receipt.json"), proposal
