"""Seeded games to time."""

import csv
import json
import random
import re

import yaml
from PIL import Image, ImageFilter

from cardgen.text import strings_in

URL = "https://example.org/game"
WORDS = (
    "a an and as at by for from her his in it of on the to was with ash bell candle cellar court debt door glass "
    "iron key lantern letter night oath river salt secret silver stair thorn winter borrowed broken forgotten hidden "
    "locked opens carries remembers whispers before beneath nobody somewhere ceremonial inheritance"
)
SKILLS = [
    "Academics",
    "Athletics",
    "Brawl",
    "Computer",
    "Empathy",
    "Lore",
    "Medicine",
    "Occult",
    "Security",
    "Stealth",
]
ATTRIBUTES = ["Physical", "Social", "Mental"]


def prose(rng, count):
    return " ".join(rng.choices(WORDS.split(), k=count)).capitalize() + "."


def skewed(rng, median, most):
    return max(3, min(most, round(rng.lognormvariate(0, 0.7) * median)))


def save(folder, **files):
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(content, sort_keys=False, width=10_000))
    return folder


def weapons(count, seed, words=(15, 40)):
    rng = random.Random(seed)
    return [
        {
            "name": f"{prose(rng, 2)[:-1].title()} {number}",
            "bonus": f"+{rng.choice([1, 1, 1, 2, 3])}",
            "damage": rng.choice(["Bashing", "Lethal"]),
            "range": rng.choice(["Melee", "1 Turn", "2 Turns"]),
            "durability": f"{rng.randint(1, 5)} {rng.choice(['Bashing', 'Lethal'])}",
            "description": prose(rng, rng.randint(*words)),
        }
        for number in range(count)
    ]


def armoury(folder, cards, spreadsheet=False):
    save(
        folder,
        game={"name": "Armoury", "ruleset": "d6", "reference_url": URL, "print": {"paper": "a4"}},
        weapons=cards,
    )
    (folder / ".peers.json").write_text(json.dumps(cards))
    if spreadsheet:
        (folder / "weapons.yaml").unlink()
        with (folder / "weapons.csv").open("w", newline="") as file:
            csv.writer(file).writerows([cards[0], *(card.values() for card in cards)])
    return folder


def photo_album(folder, count, seed):
    armoury(
        folder,
        [
            card | {"image": f"{number}.jpg"}
            for number, card in enumerate(weapons(count, seed, (5, 15)))
        ],
    )
    (folder / "images").mkdir()
    noise = Image.frombytes("RGB", (1000, 750), random.Random(seed).randbytes(1000 * 750 * 3))
    photo = noise.filter(ImageFilter.GaussianBlur(1)).resize((4000, 3000))
    for number in range(count):
        photo.putpixel((number * 9, 0), (255, 0, 0))
        photo.save(folder / f"images/{number}.jpg", quality=90)
    return folder


def weekend(folder, times, seed):
    """As large as one published weekend game: 66 characters, 127 items, 142 signs and 40 ability
    cards.
    """
    rng = random.Random(seed)

    def named(kind, count):
        return [
            {"name": f"{prose(rng, 2)[:-1].title()} {kind}{number}"}
            for number in range(count * times)
        ]

    characters, items, obstacles, powers = (
        named("C", 66),
        named("I", 127),
        named("O", 142),
        named("P", 40),
    )
    for item in items:
        item |= {
            "description": prose(rng, skewed(rng, 29, 171)),
            "bonus": 1,
            "skills": rng.choice(SKILLS),
        }
    for power in powers:
        power |= {"cost": "1 Willpower", "effect": prose(rng, skewed(rng, 97, 170))}
    for obstacle in obstacles:
        way = f"{rng.choice(ATTRIBUTES)} + {rng.choice(SKILLS)} vs {rng.choice([5, 8, 15])}"
        obstacle |= (
            {"challenge": way} if rng.random() < 0.7 else {"requires": f"{rng.choice(SKILLS)} 3"}
        )
        obstacle |= {"description": prose(rng, skewed(rng, 91, 540)), "success": prose(rng, 20)}
        obstacle |= {"location": f"Room {rng.randrange(15 * times)}"}
    for character in characters:
        character |= {
            "concept": prose(rng, 4),
            "badge": prose(rng, 6),
            "attributes": {name: rng.randint(3, 8) for name in ATTRIBUTES},
            "skills": {name: rng.randint(1, 5) for name in rng.sample(SKILLS, 6)},
            "traits": {"Gifts": {prose(rng, 2)[:-1] + str(number): number for number in (1, 2, 3)}},
            "background": "\n\n".join(prose(rng, 60) for _ in range(rng.randint(1, 6))),
            "goals": [prose(rng, 9) for _ in range(3)],
            "carries": [item["name"] for item in rng.sample(items, 2)],
            "powers": [rng.choice(powers)["name"]],
            "st_notes": prose(rng, 25),
        }
    game = {"name": "Weekend", "ruleset": "met", "reference_url": URL}
    return save(
        folder, game=game, characters=characters, items=items, obstacles=obstacles, powers=powers
    )


