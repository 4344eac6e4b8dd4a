"""The starters, and the manual's bots, play whole games as bot files."""

import re
from pathlib import Path

import pytest

from boardgames.bots.files import seating
from boardgames.cli import main
from boardgames.core.match import Match
from boardgames.games.registry import GAMES

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    """One path for all, so that one process a game plays every example."""
    yield tmp_path_factory.mktemp("examples") / "example.py"
    seating.close_idle()


def examples():
    for page in sorted(DOCS.rglob("*.md")):
        blocks = re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
        own = page.stem.removesuffix("-view")
        for number, block in enumerate(b for b in blocks if "def choose(" in b):
            for game in [own] if own in GAMES else GAMES:
                yield pytest.param(game, block, id=f"{page.stem}-{number}-{game}")


def faults(game, bot):
    """Of a game from each side."""
    for names in ([str(bot), "random"], ["random", str(bot)]):
        match = Match(GAMES[game], None, seating.seats(names), seed=1)
        yield seating.play_out(match, names, 60).faults


@pytest.mark.parametrize(("game", "source"), list(examples()))
def test_the_manuals_bots_never_forfeit(game, source, bot):
    bot.write_text(source, "utf-8")
    assert list(faults(game, bot)) == [{}, {}]


@pytest.mark.parametrize("game", GAMES)
def test_new_bot_writes_a_bot_that_plays(game, bot):
    bot.unlink(missing_ok=True)
    assert main(["new-bot", game, str(bot)]) == 0
    assert not re.search(r"docs/|\.md\b", bot.read_text("utf-8"))  # a student may have no manual
    assert list(faults(game, bot)) == [{}, {}]


def test_new_bot_never_overwrites_and_wants_a_python_file(tmp_path, capsys):
    (tmp_path / "mine.py").write_text("a week's work")
    assert main(["new-bot", "red", str(tmp_path / "mine.py")]) == 2
    assert main(["new-bot", "red", str(tmp_path / "mine")]) == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["a week's work"]
    assert capsys.readouterr().err.count("\n") == 2
