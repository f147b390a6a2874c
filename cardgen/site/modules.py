"""Joins JavaScript modules into one script, so that building the site needs no Node.

Each module becomes a function, which keeps its names to itself. Only these forms are understood,
each at the start of a line, and any other import or export is an error:

    import { one, other } from "./file.js";
    export const one = ...          (or function, async function, class)
"""

import re
from graphlib import TopologicalSorter
from pathlib import Path

IMPORT = re.compile(r'^import (?P<names>\{[\w\s,]+\}) from "(?P<path>\.[^"]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (\w+))", re.MULTILINE)
ANY_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def joined(entry: Path) -> str:
    """An expression that runs a module after all that it imports, and gives its exports."""
    entry = entry.resolve()
    order = list(TopologicalSorter(_imports_from(entry)).static_order())
    modules = "".join(_as_function(path, order) for path in order)
    return f'(() => {{\n"use strict";\nconst $modules = [];\n{modules}return $modules.pop();\n}})()'


def _imports_from(entry: Path) -> dict[Path, list[Path]]:
    imports: dict[Path, list[Path]] = {}
    waiting = [entry]
    while waiting:
        if (path := waiting.pop()) not in imports:
            found = IMPORT.finditer(path.read_text("utf-8"))
            imports[path] = [_imported(path, statement) for statement in found]
            waiting += imports[path]
    return imports


def _imported(importer: Path, statement: re.Match[str]) -> Path:
    return (importer.parent / statement["path"]).resolve()


def _as_function(path: Path, order: list[Path]) -> str:
    def as_constants(statement: re.Match[str]) -> str:
        if " as " in statement["names"]:
            return statement[0]
        return f"const {statement['names']} = $modules[{order.index(_imported(path, statement))}];"

    source = path.read_text("utf-8")
    body = EXPORT.sub("", IMPORT.sub(as_constants, source))
    if other := ANY_OTHER_FORM.search(body):
        raise ValueError(f"{path.name} has a statement that cannot be joined: {other[0]}")
    exports = ", ".join(EXPORT.findall(source))
    return f"// {path.name}\n$modules.push((() => {{\n{body}return {{ {exports} }};\n}})());\n"
