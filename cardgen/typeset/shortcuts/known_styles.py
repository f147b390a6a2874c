"""Styles that are worked out once, and then kept from one document to the next.

WeasyPrint starts afresh with each document, but a game's faces are made of the same few elements
over and over. Only speed depends on this.
"""

from collections import defaultdict
from copy import copy
from functools import cache
from math import inf
from types import CodeType
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint import css

from cardgen.typeset.layout.weasy import POSITION

# Each takes some 10 kB. At this many, all are forgotten.
MOST_KEPT = 3000
# A selector is compiled into a function. One that uses only these names looks at nothing but the
# tags and attributes of an element and its ancestors.
LOOKS_ONLY_UPWARDS = {
    *("ancestors", "any", "ascii_lower", "attrib", "classes", "etree_element", "get", "id"),
    *("in_html_document", "local_name", "lower", "namespace_url", "next", "parent", "split"),
    *("startswith", "tag"),
}


class Rule(NamedTuple):
    # Such as "before", or None for the element itself.
    pseudo: str | None
    declarations: Any
    origin: str
    layer: float
    specificity: tuple[int, int, int]
    # Whether it applies to an element. None if it always does.
    test: Any = None


class Styled(NamedTuple):
    """The styles of an element and its pseudo-elements, and what has been seen within it."""

    styles: dict[str | None, Any]
    children: dict[object, "Child"]


class Child(NamedTuple):
    """All elements with the same tag and attributes, and the same parent's styles."""

    rules: list[Rule]
    # Those of the rules that depend on the element's neighbours or on what is in it.
    tests: list[Any]
    # By the answers to those tests.
    styled: dict[tuple[bool, ...], Styled]


class KnownStyles(css.StyleFor):  # type: ignore[misc]
    """As WeasyPrint's `StyleFor`."""

    # By the stylesheets: what has been seen at the top of a document, and the size of its pages.
    documents: dict[object, tuple[Styled, dict[str, Any]]] = {}  # noqa: RUF012
    count = 0

    def __init__(self, html: Any, sheets: Any, _hints: bool, fonts: Any, anchors: Any) -> None:
        if KnownStyles.count > MOST_KEPT:
            KnownStyles.documents, KnownStyles.count = {}, 0
        given = (sheet for sheet, origin, _ in sheets if origin != "author")
        top, self.initial_page_sizes = self.documents.setdefault(
            (html.etree_element.findtext("head/style"), fonts, *given),
            (Styled({}, {}), {"box": None, "area": None}),
        )
        self._html, self._sheets, self.font_config = html, sheets, fonts
        self._cascaded_styles: dict[Any, Any] = {}
        self._computed_styles: dict[Any, Any] = {}
        found = {None: top}
        for element in html.wrapper_element.iter_subtree():
            styled = found[element] = self._styled(element, found[element.parent])
            for pseudo, style in styled.styles.items():
                self._computed_styles[element.etree_element, pseudo] = style
            if anchor := styled.styles[None]["anchor"]:
                anchors.collect_anchor(anchor)

    def _styled(self, element: Any, parent: Styled) -> Styled:
        node = element.etree_element
        key = node.tag, *(item for item in node.items() if item[0] != POSITION)
        if not (child := parent.children.get(key)):
            rules = self._rules_that_may_apply(element)
            tests = [rule.test for rule in rules if rule.test]
            child = parent.children[key] = Child(rules, tests, {})
        answers = tuple(bool(test(element)) for test in child.tests)
        if answers not in child.styled:
            KnownStyles.count += 1
            rules = [rule for rule in child.rules if not rule.test or rule.test(element)]
            child.styled[answers] = Styled(self._styles_from(rules, element), {})
        return child.styled[answers]

    def _rules_that_may_apply(self, element: Any) -> list[Rule]:
        node, base_url = element.etree_element, self._html.base_url
        alone = Element(node.tag, node.attrib)
        rules = [
            Rule(None, list(css.preprocess_declarations(base_url, given)), "author", inf, weight)
            for weight, _, given, _ in css.find_style_attributes(alone)
        ]
        for sheet, origin, _ in self._sheets:
            matcher = copy(sheet.matcher)
            matcher.add_relevant_selectors = _add_those_that_may_match
            for specificity, _, pseudo, (declarations, layer), test in matcher.match(element):
                order = inf if layer is None else sheet.layers.index(layer)
                rules.append(Rule(pseudo, declarations, origin, order, specificity, test))
        return rules

    def _styles_from(self, rules: list[Rule], element: Any) -> dict[str | None, Any]:
        """The weightiest declaration of each property wins, and among equals the last."""
        cascades: dict[str | None, dict[str, Any]] = defaultdict(dict, {None: {}})
        for rule in rules:
            cascade = cascades[rule.pseudo]
            for name, value, importance in rule.declarations:
                precedence = css.declaration_precedence(rule.origin, importance)
                weight = precedence, rule.layer, rule.specificity
                if name not in cascade or cascade[name][1] <= weight:
                    cascade[name] = value, weight
        node, root = element.etree_element, self._html.etree_element
        for pseudo, cascade in cascades.items():
            parent = node if pseudo else element.parent and element.parent.etree_element
            self._cascaded_styles[node, pseudo] = cascade
            self.set_computed_styles(node, parent, root, pseudo, self._html.base_url)
        self._cascaded_styles.clear()
        return {pseudo: self._computed_styles[node, pseudo] for pseudo in cascades}


def _add_those_that_may_match(element: Any, selectors: list[Any], found: list[Any]) -> None:
    for test, *selector in selectors:
        if not _looks_only_upwards(test.__code__):
            found.append((*selector, test))
        elif test(element):
            found.append((*selector, None))


@cache
def _looks_only_upwards(code: CodeType) -> bool:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return LOOKS_ONLY_UPWARDS.issuperset(code.co_names) and all(map(_looks_only_upwards, inner))
