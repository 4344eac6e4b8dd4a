"""How often a Quick game of Hearts and Minds against a bot needs the player.

A moment is each time that the table stands still until the player gives input, the opening
included. All the clicks up to the next Run belong to it. The player is a simple plan that sees
one side's view, and clicks the real controls.
"""

import time
from argparse import ArgumentParser
from collections import Counter
from statistics import mean, median
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from boardgames.core.match import Match, Seat
from boardgames.games.village.game import GAME
from boardgames.games.village.rules import events
from boardgames.games.village.rules.board import BLUE, RED, SIDES
from boardgames.games.village.rules.options import QUICK
from boardgames.games.village.rules.stock import STANDARD
from boardgames.games.village.rules.view import VillageView
from boardgames.screens.checks.pictures import headless_app
from boardgames.ui.table.play import PlayScene, open_table
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.display import DESIGN_SIZE
from boardgames.ui.toolkit.dropdown import Dropdown

TARGET = 15


class Result(NamedTuple):
    moments: int
    presses: int
    turns: int
    won: bool


class Player:
    """Without `repeats` it gives no standing order, but for the UAV's watch."""

    def __init__(self, app: App, seat: int, repeats: bool) -> None:
        self._app, self._seat, self._repeats = app, seat, repeats
        self._presses = self._blasts = 0

    def play(self, bot: str, seed: int) -> Result:
        app, seats = self._app, [Seat(bot=bot)]
        seats.insert(self._seat, Seat())
        open_table(app, match := Match(GAME, QUICK.options, seats, seed))
        table, moments = app.scene, 0
        assert isinstance(table, PlayScene)
        while not match.outcome:
            app.update(0.5)
            if app.runner.thinking:
                time.sleep(0.001)
            elif table.control("submit") and self._has_choice(table):
                moments += 1
                self._give_orders(table.state.seen.view)
                while table.playback.board.standing_action() is None:  # twice, past a warning
                    self._press("g")
        return Result(moments, self._presses, match.length, self._seat in match.outcome.winners)

    def _has_choice(self, table: PlayScene) -> bool:
        return not table.playback.timeline.running and table.state.seen.automatic is None

    def _give_orders(self, view: VillageView) -> None:
        blasts = sum(isinstance(event, events.Exploded) for event in view.events)
        for name, (place, repeats) in self._wishes(view).items():
            card = next(
                w for w in self._app.scene.widgets if getattr(w, "id", "") == f"orders:{name}"
            )
            assert isinstance(card, Dropdown)
            changes_road = blasts > self._blasts and name in ("patrol", "convoy")
            if card.text in ("Wait", "No order") or changes_road:
                self._click(f"card:{name}")
                if repeats:
                    self._click("mode:repeat")
                self._click(f"place:{place}")
                if name in ("patrol", "convoy") and blasts % 2:
                    self._press("o")
        self._blasts = blasts

    def _wishes(self, view: VillageView) -> dict[str, tuple[str, bool]]:
        """Blue wins one village after the other. Red mines the road that Blue drives most."""
        if self._seat == BLUE:
            village = next(
                v for v in STANDARD.land.villages if view.common.villages[v].state != "won"
            )
            wish = village, self._repeats
            return {"patrol": wish, "convoy": wish, "uav": ("valley", True)}
        driven = Counter(
            event.end
            for event in view.events
            if isinstance(event, events.Moved) and event.piece in ("patrol", "convoy")
        )
        road = max(
            STANDARD.land.links["base"], key=lambda road: (road not in view.own.ieds, driven[road])
        )
        wish = view.own.maker_site, self._repeats
        return {"financier": wish, "smuggler": wish, "digger": (road, False)}

    def _click(self, control_id: str) -> None:
        control = self._app.scene.control(control_id)
        assert control, control_id
        rect = self._app.canvas.to_pixels(control.rect)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):  # beside any counter on it
            self._app.handle(pygame.Event(kind, pos=(rect.left + 4, rect.centery), button=1))
        self._presses += 1

    def _press(self, key: str) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self._app.handle(pygame.Event(kind, key=pygame.key.key_code(key), mod=0, unicode=""))
        self._presses += 1


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30, help="for each row; seeds count from 1")
    parser.add_argument("--bot", default=GAME.default_bot, choices=list(GAME.bots))
    given = parser.parse_args()
    print(
        f"| side | orders | moments: median (range) | at most {TARGET} | presses | turns | wins |"
    )
    print("|---|---|---|---|---|---|---|")
    with headless_app(DESIGN_SIZE) as app:
        app.change_settings(replace(app.settings, motion="off"))
        for seat in (BLUE, RED):
            for repeats in (True, False):
                seeds = range(1, given.games + 1)
                results = [Player(app, seat, repeats).play(given.bot, seed) for seed in seeds]
                moments, presses, turns, wins = zip(*results, strict=True)
                cells = (
                    SIDES[seat].capitalize(),
                    "standing" if repeats else "one job at a time",
                    f"{median(moments):g} ({min(moments)}-{max(moments)})",
                    f"{sum(count <= TARGET for count in moments)} of {len(results)}",
                    f"{mean(presses):.0f}",
                    f"{mean(turns):.0f}",
                    str(sum(wins)),
                )
                print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
