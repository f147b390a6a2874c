"""The digest by which a build knows that the game has changed."""

import json
import tracemalloc

from cardgen.pipeline.game_digest import game_digest
from cardgen.pipeline.inspection import inspect


def test_a_text_is_not_copied_for_each_entry_that_it_mentions(make_game):
    items = [{"name": f"Cup {number}"} for number in range(100)]
    text = " ".join(f"[[{item['name']}]] {'is on the shelf. ' * 30}" for item in items)
    game = make_game(items=json.dumps(items), handouts=json.dumps({"name": "List", "text": text}))
    inspected, _ = inspect(game, {})
    tracemalloc.start()
    game_digest(inspected)
    _, most_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert most_bytes < 10 * len(text)
