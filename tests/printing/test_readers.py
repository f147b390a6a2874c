"""Generated games, with a marked word in every field and things nested in every way.

The generator knows who may read each word from how it placed that word. It asks cardgen nothing.
"""

import json
import random
import re
from collections import defaultdict
from typing import NamedTuple

import pytest

from tests.commands import run
from tests.pdfs import IS_THOROUGH, bookmarks_of, built, page_texts, text_of

MARKED = re.compile(r"zq[a-z]{3}")
CAST = ("Ann", "Bob")
UNDER_A_FOLD, STAFF = "under a fold", "staff"
NESTINGS = ("contains", "sealed", "success", "failure", "way", "opens")
NAMES = {"old": "background", "true": STAFF}
PROSE = {
    "characters": ("concept", "background", "goals", "description"),
    "weapons": ("description", "range", "qualities"),
    "items": ("description", "qualities"),
    "powers": ("description", "cost", "effect"),
    "handouts": ("description", "text"),
    "obstacles": ("description",),
    "locations": ("description",),
}


class PieceInEnvelope(NamedTuple):
    """Where a thing starts."""

    # Whose envelope it is in, or "" for a room.
    player: str
    is_sealed: bool


class Word(NamedTuple):
    kind: str
    field: str
    spot: PieceInEnvelope


