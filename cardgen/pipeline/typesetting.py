"""Runs a game's layout, and traces what goes wrong in it back to the game's sources."""

import unicodedata
from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from cardgen.colours import shades_of
from cardgen.diagnostics import Diagnostic, Place, WithFormWording, error, has_errors
from cardgen.load.files import read_text
from cardgen.load.report import Report
from cardgen.load.settings.theme import completed
from cardgen.model.entries import Entry
from cardgen.model.fields import fields_of
from cardgen.model.game import Game
from cardgen.model.label_files import released_english
from cardgen.model.pictures import picture_url
from cardgen.model.settings import Theme
from cardgen.text import listed, strings_in
from cardgen.typeset.render_style import RenderStyle, make_render_style, own_files_in
from cardgen.typeset.typesetter import Composing, Typesetter

T = TypeVar("T")
Outcome = tuple[list[T], list[Diagnostic]]

LOGO_PIXELS = 600
MOST_LETTERS_NAMED = 4
FONT_HINT = "remove it, or put a font that has it (.ttf or .otf) in the game's fonts/ folder"


def render_style_of(game: Game, report: Report) -> RenderStyle:
    own = own_files_in(game.folder, partial(read_text, game.folder, report=report))
    theme, former = theme_variables(game.theme), _former_labels(game) if own.sources else {}
    return make_render_style(theme, game.words.labels, game.name, game.language, own, former)


def _former_labels(game: Game) -> dict[str, str]:
    released = {key: texts[-1] for key, texts in released_english(game.rules).items()}
    return released | dict(game.words.former_labels)


def theme_variables(theme: Theme) -> dict[str, str]:
    theme = completed(theme)
    return {
        "name": theme.name,
        "logo": picture_url(theme.logo, LOGO_PIXELS),
        **shades_of(theme.accent),
        "ink": theme.ink,
        "display_font": theme.display_font,
        "text_font": theme.text_font,
    }


def typeset(game: Game, job: Composing[Outcome[T]], typesetter: Typesetter) -> Outcome[T]:
    """Runs a job. With any error there is nothing else."""
    made, of_the_job = typesetter.run(job) or ([], [])
    pictures = {entry.image.path: entry.image.place for entry in game.entries if entry.image}
    problems = [
        *(
            problem._replace(place=pictures.get(problem.place.file, problem.place))
            for problem in typesetter.problems
        ),
        *of_the_job,
        *_missing_letter_errors(game, typesetter.missing_letters),
    ]
    return [] if has_errors(problems) else made, problems


def _missing_letter_errors(game: Game, letters: set[str]) -> Iterator[Diagnostic]:
    unexplained = set(letters)
    for entry in game.entries if letters else ():
        reported: set[str] = set()
        for name, text in texts_of(entry):
            if found := letters.intersection(text) - reported:
                reported |= found
                lack = f"no font has {_named(found)}"
                message: str = WithFormWording(
                    f'{lack}, in the {name} of "{entry.name}"', in_forms=lack
                )
                yield error(message, entry.place_of(name), FONT_HINT)
        unexplained -= reported
    if unexplained:
        message = (
            f"no font has {_named(unexplained)}, which is in the game's settings or a template"
        )
        yield error(message, Place("game.yaml"), FONT_HINT)


def texts_of(entry: Entry) -> Iterator[tuple[str, str]]:
    """All that is printed of each field, here or in the binder."""
    for name, declaration in fields_of(type(entry)).items():
        if not declaration.targets and not declaration.handling.is_a_picture:
            yield name, "".join(strings_in(getattr(entry, name)))
    yield from entry.extras.items()
    yield from entry.annotated.items()


def _named(letters: set[str]) -> str:
    names = [
        f'"{letter}" (U+{ord(letter):04X} {unicodedata.name(letter, "unnamed")})'
        for letter in sorted(letters)
    ]
    return listed(names, MOST_LETTERS_NAMED)