def saga(folder, times, seed):
    """As wordy as one published weekend game, and marked up as real prose is.

    That has 37 sheets of 3,600 words, 262 handouts, 330 folds, and 7,000 names and pronouns.
    """
    rng = random.Random(seed)
    cast = [f"{prose(rng, 1)[:-1]} Guest{number}" for number in range(37 * times)]

    def paragraph(count):
        words = prose(rng, count).split()
        for _ in range(count // 37):
            words[rng.randrange(count)] = f"[[{rng.choice(cast)}.{rng.choice(['first', 'they'])}]]"
        for mark in ("**{}**", "*{}*", "“{}”", "{}’s", "({})"):
            if rng.random() < count / 400:
                at = rng.randrange(count)
                words[at] = mark.format(words[at])
        return " ".join(words)

    def story(words):
        return "\n\n".join(paragraph(rng.randint(30, 130)) for _ in range(max(1, words // 80)))

    items = [
        {"name": f"Relic {number}", "description": paragraph(skewed(rng, 30, 170))}
        for number in range(160 * times)
    ]
    characters = [
        {
            "name": name,
            "pronouns": rng.choice(["she/her", "he/him", "they/them"]),
            "background": f"{story(rng.randint(2200, 4200))} [ST]{prose(rng, 20)}[/ST]",
            "goals": [prose(rng, 25) for _ in range(6)],
            "sealed": [{"when": f"bell {n} rings", "text": story(60)} for n in range(9)],
            "carries": [item["name"] for item in rng.sample(items, 5)],
        }
        for name in cast
    ]
    handouts = [
        {
            "name": f"Paper {number}",
            "text": story(min(5200, round(rng.lognormvariate(5.2, 1.3)))),
            "to": rng.sample(cast, rng.choice([1, 1, 2, 6])),
        }
        for number in range(262 * times)
    ]
    game = {"name": "Saga", "ruleset": "met", "reference_url": URL}
    return save(folder, game=game, characters=characters, items=items, handouts=handouts)


def prose_as_html(folder):
    """Each paragraph of a game once, in one column, with no marks and a word for each reference."""
    sources = [yaml.safe_load(file.read_text()) for file in sorted(folder.glob("*.yaml"))]
    texts = (text for text in strings_in(sources) if len(text.split()) > 4)
    plain = re.sub(r"\*|\[/?ST\]", "", re.sub(r"\[\[.*?\]\]", "them", "\n\n".join(texts)))
    head = '<meta charset="utf-8"><style>body { font: 10pt "DejaVu Serif" }</style>'
    return head + "".join(f"<p>{paragraph}</p>" for paragraph in plain.split("\n\n"))


def nested_boxes(folder, count, seed):
    """Boxes five deep, each with an icon in its text and a table."""
    rng = random.Random(seed)
    icons = ["key", "sword", "candle", "bell", "skull", "lock", "map", "crown"]
    table = "| Roll | Find |\n|---|---|\n| 1 | Ash |\n| 2 | Salt |"
    items = [
        {"name": f"Box {n}", "description": f":{rng.choice(icons)}: {prose(rng, 8)}\n\n{table}"}
        | ({"contains": [f"Box {n + 1}"]} if n % 5 < 4 else {})
        | ({"location": f"Room {n % 40}"} if n % 5 == 0 else {})
        for n in range(count)
    ]
    return save(folder, game={"name": "Boxes", "ruleset": "none"}, items=items)


def chain_of_doors(folder, count):
    """Behind each door is the key to the next."""
    keys = [{"name": f"Key{number}"} for number in range(count + 1)]
    doors = [
        {"name": f"Door{n}", "requires": f"Key{n}", "success": {"text": "In.", "contains": key}}
        for n, key in enumerate(key["name"] for key in keys[1:])
    ]
    cast = [{"name": f"Guest{number}", "carries": "Key0"} for number in range(10)]
    game = {"name": "Doors", "ruleset": "met"}
    return save(folder, game=game, characters=cast, items=keys, obstacles=doors)
