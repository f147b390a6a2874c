"""Random weeks of edits, builds and slips always end with the right paper in every envelope."""

import json
import os
import random
from collections import Counter

import pytest

from tests.commands import run
from tests.pdfs import build, built
from tests.printing.envelopes import follow_slip, stuffed

CAST = ("ann", "bob", "cyd")
CARDS = ("key", "coin", "gem", "g1", "g2")
HANDOUTS = ("rules", "d1", "d2", "memory")
SEEDS = range(int(os.environ.get("CARDGEN_WEEKS", 1)))


class Week:
    def __init__(self, seed, make_game):
        self.random, self.make_game, self.settings = random.Random(seed), make_game, {}
        self.curfew = "ten"
        self.rules = [
            f"Rule {n} is that you walk, and keep the stairs clear. " * 9 for n in range(24)
        ]
        self.entries = {
            "ann": {"name": "Ann", "carries": ["key", "coin", "g1", "box"]},
            "bob": {"name": "Bob", "carries": ["coin", "coin", "g2"]},
            "cyd": {"name": "Cyd", "carries": [], "names": {"old": "Sid"}},
            "key": {"name": "Key"},
            "coin": {"name": "Coin", "description": "[[cyd.old]] has it until [[curfew]]."},
            "gem": {"name": "Gem"},
            "g1": {"name": "Glass", "sealed": [{"when": "you drink", "text": "Plum."}]},
            "g2": {"name": "Glass"},
            "box": {
                "name": "Box",
                "contains": ["coin"],
                "sealed": [{"when": "you break it", "text": "Crack.", "contains": ["gem"]}],
            },
            "rules": {"name": "Rules", "to": ["ann", "bob"]},
            "d1": {
                "name": "Diary",
                "to": ["ann"],
                "booklet": True,
                "sealed": [{"text": "Monday."}, {"when": "you wake", "text": "Tuesday."}],
            },
            "d2": {"name": "Diary", "to": ["cyd"]},
            "memory": {
                "name": "Memory",
                "to": ["bob", "cyd"],
                "sealed": [{"outside": "you know when", "text": "Smoke."}],
            },
        }
        self.game = self.save()
        self.out = self.game.parent / "out"
        self.envelopes = stuffed(built(self.game))
        run("printed", self.game)

    def save(self):
        self.entries["rules"]["text"] = "\n\n".join(self.rules)
        listed = {key: {"id": key, **entry} for key, entry in self.entries.items()}
        kinds = {"characters": CAST, "items": (*CARDS, "box"), "handouts": HANDOUTS}
        files = {kind: json.dumps([listed[key] for key in keys]) for kind, keys in kinds.items()}
        return self.make_game(
            f"name: Trial\nruleset: none\nterms: {{curfew: {self.curfew}}}", **files
        )

    def edit(self):
        choice, entries = self.random.choice, self.entries
        character, card, twin = (entries[choice(keys)] for keys in (CAST, CARDS, ("g1", "g2")))
        words = f"Word {self.random.randrange(1000)}. " * choice([1, 1, 30])
        box = entries["box"]
        things = choice([character["carries"], box["contains"], box["sealed"][0]["contains"]])
        match self.random.randrange(12):
            case 10:
                self.curfew = choice(["ten", "nine", "dusk"])
            case 11:
                entries["cyd"]["names"]["old"] = choice(["Sid", "Cedric"])
            case 8:
                for key in CAST:
                    entries[key]["carries"] = [
                        one for one in entries[key]["carries"] if one != "box"
                    ]
                character["carries"].append("box")
            case 0:
                card["description"] = words
            case 1:
                number = choice([0, 12, 23])
                self.rules[number] = self.rules[number].replace("walk", choice(["talk", "wait"]), 1)
            case 2:
                things.append(choice(CARDS[:3]))
            case 3 if things:
                moved = things.pop(self.random.randrange(len(things)))
                entries[choice(CAST)]["carries"] += [moved] * choice([1, 1, 0])
            case 4:
                notes = [{"when": choice(["you drink", "you sniff"]), "text": words} for _ in "ab"]
                twin["sealed"] = notes[: choice([0, 1, 2])]
            case 5:
                twin["back"] = choice(["", words])
            case 6:
                character["absent"] = not character.get("absent")
            case 7:
                entries["rules"]["to"] = self.random.sample(CAST, choice([1, 2, 3]))
            case _:
                entries["key"]["name"] = choice(["Key", "Iron Key", "Latch Key"])
        self.save()

    def edit_a_handout(self):
        choice, diary, memory = self.random.choice, self.entries["d1"], self.entries["memory"]
        words = f"Word {self.random.randrange(1000)}. " * choice([1, 1, 90])
        match self.random.randrange(7):
            case 0 | 1:
                choice(diary["sealed"])["text"] = words
            case 2:
                diary["sealed"] = [*diary["sealed"], {"text": words}][: choice([1, 4, 4])]
            case 3:
                choice([diary, memory])["to"] = self.random.sample(CAST, choice([1, 2]))
            case 4:
                memory["text"] = "" if memory.get("text") else "Long ago."
            case 5:
                memory["type"] = choice(["", "Dream", "Vision"])
            case _:
                memory["sealed"] = [{choice(["when", "outside"]): "you know when", "text": words}]

    def reprint(self, *, is_printed=True, **options):
        if not build(self.game, **options).ok:
            # What only an absent character holds cannot be asked for.
            assert options["only"]
        elif is_printed:
            unused = follow_slip(self.out, self.envelopes)
            assert not unused or not options.get("changed")
            run("printed", self.game)

    def print_everything(self):
        away = [self.entries[key]["name"] for key in CAST if self.entries[key].get("absent")]
        shut = {name: paper for name, paper in self.envelopes.items() if name[0] in away}
        self.envelopes = stuffed(built(self.game, **self.settings))
        self.envelopes.update(shut)
        run("printed", self.game)

    def play_a_day(self):
        self.edit_a_handout()
        for _ in range(3):
            self.edit()
        only = [
            self.random.choice([*CARDS, *HANDOUTS, "box", "packet:ann", "packet:bob", "sealed"])
        ]
        match self.random.randrange(9):
            case 0:
                built(self.game, **self.settings)
                self.reprint(only=only)
            case 1:
                built(self.game, **self.settings)
                if build(self.game, only=only, large_print=True).ok:
                    run("printed", self.game)
            case 2:
                self.reprint(changed=True, is_printed=False)
            case 3:
                self.reprint(changed=True, only=only)
            case 4:
                self.settings = {"paper": self.random.choice(["a4", "letter"])}
                self.reprint(changed=True, **self.settings)
            case 5:
                self.print_everything()
            case 6:
                self.reprint(only=only)
            case _:
                self.reprint(changed=True)


def without_empty(envelopes):
    return {name: +paper for name, paper in envelopes.items() if paper != Counter()}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_week_ends_with_the_right_envelopes(make_game, tmp_path, seed):
    week = Week(seed, make_game)
    for _ in range(7):
        week.play_a_day()
    for key in CAST:
        week.entries[key]["absent"] = False
    week.save()
    week.reprint(changed=True)
    fresh = stuffed(built(week.game, tmp_path / "fresh", **week.settings))
    assert without_empty(week.envelopes) == without_empty(fresh)
    assert not build(week.game, changed=True).files
