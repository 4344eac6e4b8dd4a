"""The screens of a player's career, for the tour."""

import time
from collections.abc import Iterator

from boardgames.core.game import Game
from boardgames.screens.career.screen import CareerScreen, open_career
from boardgames.storage.user import challenges
from boardgames.ui.challenges.maker import MakerPage, open_maker
from boardgames.ui.challenges.scene import ChallengeScene, open_challenge
from boardgames.ui.table.play import PlayScene
from boardgames.ui.toolkit.app import App

_PATIENCE = 1000  # ticks


def tour(app: App, game: Game) -> Iterator[str]:
    if not app.progress.player:
        open_career(app, game)
        yield "who is playing"
        app.close_above(app.scenes[0])
        app.progress.pick("Ada")
    app.push(career := CareerScreen(app, game))
    for kind, tab in career.tabs.items():
        career.shown = kind
        career.refresh()
        yield kind
        if kind in ("rivals", "campaign"):
            tab.picked = 1
            tab.begin()
            if isinstance(app.scene, PlayScene):
                _settle(app, app.scene)
            yield "against a rival" if kind == "rivals" else "before a mission"
            app.close_above(career)
    challenge = challenges.stock(game.id)[0]
    open_challenge(app, challenge)
    table = app.scene
    assert isinstance(table, ChallengeScene)
    yield "a challenge"
    app.close_above(table)
    solve(table)
    yield "a solved challenge"
    match = challenge.position(app.links.find_game)
    open_maker(app, match, len(match.history), challenge.seat)
    assert isinstance(app.scene, MakerPage)
    app.scene.watch.stop_at_first()
    yield "setting a challenge"


def _settle(app: App, table: PlayScene) -> None:
    """Until the person is waited for."""
    for _ in range(_PATIENCE):
        if table.state.awaits_person and not table.playback.timeline.running:
            return
        app.update(0.2)
        time.sleep(0.01)


def solve(table: ChallengeScene) -> None:
    while not table.stand.is_solved:
        if not table.job:
            table.playback.submit(table.puzzle.best(table.stand))
        if table.job:
            table.job[0].wait()
        table.update(0)
        table.playback.skip()
