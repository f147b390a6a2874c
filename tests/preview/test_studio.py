from contextlib import closing

import pytest

from cardgen.preview import studio
from cardgen.render.workers import Workers


@pytest.fixture
def opened(make_game):
    with Workers() as workers, closing(studio.Studio(make_game(items="- name: Lamp"), {}, workers)) as opened:
        yield opened


def messages_after_a_save(opened):
    opened.refresh()
    return [problem.message for problem in opened.when_current(lambda: opened.problems).result()]


def test_a_fault_in_cardgen_is_shown_and_outlived(opened, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(studio, "props_of", lambda *_: 1 / 0)
        assert messages_after_a_save(opened) == ["cardgen failed: ZeroDivisionError: division by zero"]
    assert "Traceback" in capsys.readouterr().err
    assert messages_after_a_save(opened) == []
    assert opened.edition.props[0].piece.title == "Lamp"
