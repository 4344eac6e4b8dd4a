"""Infinite Strategy's scenarios, decks and teams, by picture."""

from functools import partial

from pygame import FRect

from boardgames.core.language import tr, tr_stored
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.scene.pictures import paint_deck, paint_scenario
from boardgames.games.infinite.text.descriptions import aims
from boardgames.games.infinite.text.rule_sentences import scenario_lines
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.setup import Gallery, Offer, Side, portrait
from boardgames.ui.table.board import Section

_TEAM_LOOKS = ((theme.ACCENT, "emblems/shield"), (theme.DANGER, "emblems/sword"))


def _sides(options: InfiniteOptions, seat: int) -> list[Side]:
    scenario, players = options.the_scenario, options.players
    if scenario.format == "free":
        ((_, aim),) = aims(scenario)
        return [
            Side(
                "own",
                tr("Each for themselves"),
                aim,
                portrait(theme.WARNING, "emblems/crown"),
                seat,
            )
        ]
    sides = []
    for team, (title, aim) in enumerate(aims(scenario)):
        seats = [each for each in range(players) if scenario.team_of(each, players) == team]
        own = seat if seat in seats else seats[0]
        sides.append(Side("ab"[team], title, aim, portrait(*_TEAM_LOOKS[team]), own))
    return sides


def _paint_scenario(canvas: Canvas, rect: FRect, options: InfiniteOptions, seat: int) -> None:
    paint_scenario(canvas, rect, options)


def _paint_deck(canvas: Canvas, rect: FRect, options: InfiniteOptions, seat: int) -> None:
    paint_deck(canvas, rect, options.the_decks[seat], options.content.pictures)


def _briefing(options: InfiniteOptions) -> Section:
    scenario = options.the_scenario
    picture = partial(paint_scenario, options=options)
    return Section(
        tr_stored(scenario.title),
        "\n".join([tr_stored(scenario.story or scenario.about), *scenario_lines(options)]),
        picture,
    )


SETUP = Offer(
    _sides, (Gallery("scenario", _paint_scenario), Gallery("decks", _paint_deck)), _briefing
)
