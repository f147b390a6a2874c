"""The Storyteller's binder, which sees all four levels."""

from collections.abc import Iterable, Iterator, Sequence

from cardgen.checks.audit import Audit, Way, audit
from cardgen.model.entries import KINDS, OUTCOMES, Character, Entry, Equipment, Handout, Location, Obstacle
from cardgen.model.game import Game, Holder
from cardgen.model.settings import Size
from cardgen.rules.words import Words
from cardgen.views.charts import chance_chart, ratings_chart
from cardgen.views.piece import Piece, View, rows, times
from cardgen.views.pieces import packets
from cardgen.views.section import Block, Section, in_blocks

# The binder lists a large deck by showing each card's text as it was laid out for print, which saves
# a third of the build. A smaller one is worth setting again, more compactly.
MANY_CARDS, LARGEST_REUSED = 150, Size(80, 110)
MOST_NAMES, BLOCK_LETTERS = 12, 700
# The fields of prose, whose names are also the keys of their labels.
FIELD_LABELS = (
    "name",
    "description",
    "concept",
    "badge",
    "background",
    "goals",
    "text",
    "effect",
    "sealed",
    *OUTCOMES,
)


def binder_sections(game: Game, pieces: list[Piece]) -> list[Section]:
    words, held, audited = game.words, packets(game, pieces), audit(game)
    characters = game.all(Character)
    cast = [[one.code, one.name, one.player or (words("npc") if one.npc else ""), one.concept] for one in characters]
    holdings = [
        {"lead": entry.name, "text": f"{entry.code} · {holders}"}
        for entry in sorted(game.entries, key=lambda entry: entry.name.casefold())
        if isinstance(entry, Equipment | Handout) and any(game.holders(entry)) and (holders := _holders(game, entry))
    ]
    index = [f"{entry.code}\t{entry.name}" for entry in sorted(game.entries, key=lambda entry: entry.code)]
    spare = ", ".join(times(piece.holders[None], piece.title) for piece in held.get(None, ()) if piece.entry)
    findings = [{"lead": "", "text": finding.text} for finding in audited.findings]
    cast_heads = [words(key) for key in ("code", "character", "player", "concept")]
    sections = [
        Section(words("cast"), in_blocks("cast", cast, 5), head=Block("cast", {"heads": cast_heads, "rows": []})),
        *ratings_chart(game),
        Section(words("stuffing"), _checklists(held, Character, 1), columns=2),
        Section(words("setting_up"), _checklists(held, Location, 2), columns=2, note=words("set_up_boxes")),
        Section(words("who_holds_what"), in_blocks("lines", holdings, 6), columns=2),
        Section(words("spare"), in_blocks("lines", [{"lead": "", "text": spare}] if spare else [], 1)),
        *chance_chart(game, audited),
        Section("", in_blocks("lines", findings, 6)),
        *_entry_sections(game, pieces, audited),
        Section(words("index"), in_blocks("index", index, 12), columns=3),
    ]
    return [section for section in sections if section.blocks]


def _checklists(held: dict[Holder | None, list[Piece]], kind: type[Holder], boxes: int) -> list[Block]:
    return [
        checklist(
            holder.name,
            holder.code,
            [("", listed(piece.title, piece.code, piece.holders[holder])) for piece in pieces],
            boxes,
        )
        for holder, contents in held.items()
        if isinstance(holder, kind) and (pieces := [piece for piece in contents if piece.part != "label"])
    ]


def listed(title: str, code: str, count: int) -> str:
    return f"{code} · {times(count, title)}".removeprefix(" · ")


def checklist(name: str, code: str, lines: Iterable[tuple[str, str]], boxes: int = 1) -> Block:
    shown = [{"lead": lead, "text": text} for lead, text in lines]
    return Block("checklist", {"name": name, "code": code, "boxes": boxes, "rows": shown})


def _holders(game: Game, entry: Entry) -> str:
    holders = game.holders(entry).items()
    return ", ".join(times(count, holder.name if holder else game.words("spare")) for holder, count in holders)


