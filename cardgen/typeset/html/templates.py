"""Sandboxed Jinja over a game's own templates and the built-in ones."""

import json
import re
import traceback
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
    nodes,
)
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cardgen.colours import shades_of
from cardgen.diagnostics import Diagnostic, Place, did_you_mean, error, warning
from cardgen.text import PLACEHOLDER, filled_in
from cardgen.typeset.face import TEXT_ZONE
from cardgen.typeset.html.markup import find_unbalanced_tag
from cardgen.typeset.prose.blocks import prose
from cardgen.typeset.prose.direction import direction
from cardgen.typeset.render_style import (
    OWN,
    OWN_STYLE,
    RenderStyle,
    built_in_files,
    built_in_source,
)

BUILT_IN = "cardgen/"
# The first comment of a built-in template has this if copies from before it are out of date.
LAYOUT = "Layout 2."
OTHER_NAMES = dict.fromkeys(("weapon", "item", "power"), "card") | {
    "character": "sheet",
    "obstacle": "note",
    "location": "sign",
}


class Fields(SimpleNamespace):
    """A view as a template sees it.

    Unlike a dict, it has no methods to hide a field such as `items`.
    """


def frozen(data: str) -> Any:
    def freeze(value: Any) -> Any:
        return (
            tuple(map(freeze, value)) if isinstance(value, list) else "" if value is None else value
        )

    return json.loads(
        data, object_hook=lambda fields: Fields(**{k: freeze(v) for k, v in fields.items()})
    )


def file_for(name: str) -> str:
    """`weapon.html` and `weapons` both mean `card.html`."""
    stem = Path(name).stem.casefold().removesuffix("s")
    return f"{OTHER_NAMES[stem]}.html" if stem in OTHER_NAMES else name


def _is_an_earlier_copy(name: str, source: str) -> bool:
    """A template that was written from nothing has no reason to hold blocks."""
    if name not in built_in_files() or LAYOUT not in built_in_source(name) or LAYOUT in source:
        return False
    has_parts = name.endswith(".css") or re.search(r"{%-? *(?:block|macro)\b", source)
    return bool(has_parts) and not re.search(r"{%-? *extends\b", source)


class Loader(BaseLoader):
    """`card.html` is the game's own if it has one; `cardgen/card.html` is the built-in one."""

    def __init__(self, render_style: RenderStyle) -> None:
        self.render_style = render_style

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        name = template.removeprefix(BUILT_IN)
        if template in self.render_style.own_sources:
            return self.render_style.own_sources[template], OWN + template, lambda: True
        if name in built_in_files():
            return built_in_source(name), BUILT_IN + name, lambda: True
        raise TemplateNotFound(template, f'there is no template "{template}"')


