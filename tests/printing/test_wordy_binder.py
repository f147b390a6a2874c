"""The binder of a wordy game cites long texts, and still holds every secret."""

import json

import pytest

from cardgen.pieces.binder import entries
from tests.pdfs import built, text_of

FILLER = "The night went on, and nobody left the hall. " * 30


def story(name):
    return f"{name}opening. {FILLER}\n\nYou lied. [ST]{name}secret.[/ST]\n\n{FILLER}{name}ending."


@pytest.fixture
def game(make_game):
    sealed = [
        {"when": "the bell rings", "text": "Foldtext."},
        {"when": "you sleep", "text": "Dreamtext.", "contains": "Locket"},
    ]
    characters = [
        {"name": "Ann", "background": story("Ann"), "sealed": sealed, "st_notes": "Notetext."},
        {"name": "Bob", "background": story("Bob"), "absent": True},
    ]
    handouts = [
        {"name": "Memo", "to": "Ann", "text": "Memotext. [ST]Forged.[/ST]"},
        {"name": "Diary", "to": "Ann", "text": story("Diary")},
    ]
    return make_game(
        characters=json.dumps(characters), handouts=json.dumps(handouts), items="name: Locket"
    )


def test_a_short_game_is_in_the_binder_in_full(game):
    binder = text_of(built(game) / "storyteller/binder.pdf")
    assert "Annending" in binder and "Diaryending" in binder and "A long text" not in binder


def test_only_what_is_printed_elsewhere_is_cited(game, monkeypatch):
    monkeypatch.setattr(entries, "WORDY_GAME", 1000)
    out = built(game)
    binder = text_of(out / "storyteller/binder.pdf")
    assert binder.count("This text is long, so read it on the printed piece.") == 2
    assert "Annending" not in binder and "Annending" in text_of(out / "print/sheets.pdf")
    assert "Diaryending" not in binder and "Diaryending" in text_of(out / "print/handouts.pdf")
    kept = "Annsecret Diarysecret Forged Notetext Foldtext Dreamtext Memotext Bobopening Bobending"
    assert [word for word in kept.split() if word not in binder] == []
    assert "Contains: Locket" in binder
    assert "secret" not in text_of(out / "players/ann.pdf")
