"""The screens for making a game, and the table that lays itself out."""

from collections.abc import Iterator

from boardgames.bots import choosing
from boardgames.core.errors import GameFileError
from boardgames.core.language import tr
from boardgames.core.match import Match, Seat
from boardgames.screens.own.bench import open_bench, show_mistake
from boardgames.screens.own.checking import CheckPage
from boardgames.screens.own.making import MakeScreen, take_file
from boardgames.screens.own.tutorial import TutorialPage
from boardgames.screens.setup import SetupScreen
from boardgames.storage import files
from boardgames.storage.user import own_games
from boardgames.ui.table.play import PlayScene, open_table
from boardgames.ui.toolkit.app import App


def tour(app: App) -> Iterator[str]:
    app.push(MakeScreen(app))
    yield "make a game"
    app.push(TutorialPage(app))
    yield "tutorial"
    app.pop()
    path = app.folder / "honey.py"
    files.write_atomically(path, own_games.starter("honey") + b"# as if from a friend\n")
    take_file(app, path)
    yield "a game file from someone else"
    app.switch()
    files.write_atomically(path, own_games.starter("honey"))
    (bench := open_bench(app, path)).load()
    assert bench.game is not None
    yield "a game file"
    app.push(SetupScreen(app, bench.game))
    yield "its set-up"
    app.switch(page := CheckPage(app, bench.game, games=2))
    page.watch.stop_at_first()
    yield "its check"
    match = Match(bench.game, {"players": 3}, [Seat(), *[Seat(bot=bench.game.default_bot)] * 2], 1)
    match.roll()
    open_table(app, match)
    yield "its table"
    show_mistake(
        app, GameFileError(path.name, 1, tr("This is only a test."), "x = 1", ["x = 0"], "crash")
    )
    yield "a mistake in it"
    choosing.play_out(match := match.until(1), [choosing.RANDOM] * 3)
    open_table(app, match)
    assert isinstance(app.scene, PlayScene)
    app.scene.show_finale()
    app.update(60)
    yield "its ending"