def _entry_sections(game: Game, pieces: list[Piece], audited: Audit) -> Iterator[Section]:
    main = {piece.entry: piece for piece in pieces if piece.part not in ("badge", "label", "fold")}
    for kind in KINDS:
        blocks, card = [], game.printing[kind.kind].trim
        shows_faces = len(game.all(kind)) > MANY_CARDS and card and LARGEST_REUSED.holds(card)
        for entry in game.all(kind):
            piece, secrets = main.get(entry), _secrets(entry, game.words)
            if piece and piece.part == "card" and shows_faces:
                blocks.append(Block("secrets", {"secrets": secrets} if secrets else {}, card=piece))
            else:
                blocks += _entry_blocks(entry, _facts(game, entry, piece, audited), secrets)
        yield Section(game.words(f"{kind.kind}s"), blocks, columns=2)


def _entry_blocks(entry: Entry, facts: list[View], secrets: list[View]) -> Iterator[Block]:
    """A long entry comes in parts, so that it can run on into the next column."""
    empty: View = {"name": "", "code": "", "description": "", "facts": [], "secrets": []}
    view, length = empty | {"name": entry.name, "code": entry.code, "description": entry.description}, 0
    for group, row in [*(("facts", row) for row in facts), *(("secrets", row) for row in secrets)]:
        if length and length + len(row["value"]) > BLOCK_LETTERS:
            yield Block("entry", view)
            view, length = dict(empty), 0
        view[group] = [*view[group], row]
        length += len(row["value"])
    yield Block("entry", view)


def _facts(game: Game, entry: Entry, piece: Piece | None, audited: Audit) -> list[View]:
    words, view = game.words, piece.view if piece else {}
    facts: list[tuple[str, object]] = list(entry.extras.items())
    if isinstance(entry, Character):
        facts += [
            (words("concept"), entry.concept),
            (words("pronouns"), entry.pronouns),
            (words("badge"), entry.badge),
            (words("groups"), ", ".join(entry.groups)),
            (words("tracks"), ", ".join(f"{track['name']} {track['boxes']}" for track in view["tracks"])),
            *((group["heading"], ", ".join(map(_trait, group["list"]))) for group in view["traits"]),
            *((words(key), ", ".join(thing["name"] for thing in view[key])) for key in ("equipment", "powers")),
            (words("background"), entry.background),
            (words("goals"), "\n".join(f"- {goal}" for goal in entry.goals)),
        ]
    elif isinstance(entry, Obstacle):
        facts.append((words("location"), view["location"]))
        facts += [(way.label, who_passes(way, len(audited.attending), words)) for way in audited.ways[entry]]
    elif isinstance(entry, Handout):
        facts += [(words("goes_to"), _holders(game, entry)), ("", entry.text)]
    elif piece and piece.part == "card":
        stats = " · ".join(f"{row['label']} {row['value']}" for row in [*piece.rows, *view["facts"]])
        facts += [("", stats), ("", view["effect"])]
    return rows(*facts)


def _trait(trait: View) -> str:
    return str(trait["name"]) if trait["rating"] is None else f"{trait['name']} {trait['rating']}"


def _secrets(entry: Entry, words: Words) -> list[View]:
    def field_label(name: str) -> str:
        return words(name) if name in FIELD_LABELS else name[:1].upper() + name[1:]

    return rows(
        (words("id"), entry.id if "id" in entry.places else ""),
        *((words(key), text) for key, text in entry.outcomes.items()),
        *((f"{words('open_when')} {note.when}", note.text) for note in entry.sealed),
        *((words("with_st_text", field=field_label(name)), text) for name, text in entry.annotated.items()),
        (words("st_notes"), entry.st_notes),
    )


def who_passes(way: Way, attending: int, words: Words) -> str:
    def names(group: Sequence[Character]) -> str:
        if len(group) == attending > 1:
            return words("everyone")
        first = ", ".join(character.name for character in group[:MOST_NAMES])
        return words("and_more", names=first, count=len(group) - MOST_NAMES) if len(group) > MOST_NAMES else first

    lines: list[str] = []
    for (plain, retest), group in way.groups:
        odds = words("certain") if plain == 1 else words("chance", plain=round(100 * plain), retest=round(100 * retest))
        is_the_rest = lines and group is way.groups[-1][1] and len(group) > MOST_NAMES // 2
        who = words("the_rest") if is_the_rest else names(group)
        lines.append(who if way.is_gate else f"{odds}: {who}")
    return "; ".join(lines) or words("nobody")
