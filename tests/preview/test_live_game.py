import json
from contextlib import closing

import pytest

from cardgen.preview import live_game
from cardgen.typeset.workers.pool import WorkerPool


@pytest.fixture
def opened(make_game):
    with (
        WorkerPool() as workers,
        closing(live_game.LiveGame(make_game(items="- name: Lamp"), {}, workers)) as opened,
    ):
        yield opened


def messages_after_a_save(opened):
    opened.refresh()
    return [problem.message for problem in opened.when_current(lambda: opened.problems).result()]


def test_a_fault_in_cardgen_is_shown_and_outlived(opened, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(live_game, "composed", lambda *_: 1 / 0)
        assert messages_after_a_save(opened) == [
            "cardgen failed: ZeroDivisionError: division by zero"
        ]
    assert "Traceback" in capsys.readouterr().err
    assert messages_after_a_save(opened) == []
    assert opened.laid_out.ready[0].piece.title == "Lamp"


def test_an_edit_to_a_long_sheet_redraws_one_page_just_as_a_fresh_start_would(make_game):
    def write(ending):
        paragraphs = [f"Night {n} was long, and *nobody* slept through it. " * 9 for n in range(36)]
        entry = {"name": "Ada", "background": "\n\n".join([*paragraphs, ending])}
        (folder / "characters.yaml").write_text(json.dumps([entry]))

    def pictures(live):
        assert messages_after_a_save(live) == []
        sheet = max(live.laid_out.ready, key=lambda ready: len(ready.tiles))
        live.on_screen = [sheet.piece.key]
        return [live.picture(tile).key for tile in sheet.tiles]

    folder = make_game(characters="- name: Ada")
    with WorkerPool() as workers:
        with closing(live_game.LiveGame(folder, {}, workers)) as live:
            for ending in ("Then", "Then came dawn"):
                write(ending)
                before = pictures(live)
            write("Then came dawn.")
            after = pictures(live)
        with closing(live_game.LiveGame(folder, {}, workers)) as fresh:
            assert pictures(fresh) == after
    assert len(after) >= 3
    assert after[:-1] == before[:-1]
    assert after[-1] != before[-1]
