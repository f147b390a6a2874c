import pytest

from cardgen.load.game import load


@pytest.fixture
def read(make_game, tmp_path):
    """Loads a game made as `make_game` makes it. Each call has a folder of its own."""

    def read(*args, overrides=None, **kwargs):
        return load(
            make_game(*args, folder=f"game{len(list(tmp_path.iterdir()))}", **kwargs),
            overrides or {},
        )

    return read


@pytest.fixture
def good(read):
    """The game, which must load without even a warning, other than of an encoding that may be
    `guessed`.
    """

    def good(*args, guessed=False, **kwargs):
        game, problems = read(*args, **kwargs)
        problems = [
            one for one in problems if not (guessed and "encoding was guessed" in one.message)
        ]
        assert not problems, "\n".join(map(str, problems))
        return game

    return good


@pytest.fixture
def bad(read):
    """The one error in a game."""

    def bad(*args, **kwargs):
        game, problems = read(*args, **kwargs)
        assert game is None
        assert len(problems) == 1, "\n".join(map(str, problems))
        return problems[0]

    return bad
