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
