"""A seeded game in the shape of one published one-evening game: 16 players, 65,000 words."""

import random

from tests.benchmarks.games import URL, prose, save, skewed

PLAYERS, ROOMS, SIGNS, COVERS, SHARED_HANDOUTS, POWERS, ITEMS = 16, 8, 104, 29, 33, 27, 45
PAGES_IN_BOOKLETS = (16, 16, 14, 12, 12, 10, 10, 9, 8, 8, 6, 5)
# For each memory that several players have, how many do.
SHARED_MEMORIES = (2, 2, 2, 3, 3, 4, 4)


class Writer:
    """Prose with emphasis, lists and references to the cast."""

    def __init__(self, rng, cast):
        self.rng, self.cast = rng, cast

    def title(self, number):
        return f"{prose(self.rng, 2)[:-1].title()} {number}"

    def paragraph(self, count):
        rng, words = self.rng, prose(self.rng, count).split()
        places = rng.sample(range(count), count)
        for mark, every in (("[[{name}]]", 45), ("**{word}**", 120), ("*{word}*", 120)):
            for _ in range(int(count / every + rng.random())):
                at = places.pop()
                words[at] = mark.format(name=rng.choice(self.cast), word=words[at])
        return " ".join(words)

    def story(self, count):
        parts = []
        while count > 0:
            length = min(self.rng.randint(40, 120), max(count, 12))
            if parts and self.rng.random() < 0.15:
                parts.append("\n".join(f"- {self.paragraph(length // 4)}" for _ in range(4)))
            else:
                parts.append(self.paragraph(length))
            count -= length
        return "\n\n".join(parts)


def evening(folder, seed, *, booklets=True):
    """Without `booklets`, their pages are loose sealed notes that are numbered by hand."""
    rng = random.Random(seed)
    cast = [f"{prose(rng, 1)[:-1]} Guest{number}" for number in range(PLAYERS)]
    rooms = [f"Room {number}" for number in range(ROOMS)]
    write = Writer(rng, cast)
    items = [
        {"name": write.title(f"I{n}"), "description": write.paragraph(skewed(rng, 18, 60))}
        for n in range(ITEMS)
    ]
    powers = [
        {"name": write.title(f"P{n}"), "effect": write.paragraph(skewed(rng, 40, 90))}
        for n in range(POWERS)
    ]
    characters = [
        {
            "name": name,
            "pronouns": rng.choice(["she/her", "he/him", "they/them"]),
            "background": write.story(rng.randint(900, 1500)),
            "goals": [write.paragraph(14) for _ in range(4)],
            "carries": [item["name"] for item in rng.sample(items, 3)],
            "powers": [power["name"] for power in rng.sample(powers, 7)],
            "sealed": [
                {"when": f"bell {n} rings", "text": write.story(skewed(rng, 40, 200))}
                for n in range(rng.choice([0, 1, 1, 2, 2]))
            ],
        }
        for name in cast
    ]
    handouts = [
        *_signs(write, rooms),
        *_papers(write),
        *(_notebook(write, n, is_booklet=booklets) for n in range(len(PAGES_IN_BOOKLETS))),
    ]
    return save(
        folder,
        game={"name": "Evening", "ruleset": "none", "reference_url": URL},
        characters=characters,
        items=items,
        powers=powers,
        handouts=handouts,
        locations=[{"name": room, "description": write.paragraph(12)} for room in rooms],
    )


def _signs(write, rooms):
    rng = write.rng
    signs = [
        {
            "name": write.title(f"S{n}"),
            "text": write.paragraph(skewed(rng, 25, 110)),
            "location": rng.choice(rooms),
        }
        for n in range(SIGNS)
    ]
    for cover, under in zip(signs[:COVERS], signs[COVERS:], strict=False):
        cover |= {"covers": under["name"], "location": under["location"]}
    return signs


def _papers(write):
    rng, cast = write.rng, write.cast
    chapters = (f"## {write.title(n)}\n\n{write.story(700)}" for n in range(15))
    yield {"name": "Rulebook", "to": "everyone", "text": "\n\n".join(chapters)}
    for n in range(SHARED_HANDOUTS):
        readers = rng.sample(cast, rng.choice([1, 2, 2, 3, 4]))
        text = write.story(min(350 + skewed(rng, 150, 750), 1100))
        yield {"name": write.title(f"H{n}"), "to": readers, "text": text}
    for n, readers in enumerate(SHARED_MEMORIES):
        note = {"when": f"you see badge {n}", "text": write.story(skewed(rng, 50, 200))}
        yield {"name": write.title(f"M{n}"), "to": rng.sample(cast, readers), "sealed": [note]}


def _notebook(write, number, *, is_booklet):
    texts = [write.story(skewed(write.rng, 35, 150)) for _ in range(PAGES_IN_BOOKLETS[number])]
    notebook = {
        "name": write.title(f"B{number}"),
        "to": write.cast[number],
        "text": write.paragraph(25),
    }
    if is_booklet:
        return notebook | {"booklet": True, "sealed": [{"text": text} for text in texts]}
    pages = [{"when": f"told to read page {n}", "text": text} for n, text in enumerate(texts, 1)]
    return notebook | {"sealed": pages}
