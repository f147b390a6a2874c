from starlette.routing import Route

from cardgen.preview.editing import Editing


def table_routes(editing: Editing) -> list[Route]:
    return []
