"""Joins JavaScript modules into one script, so that building the site needs no Node.

Each module becomes a function, which keeps its names to itself. Only these forms are understood,
each at the start of a line, and any other import or export is an error:

    import { one, other } from "./file.js";
    export const one = ...          (or function, async function, class)
"""

import re
from collections.abc import Callable, Mapping
from graphlib import TopologicalSorter
from pathlib import Path

IMPORT = re.compile(r'^import (?P<names>\{[\w\s,]+\}) from "(?P<path>\.[^"]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (\w+))", re.MULTILINE)
ANY_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)

FindImport = Callable[[Path, re.Match[str]], Path]


def joined(entry: Path, replacements: Mapping[Path, Path] | None = None) -> str:
    """An expression that runs a module after all that it imports, and gives its exports.

    An import of a key of `replacements` gets its value instead.
    """

    def imported(importer: Path, statement: re.Match[str]) -> Path:
        path = (importer.parent / statement["path"]).resolve()
        return (replacements or {}).get(path, path)

    order = list(TopologicalSorter(_imports_from(entry.resolve(), imported)).static_order())
    modules = "".join(_as_function(path, order, imported) for path in order)
    return f'(() => {{\n"use strict";\nconst $modules = [];\n{modules}return $modules.pop();\n}})()'


def _imports_from(entry: Path, imported: FindImport) -> dict[Path, list[Path]]:
    imports: dict[Path, list[Path]] = {}
    waiting = [entry]
    while waiting:
        if (path := waiting.pop()) not in imports:
            found = IMPORT.finditer(path.read_text("utf-8"))
            imports[path] = [imported(path, statement) for statement in found]
            waiting += imports[path]
    return imports


def _as_function(path: Path, order: list[Path], imported: FindImport) -> str:
    def as_constants(statement: re.Match[str]) -> str:
        if " as " in statement["names"]:
            return statement[0]
        return f"const {statement['names']} = $modules[{order.index(imported(path, statement))}];"

    source = path.read_text("utf-8")
    body = EXPORT.sub("", IMPORT.sub(as_constants, source))
    if other := ANY_OTHER_FORM.search(body):
        raise ValueError(f"{path.name} has a statement that cannot be joined: {other[0]}")
    exports = ", ".join(EXPORT.findall(source))
    return f"// {path.name}\n$modules.push((() => {{\n{body}return {{ {exports} }};\n}})());\n"