class Generated:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.kinds, self.words = defaultdict(list), {}
        self.nestings = self.random.sample(NESTINGS, len(NESTINGS))
        for name in CAST:
            character = self.entry("characters", PieceInEnvelope(name, False), name=name)
            character["carries"] = [
                self.filled(kind, PieceInEnvelope(name, False), 3)["name"]
                for kind in ("items", "weapons")
            ]
            character["powers"] = [self.filled("powers", PieceInEnvelope(name, False), 1)["name"]]
            self.nest("sealed", character, "characters", PieceInEnvelope(name, False), 1)
            letter = self.filled("handouts", PieceInEnvelope(name, False), 1)
            letter["to"] = name
            # Twins, each with a note of its own.
            memory = self.entry("handouts", PieceInEnvelope(name, False), name="Memory")
            memory["to"] = name
            self.nest("sealed", memory, "handouts", PieceInEnvelope(name, False), 0)
            self.sealed_handouts(PieceInEnvelope(name, False))
        self.room(PieceInEnvelope("", False), 3)

    def sealed_handouts(self, spot):
        """A booklet that is a twin of the other player's, and a handout of only a sealed note."""
        diary, pages = self.entry("handouts", spot, name="Diary"), []
        diary |= {"to": spot.player, "booklet": True, "sealed": pages}
        for key in self.random.sample(["when", "outside", "id"], 2 + CAST.index(spot.player)):
            # A page's id is never printed, so it is not among the words.
            said = "zqzzz" if key == "id" else self.word("handouts", "when", spot)
            pages.append({key: said, "text": self.word("handouts", UNDER_A_FOLD, spot)})
        pages[0]["contains"] = self.contents(spot._replace(is_sealed=True), 0)
        note = {"outside": self.word("handouts", "when", spot)}
        note["text"] = self.word("handouts", UNDER_A_FOLD, spot)
        name = self.word("handouts", "name", spot)
        self.kinds["handouts"].append({"name": name, "to": spot.player, "sealed": note})

    def word(self, kind, field, spot):
        number = len(self.words)
        word = "zq" + "".join("bcdghkmnprsvwx"[number // 14**place % 14] for place in range(3))
        self.words[word] = Word(kind, field, spot)
        return word

    def entry(self, kind, spot, name=None):
        entry = {"name": name or self.word(kind, "name", spot)}
        for field in PROSE[kind]:
            secret = self.word(kind, STAFF, spot)
            entry[field] = f"{self.word(kind, field, spot)} [ST]{secret}[/ST]"
        entry |= {field: self.word(kind, STAFF, spot) for field in ("id", "st_notes")}
        if kind == "obstacles":
            entry["requires"] = ["Lore 1"]
        if kind in ("items", "weapons", "powers") and self.random.random() < 0.3:
            entry["back"] = self.word(kind, "back", spot)
        if kind == "powers":
            entry["shown"] = self.word(kind, "back", spot)
        if kind == "characters":
            # Only the name that the text asks for prints, and only there.
            entry["names"] = {key: self.word(kind, field, spot) for key, field in NAMES.items()}
            entry["background"] += f" [[{name}.old]]"
        self.kinds[kind].append(entry)
        return entry

    def room(self, spot, depth):
        room = self.entry("locations", spot)
        for kind in self.random.sample(["items", "obstacles", "handouts"], 3 if depth > 2 else 1):
            self.filled(kind, spot, depth)["location"] = room["name"]
        return room["name"]

    def filled(self, kind, spot, depth):
        entry = self.entry(kind, spot)
        possible = {"sealed", "opens"} | ({"contains"} if kind != "powers" else set())
        possible |= {"success", "failure", "way"} if kind == "obstacles" else set()
        # The nesting that has waited longest comes next, so that every game has most of them.
        for nesting in [one for one in self.nestings if one in possible][: min(depth, 2)]:
            self.nestings.remove(nesting)
            self.nestings.append(nesting)
            self.nest(nesting, entry, kind, spot, depth - 1)
        return entry

    def nest(self, nesting, entry, kind, spot, depth):
        is_open = nesting == "contains" and kind != "obstacles"
        inner = spot if is_open else spot._replace(is_sealed=True)
        if nesting == "opens":
            inside = {"opens": self.room(PieceInEnvelope("", True), min(depth, 1))}
        else:
            inside = {"contains": self.contents(inner, depth)}
        if nesting == "contains":
            entry |= inside
            return
        inside["text"] = self.word(kind, UNDER_A_FOLD, spot)
        if nesting in ("sealed", "opens"):
            entry.setdefault("sealed", []).append({"when": self.word(kind, "when", spot), **inside})
        elif nesting == "way":
            entry["requires"].append({"test": "Lore 2", "success": inside})
        else:
            entry[nesting] = inside

    def contents(self, spot, depth):
        kind = self.random.choice(["items", "weapons", "handouts", "obstacles", "obstacles"])
        if kind not in ("handouts", "obstacles") or self.random.random() < 0.6:
            thing = self.filled(kind, spot, depth)
            # Its spare copy must not give it away.
            thing |= {"copies": 2} if spot.is_sealed and not depth else {}
            return [thing["name"]]
        covered = self.filled(kind, spot._replace(is_sealed=True), depth)
        self.filled("handouts", spot, min(depth, 1))["covers"] = covered["name"]
        return [covered["name"]]

    def having(self, test):
        return {marked for marked, word in self.words.items() if test(word)}


def marked_in(*texts):
    return set(MARKED.findall(" ".join(texts).lower()))


def marked_in_file(path):
    if path.suffix == ".pdf":
        return marked_in(path.name, text_of(path), *bookmarks_of(path))
    return marked_in(path.name, path.read_bytes().decode("latin-1") * (path.suffix != ".png"))


def is_on_a_face(word):
    return word.field not in (STAFF, UNDER_A_FOLD, "when")


@pytest.fixture(params=[1, 2] if IS_THOROUGH else [1])
def generated(request, make_game):
    made = Generated(request.param)
    game = make_game(**{kind: json.dumps(entries) for kind, entries in made.kinds.items()})
    return made, game


def test_every_output_holds_only_what_its_readers_may_see(generated):
    made, game = generated
    out = built(game)
    assert marked_in_file(out / "storyteller/binder.pdf") == set(made.words)
    sheets = page_texts(out / "print/sheets.pdf")
    for name, sheet in zip(CAST, sheets, strict=True):
        own = made.having(lambda word, name=name: word.spot == (name, False) and is_on_a_face(word))
        assert marked_in(sheet) <= own
        # An obstacle's note is not sent, but the sheet names it.
        unsent = made.having(lambda word: word.kind == "obstacles" and word.field != "name")
        assert marked_in_file(out / f"players/{name.lower()}.pdf") == own - unsent
    for path in [*out.glob("print/*"), *out.glob("site/*")]:
        hidden = (STAFF,) if path.stem in ("sealed", "booklets") else (STAFF, UNDER_A_FOLD)
        assert not marked_in_file(path) & made.having(lambda word, its=hidden: word.field in its)
    assert not marked_in(*page_texts(out / "storyteller/checklists.pdf")[:2])
    # A decoy that repeated another player's `when` would print it a second time.
    folds = text_of(out / "print/sealed.pdf") + text_of(out / "print/booklets.pdf")
    for word in made.having(lambda word: word.field == "when" and word.kind == "handouts"):
        copies = re.findall(rf"(\w+) · \S+ (?:Page \d )?(?:Open when )?{word}", folds)
        assert copies and (copies[0] not in ("Memory", "Diary") or len(copies) == 1)

    for format in ("shop", "tts", "png"):
        run("export", game, "--format", format, "--dpi", "72", "-o", out)
    files = [path for path in (out / "export").rglob("*") if path.is_file()]
    cards = ("weapons", "items", "powers")
    for is_sealed in (False, True):
        its_files = [one for one in files if ("storytellers-only" in one.parts) == is_sealed]
        expected = made.having(
            lambda word, is_sealed=is_sealed: (
                word.spot.is_sealed == is_sealed
                and is_on_a_face(word)
                and word.field != "back"
                and (word.kind in cards or word.field == "name")
                and word.kind != "handouts"
            )
        )
        assert set().union(*map(marked_in_file, its_files)) == expected


def test_handouts_of_different_types_are_not_twins(make_game):
    game = make_game(
        characters="[{name: Ada}, {name: Bo}]",
        handouts="""
        - {name: Fire, id: a, type: rumour, to: everyone, text: It burned.}
        - {name: Fire, id: b, type: memory, to: Ada, sealed: {when: they find your match, text: Run.}}
        """,
    )
    assert text_of(built(game, only=["sealed"]) / "reprint/sealed.pdf").count("Open when") == 1


@pytest.mark.parametrize(
    ("whose", "decoy"),
    [
        ("to: Ada", "a Storyteller tells you to"),
        ("copies: 0", "a Storyteller tells you to"),
        ("copies: 1", "a Storyteller tells you to"),
        ("to: [Ada, Bo]", "they find your match"),
        ("location: Hall", "they find your match"),
    ],
)
def test_a_when_is_repeated_only_for_those_who_could_have_held_it(make_game, whose, decoy):
    game = make_game(
        characters="[{name: Ada}, {name: Bo}]",
        items="name: Match",
        handouts=f"""
        - {{name: Fire, id: a, code: BO, to: Bo}}
        - {{name: Fire, id: b, {whose}, sealed: {{when: they find your match, text: Run., contains: Match}}}}
        """,
    )
    out = built(game, only=["a"])
    for file in ("sealed", "labels"):
        assert re.findall(
            r"Open when ([a-zS ]+?) (?:Noth|Trial)", text_of(out / f"reprint/{file}.pdf")
        ) == [decoy]


def test_a_piece_that_is_not_cut_out_has_no_name_in_its_margin(make_game):
    game = make_game(
        characters="{name: Ann Traitor, carries: Satchel}",
        items=f"{{name: Satchel, contains: [Threat, Slip], sealed: {{when: dawn, text: {'Pay now. ' * 700}}}}}",
        handouts=f"[{{name: Threat, text: {'Pay now. ' * 500}}}, {{name: Slip, text: Short.}}]",
    )
    out = built(game, only=["handouts", "sealed"])
    pages = [*page_texts(out / "reprint/handouts.pdf"), *page_texts(out / "reprint/sealed.pdf")]
    assert ["Short." in page for page in pages] == ["Ann" in page for page in pages]
    assert len(pages) > 2 and "Ann" in "".join(pages)


@pytest.mark.parametrize(("backs", "sides"), [("none", 1), ("duplex", 2)])
def test_players_sign_on_a_leaf_of_its_own(make_game, backs, sides):
    game = make_game(characters="{name: Ann, carries: Poker}", items="name: Poker")
    out = built(game, backs=backs)
    pages = page_texts(out / "storyteller/checklists.pdf")
    assert "Signature" in pages[sides] and "sheets.pdf" not in pages[sides]
    assert ["Poker" in page for page in pages].index(True) == 2 * sides
    assert "Signature" not in text_of(out / "storyteller/binder.pdf")


def test_checklists_say_what_lies_on_what_and_what_stays_empty(make_game):
    game = make_game(
        handouts="""
        - {name: Lid, code: L, covers: Riddle}
        - {name: Answer, code: A, location: Loft}
        - {name: Sack, code: S, location: Loft}
        - {name: Riddle, code: R, location: Loft, covers: Answer}
        """,
        items="""
        - {name: Box, id: a, code: B1, location: Loft, contains: Gem}
        - {name: Box, id: b, code: B2, location: Loft}
        - {name: Gem, code: G}
        """,
    )
    out = built(game)
    for file in ("checklists", "binder"):
        text = text_of(out / f"storyteller/{file}.pdf").replace("☐☐ ", "")
        assert "A · Answer R · Riddle, on top of Answer L · Lid, on top of Riddle S · Sack" in text
        assert "B1 · Box G · Gem Envelope B2 · Box. Leave it empty." in text


def test_a_long_back_continues_and_its_twin_takes_as_many_cards(make_game):
    words = [f"word{number}" for number in range(260)]
    game = make_game(
        characters="[{name: Ann, powers: a}, {name: Bob, powers: b}]",
        powers=f"[{{name: Mend, id: a, code: AA, back: {' '.join(words)}}}, {{name: Mend, id: b, code: BB}}]",
    )
    out = built(game, backs="duplex")
    fronts, backs = page_texts(out / "print/cards.pdf")
    assert not re.search(r"word\d", fronts)
    assert re.findall(r"word\d+", backs) == words
    assert fronts.count("AA") == fronts.count("BB") > 1
    assert re.findall(r"word\d+", text_of(out / "players/ann.pdf")) == words


def test_a_thing_that_is_placed_in_a_passage_is_not_exported_with_the_open_ones(make_game):
    game = make_game(
        characters="{name: Ann, carries: [Cup, '[ST]Ring[/ST]']}",
        items="[{name: Cup, copies: 2}, {name: Ring}, {name: Will, location: '[ST]Vault[/ST]'}]",
    )
    run("export", game, "--format", "shop", "-o", out := game.parent / "out")
    pages = page_texts(out / "export/shop/items.pdf")
    assert [re.findall("Cup|Ring|Will", page) for page in pages] == [["Cup"], ["Cup"]]


def test_a_cover_cannot_lie_on_what_is_inside_it(make_game):
    game = make_game(handouts="[{name: Lid, covers: Note, contains: Note}, {name: Note}]")
    assert "lies on top of something that is inside it" in run("check", game, code=1).output
