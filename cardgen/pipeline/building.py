"""A build, from top to bottom."""

from collections.abc import Mapping
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.diagnostics import has_errors
from cardgen.model.game import Game
from cardgen.pipeline.editions import full_set, reprint, typeset
from cardgen.pipeline.inspection import Inspected, inspect
from cardgen.pipeline.result import Pdf, Result
from cardgen.pipeline.selection import select
from cardgen.press.document import Document
from cardgen.press.output import FULL_SET, REPRINT, Output, Planned
from cardgen.render.cache import Cache
from cardgen.render.face import to_json
from cardgen.render.look import Look, digest
from cardgen.render.typesetter import Progress, Typesetter
from cardgen.render.workers import Workers

if TYPE_CHECKING:
    from cardgen.press.pdf import Press


class Request(NamedTuple):
    folder: Path
    out: Path
    overrides: Mapping[str, str]
    only: tuple[str, ...] = ()
    changed: bool = False

    @property
    def is_partial(self) -> bool:
        return bool(self.only) or self.changed


def build_game(request: Request, workers: Workers, progress: Progress | None) -> Result:
    inspected, problems = inspect(request.folder, request.overrides)
    if not inspected:
        return Result(problems)
    game, look, pieces = inspected
    output = Output(request.out)

    if request.is_partial:
        selection = select(inspected, request.only, request.changed, is_overridden=bool(request.overrides))
        problems += selection.problems
        job = reprint(game, selection.pieces, selection.slip, output.cache)
    else:
        job = full_set(game, pieces, output.cache)
    if has_errors(problems):
        return Result(problems)

    documents, more = typeset(game, job, Typesetter(look, output.cache, workers, partial(_meanwhile, progress)))
    problems += more
    if has_errors(problems):
        return Result(problems)

    files = planned_pdfs(documents, game, look, output.cache)
    if not request.is_partial:
        files |= _planned_site(inspected, output.cache)
    problems += output.write(files, REPRINT if request.is_partial else FULL_SET)
    pdfs = [Pdf(request.out / one.path, len(one.pages), one.paper, one.flip) for one in documents]
    return Result(problems) if has_errors(problems) else Result(problems, pdfs, game.reference_url)


def _meanwhile(progress: Progress | None, done: int, total: int) -> None:
    """Anything laid out will have to be written: load what that takes while the workers are busy."""
    import_module("cardgen.press.pdf")
    import_module("filelock")
    if progress:
        progress(done, total)


def planned_pdfs(documents: list[Document], game: Game, look: Look, faces: Cache) -> dict[str, Planned]:
    @cache
    def press() -> "Press":
        from cardgen.press.pdf import Press

        return Press(faces.batches, game.language)

    def write(document: Document) -> bytes:
        return press().write(document)

    return {
        one.path: Planned(digest(to_json([look.fingerprint, one]).encode()), partial(write, one)) for one in documents
    }


def _planned_site(inspected: Inspected, faces: Cache) -> dict[str, Planned]:
    @cache
    def files() -> dict[str, bytes]:
        from cardgen.site.files import site_files

        return site_files(inspected.game)

    def read(name: str) -> bytes:
        return files()[name]

    plan = digest(f"{inspected.look.fingerprint}{inspected.game.rules!r}".encode())
    names = faces.remember(f"site:{plan}", lambda: list(files()))
    return {f"site/{name}": Planned(plan + name, partial(read, name)) for name in names}