class Templates:
    def __init__(self, render_style: RenderStyle) -> None:
        self.render_style = render_style
        self.environment = ImmutableSandboxedEnvironment(
            loader=Loader(render_style),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._variables_in = cache(self._read_variables)
        self.environment.filters |= {"prose": prose, "dir": direction}
        self.environment.globals |= {
            "t": self._label,
            "game": Fields(name=render_style.title, language=render_style.language),
            "theme": Fields(**render_style.theme),
        }

    def _label(self, key: str, /, **values: object) -> str:
        """An older template may ask for a label that is gone, or that now takes other values."""
        labels, former = self.render_style.labels, self.render_style.former_labels
        fits = key in labels and values.keys() >= set(PLACEHOLDER.findall(labels[key]))
        return filled_in(former[key] if key in former and not fits else labels[key], values)

    def fill(self, template: str, data: str, accent: str = "") -> str | Diagnostic:
        own = {"theme": Fields(**self.render_style.theme | shades_of(accent))} if accent else {}
        try:
            html = self._rendered(f"{template}.html", vars(frozen(data)) | own)
        except Exception as failure:  # A template can raise anything that Python can.
            if not self.render_style.is_customised:
                raise
            return self._explain(failure, template, json.loads(data))
        if self.render_style.is_customised and (fault := find_unbalanced_tag(html)):
            return error(fault[1], self._place_of(re.escape(fault[0]), template))
        return html

    def _rendered(self, name: str, variables: dict[str, Any]) -> str:
        """A game's own template need not know of a card's zones, or print the rows it is given."""
        if name not in self.render_style.own_sources:
            return self.environment.get_template(name).render(variables)
        template = self.environment.get_template(name)
        used = self._variables_in(name)
        if variables.get("zone", TEXT_ZONE) != TEXT_ZONE and "zone" not in used:
            return ""
        html = template.render(variables)
        has_left_rows_out = "large_print" in variables and "rows" not in used
        rows = variables["rows"] if has_left_rows_out else ()
        return html + "".join(prose(row.value, row.label) for row in rows)

    def _read_variables(self, name: str, seen: frozenset[str] = frozenset()) -> set[str]:
        """Those that a template names, or one that it extends or includes."""
        tree = self.environment.parse(
            Loader(self.render_style).get_source(self.environment, name)[0]
        )
        links = [node.template for node in tree.find_all(nodes.Extends)]
        links += [node.template for node in tree.find_all(nodes.Include)]
        others = {link.value for link in links if isinstance(link, nodes.Const)} - seen
        names = {node.name for node in tree.find_all(nodes.Name)}
        return names.union(*(self._read_variables(other, seen | others) for other in others))

    def mistakes(self) -> Iterator[Diagnostic]:
        """What can be found without filling anything in."""
        sources = self.render_style.own_sources
        known = [*built_in_files(), OWN_STYLE]
        for name in sources:
            if name not in known and not any(name in source for source in sources.values()):
                yield warning(
                    "nothing uses this file, so check the spelling of its name",
                    Place(OWN + name),
                    did_you_mean(file_for(name), known),
                )
            if _is_an_earlier_copy(name, sources[name]):
                yield warning(
                    "this is a copy of an earlier template, so the paper keeps its old look",
                    Place(OWN + name),
                    f'move it out of templates/, run "cardgen eject GAME {name}", and make your '
                    "changes again in the new copy. If you never changed it, just delete it",
                )
            if name.endswith(".html"):
                try:
                    self.environment.get_template(name)
                    yield from self._unknown_blocks(name, sources[name])
                except (TemplateSyntaxError, TemplateNotFound, RecursionError) as failure:
                    yield self._explain(failure, name.removesuffix(".html"))

    def _explain(self, failure: Exception, template: str, names: Iterable[str] = ()) -> Diagnostic:
        spots = [
            (frame.filename, frame.lineno or 0)
            for frame in traceback.extract_tb(failure.__traceback__)
        ]
        own = [spot for spot in spots if spot[0] in self.render_style.own_files]
        file, line = own[-1] if own else (f"{OWN}{template}.html", 0)
        lines = (
            self.render_style.own_sources.get(file.removeprefix(OWN), "").splitlines()
            if own
            else []
        )
        source_line = lines[line - 1] if 0 < line <= len(lines) else ""
        indent = len(source_line) - len(source_line.lstrip())
        place = Place(file, line, indent + 1 if line else 0, len(source_line.strip()), source_line)
        if isinstance(failure, RecursionError):
            hint = (
                f'to build on the built-in one, write {{% extends "{BUILT_IN}{template}.html" %}}'
            )
            return error("this template includes itself", place, hint)
        if isinstance(failure, KeyError) and not isinstance(failure, TemplateNotFound):
            return error(
                f"there is no label {failure}",
                place,
                did_you_mean(str(failure).strip("'"), self.render_style.labels),
            )
        message = str(getattr(failure, "message", None) or failure).replace(
            f"'{__name__}.Fields object'", "this view"
        )
        unknown = re.fullmatch(r"'(\w+)' is undefined", message)
        hint = did_you_mean(unknown[1], names) if unknown else ""
        return error(message, place, hint or "docs/templates.md lists what each template receives")

    def _place_of(self, tag: str, template: str) -> Place:
        """The first line with this tag, in the face's own template if it is there."""
        names = [name for name in self.render_style.own_sources if name.endswith(".html")]
        for name in sorted(names, key=lambda name: name != f"{template}.html"):
            for number, line in enumerate(self.render_style.own_sources[name].splitlines(), 1):
                if found := re.search(rf"</?{tag}\b", line, re.IGNORECASE):
                    return Place(OWN + name, number, found.start() + 1, len(found[0]), line)
        return Place(f"{OWN}{template}.html")

    def _unknown_blocks(self, name: str, source: str) -> Iterator[Diagnostic]:
        """Jinja ignores a block that the template being extended does not have."""
        tree = self.environment.parse(source)
        if (extends := tree.find(nodes.Extends)) and isinstance(extends.template, nodes.Const):
            known = self.environment.get_template(extends.template.value).blocks
            for block in tree.body:
                if (
                    isinstance(block, nodes.Block)
                    and block.name not in known
                    and extends.template.value.startswith(BUILT_IN)
                ):
                    hint = did_you_mean(block.name, known) or f"it has {', '.join(known) or 'none'}"
                    yield error(
                        f'{extends.template.value} has no block "{block.name}"',
                        Place(OWN + name, block.lineno),
                        hint,
                    )
