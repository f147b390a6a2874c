"""Every entry in the binder, with its secrets."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from textwrap import indent

from cardgen.audit.odds import Chances
from cardgen.audit.report import Audit
from cardgen.load.secrets.passages import around_passages
from cardgen.model.entries import (
    KINDS,
    Card,
    Character,
    Enclosed,
    Entry,
    Equipment,
    Handout,
    Obstacle,
    Reference,
    own_fold,
)
from cardgen.model.field_types import Type
from cardgen.model.fields import Declaration, fields_of
from cardgen.model.game import Game
from cardgen.model.holding import Holder
from cardgen.model.twins import notes_by_key, seal_of
from cardgen.pieces.binder.blocks import Block, BlockView, Section
from cardgen.pieces.card import facts_of
from cardgen.pieces.piece import Piece
from cardgen.pieces.sealed import fold_key, outside_of
from cardgen.pieces.sheet.numbers import tracks_of, traits_of
from cardgen.pieces.stats import gear_rows, signed
from cardgen.pieces.view import Row, rows, times, view
from cardgen.rules.words import Words

# With more than this many of a kind, or of folds, the binder shows their text as it was laid out
# for print. A few are worth setting again, more compactly.
MANY = 24
# It does so too in a game of more letters than this, some 50 pages, and only cites long texts.
WORDY_GAME, LONG_TEXT = 300_000, 1200
MOST_NAMES, LETTERS_IN_A_BLOCK = 12, 700

ON_THE_REVERSE = ("back", "shown")

Labelled = tuple[str, object]


@view
class Secrets(BlockView):
    template = "binder-secrets"

    secrets: Sequence[Row]


@view
class EntryBlock(Secrets):
    template = "binder-entry"

    facts: Sequence[Row]
    # Only the first block of an entry has these.
    name: str = ""
    code: str = ""
    description: str = ""


def entry_sections(
    game: Game, pieces: list[Piece], narrow: Collection[Piece], audited: Audit
) -> Iterator[Section]:
    """`narrow` has the pieces whose text, as it was laid out, fits a column."""
    main = {piece.entry: piece for piece in pieces if piece.type.is_main}
    folds = {piece.key: piece for piece in narrow if piece.type.is_folded}
    is_wordy = sum(piece.letters for piece in main.values()) > WORDY_GAME
    for kind in KINDS:
        entries = game.all(kind)
        # A note leaves out who can pass it.
        are_shown = (is_wordy or len(entries) > MANY) and issubclass(kind, Card | Handout)
        blocks = []
        for entry in entries:
            own_folds = _folds_to_show(entry, folds) if is_wordy or len(folds) > MANY else {}
            may_cite = is_wordy and entry in main
            secrets = _secrets(entry, game, may_cite, own_folds)
            if are_shown and main.get(entry) in narrow:
                secrets = (*_not_on_the_face(entry, game), *secrets)
                blocks.append(Block(Secrets(secrets) if secrets else None, main[entry]))
            else:
                blocks += _in_blocks(entry, _facts(entry, game, audited, may_cite), secrets)
            blocks += (Block(None, fold) for fold in own_folds.values())
        yield Section(game.words(f"{kind.kind}s"), blocks, columns=2)


def _folds_to_show(entry: Entry, folds: Mapping[str, Piece]) -> dict[str, Piece]:
    """By their seals. A fold does not list the things that come with it, so those are set anew."""
    seals = [*entry.outcomes, *map(seal_of, notes_by_key(entry))]
    keys = {seal: fold_key(entry, seal) for seal in seals}
    return {
        seal: folds[key]
        for seal, key in keys.items()
        if key in folds and seal not in entry.enclosed
    }


def _not_on_the_face(entry: Entry, game: Game) -> tuple[Row, ...]:
    declared = fields_of(type(entry))
    names = (name for name in ("back", "shown", "contains", "covers") if name in declared)
    fields = (row for name in names for row in _field(entry, name, declared[name], game))
    goes_to = holders_in_words(game, entry) if isinstance(entry, Handout) else ""
    # A card's bonus is drawn on its frame, which the binder leaves out.
    bonus = signed(entry.gear.bonus) if isinstance(entry, Equipment) else ""
    return rows((game.words("bonus"), bonus), (game.words("goes_to"), goes_to), *fields)


def _in_blocks(entry: Entry, facts: Sequence[Row], secrets: Sequence[Row]) -> Iterator[Block]:
    """A long entry comes in parts, so that it can run on into the next column."""
    parts: list[tuple[list[Row], list[Row]]] = [([], [])]
    letters = 0
    for number, row in enumerate([*facts, *secrets]):
        if letters and letters + len(row.value) > LETTERS_IN_A_BLOCK:
            parts.append(([], []))
            letters = 0
        its_secrets, its_facts = parts[-1]
        (its_facts if number < len(facts) else its_secrets).append(row)
        letters += len(row.value)
    yield Block(EntryBlock(*parts[0], entry.name, entry.code, entry.description))
    yield from (Block(EntryBlock(*part)) for part in parts[1:])


def _facts(entry: Entry, game: Game, audited: Audit, may_cite: bool) -> tuple[Row, ...]:
    """All that its holder may read of an entry, and where it goes."""
    listed = {
        name: declaration
        for name, declaration in fields_of(type(entry)).items()
        if declaration.listed and not declaration.is_hidden
    }
    has_one_text = (
        sum(
            declaration.is_prose
            for name, declaration in listed.items()
            if name not in ON_THE_REVERSE
        )
        == 1
    )
    facts = [*entry.extras.items(), *_summary(entry, game, audited)]
    for name, declaration in listed.items():
        if declaration.is_prose or declaration.targets or not isinstance(entry, Card):
            is_cited = may_cite and declaration.is_prose
            for label, text in _field(entry, name, declaration, game):
                is_main = declaration.is_prose and has_one_text and name not in ON_THE_REVERSE
                shown = game.words("see_the_piece") if is_cited and _is_long(text) else text
                facts.append(("" if is_main else label, shown))
    return rows(*facts)


def _is_long(text: object) -> bool:
    return len(str(text)) > LONG_TEXT


def _summary(entry: Entry, game: Game, audited: Audit) -> Iterator[Labelled]:
    words = game.words
    if isinstance(entry, Card):
        stats = [*_stats(entry, game), *facts_of(entry, game)]
        yield "", " · ".join(f"{row.label} {row.value}" for row in stats)
    elif isinstance(entry, Handout):
        yield words("goes_to"), holders_in_words(game, entry)
    elif isinstance(entry, Obstacle):
        yield words("location"), game.names_of(entry.location)
        for number, way in enumerate(audited.ways[entry], 1):
            fold = (
                f" ({words.outcome(own_fold(number))})"
                if own_fold(number) in entry.outcomes
                else ""
            )
            yield way.label + fold, _who_passes(way, len(audited.attending), words)


def _stats(card: Card, game: Game) -> tuple[Row, ...]:
    return gear_rows(card.gear, game.words) if isinstance(card, Equipment) else ()


def _field(entry: Entry, name: str, declaration: Declaration, game: Game) -> Iterator[Labelled]:
    """Nothing for numbers and mechanics, which the charts and the summary show."""
    value = getattr(entry, name)
    match declaration.type:
        case Type.PROSE_LIST:
            text = "\n".join(f"• {indent(goal, '  ').lstrip()}" for goal in value)
        case Type.REFERENCES | Type.COUNTED_REFERENCES:
            text = _counted(value, game)
        case Type.REFERENCE:
            text = _counted([value] if value else [], game)
        case Type.SECTIONS | Type.CONTACTS:
            yield from value.items()
            return
        case Type.ATTRIBUTE_RATINGS if isinstance(entry, Character):
            focuses = (focus for own in entry.focuses.values() for focus in own)
            yield game.words("focuses"), game.words.terms_of(focuses)
            return
        case Type.TRACKS if isinstance(entry, Character):
            text = ", ".join(f"{track.name} {track.boxes}" for track in tracks_of(entry, game))
        case Type.TRAITS if isinstance(entry, Character):
            for group in traits_of(entry, game):
                rated = ((trait.name, trait.rating) for trait in group.list)
                yield group.heading, ", ".join(_rated(*trait) for trait in rated)
            return
        case _ if declaration.is_line or declaration.is_prose:
            text = ", ".join(declaration.in_words(value))
        case _:
            return
    yield game.words(declaration.label or name), text


def _counted(references: Iterable[Reference], game: Game) -> str:
    return ", ".join(times(count, entry.name) for entry, count in game.counted(references).items())


def _rated(name: str, rating: int | str | None) -> str:
    return name if rating is None else f"{name} {rating}"


def _secrets(entry: Entry, game: Game, may_cite: bool, shown: Collection[str]) -> tuple[Row, ...]:
    """Without the folds whose seals are `shown`."""
    words = game.words

    def under_fold(text: str, seal: str) -> str:
        enclosed = entry.enclosed.get(seal, Enclosed())._asdict()
        lines = (f"**{words(key)}:** {_counted(its, game)}" for key, its in enclosed.items() if its)
        return "\n\n".join([text, *lines])

    def in_full(name: str) -> str:
        is_labelled = name in fields_of(type(entry)) and name in words.labels
        label = words(name) if is_labelled else name[:1].upper() + name[1:].replace("_", " ")
        return words("with_st_text", field=label)

    folds = [(name, words.outcome(name), text) for name, text in entry.outcomes.items()]
    for note_key, note in notes_by_key(entry).items():
        outside = outside_of(seal := seal_of(note_key), entry, game.family[entry], words)
        folds.append((seal, " ".join(outside).strip(), note.text))
    return rows(
        (words("id"), entry.id if "id" in entry.places else ""),
        (words("names"), "; ".join(map(": ".join, getattr(entry, "names", {}).items()))),
        (words("granted_by"), words.either(map(words.gate, getattr(entry, "granted_by", ())))),
        *((label, under_fold(text, seal)) for seal, label, text in folds if seal not in shown),
        *(
            (in_full(name), around_passages(text) if may_cite and _is_long(text) else text)
            for name, text in entry.annotated.items()
        ),
        (words("st_notes"), entry.st_notes),
    )


def holders_in_words(game: Game, entry: Entry) -> str:
    def name(holder: Holder | None) -> str:
        absent = f" ({game.words('absent')})" if holder in game.absent else ""
        return holder.name + absent if holder else game.words("spare")

    return ", ".join(times(count, name(holder)) for holder, count in game.owners(entry).items())


def _who_passes(way: Chances, attending: int, words: Words) -> str:
    def names(group: Sequence[Character]) -> str:
        if len(group) == attending > 1:
            return words("everyone")
        first = ", ".join(character.name for character in group[:MOST_NAMES])
        rest = len(group) - MOST_NAMES
        return words("and_more", names=first, count=rest) if rest > 0 else first

    lines: list[str] = []
    for (plain, retest), group in way.groups:
        chance = words("chance", plain=round(100 * plain), retest=round(100 * retest))
        is_the_rest = lines and group is way.groups[-1][1] and len(group) > MOST_NAMES // 2
        who = words("the_rest") if is_the_rest else names(group)
        lines.append(who if way.is_gate else f"{words('certain') if plain == 1 else chance}: {who}")
    if way.with_an_item:
        lines.append(words("with_an_item", names=names(way.with_an_item)))
    return "; ".join(lines) or words("nobody")
