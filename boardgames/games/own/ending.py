"""The end of a user's game: the last position, and a cup in the winner's colour."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from boardgames.core.edits import tell
from boardgames.core.game import EVERYTHING
from boardgames.core.language import tr
from boardgames.core.match import Match
from boardgames.core.text import prose
from boardgames.games.own.scene import art
from boardgames.games.own.scene.layout import Layout
from boardgames.games.own.table.tokens import seat_token
from boardgames.games.own.table.traits import Traits
from boardgames.games.own.table.zones import Zone
from boardgames.lab.reports.summary import result_detail
from boardgames.lab.review.moments import Lead
from boardgames.sdk.outline import Outline
from boardgames.sdk.survey import by_seat
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_left, inset
from boardgames.ui.drawing.motion import ease_out
from boardgames.ui.table.ending.contract import Act, Ending
from boardgames.ui.table.ending.sounds import beats, notes
from boardgames.ui.table.ending.stage import CLIMAX, Stage


def _zones(outline: Outline, traits: Traits, state: Any) -> list[Zone]:
    return traits.zones(state.view(EVERYTHING, ()).values, outline)


def _paint(outline: Outline, traits: Traits, stage: Stage) -> None:
    match, look = stage.match, outline.style
    assert match.outcome is not None
    winners = match.outcome.winners

    def table(layer: Canvas) -> None:
        art.paint_felt(look, layer, layer.area)
        space = cut_left(inset(centred(layer.area, 1240, 520), 20, 14), 760)
        layout = Layout(_zones(outline, traits, match.state), space, len(match.seats), 0, look.rows)
        art.paint_still(layer, look, layout, match.names, winners)

    stage.canvas.layer(("last table", match.seed, id(match.state)), stage.area, table)
    risen, centre = stage.span(0.5, CLIMAX, ease_out), stage.at((1020, 230))
    stage.put("glow", (1020, 230), 480, theme.FOCUS if winners else theme.MUTED, 0.5 * risen)
    sprite, tint = ("icons/cup", theme.FOCUS) if winners else ("icons/flag", theme.MUTED)
    stage.put(sprite, (1020, 300 - 90 * risen), 230, tint, risen)
    for number, seat in enumerate(winners):
        x = 1020 + 72 * (number - (len(winners) - 1) / 2)
        at = stage.at((x, 390 - 26 * stage.hop(CLIMAX, CLIMAX + 1.2, 3)))
        art.paint_piece(stage.canvas, seat_token(seat, look), at, 70, look.table, risen)
    if winners:
        stage.sparks(centre, CLIMAX, theme.FOCUS, 260)


def _spots(outline: Outline, traits: Traits, match: Match, step: int) -> Iterator[str]:
    old, new = (_zones(outline, traits, match.until(n).state) for n in (max(0, step - 1), step))
    was = {place.spot: place.tokens for zone in old for place in zone.places}
    for zone in (zone for zone in new if zone.kind in ("board", "track")):
        yield from (p.spot for p in zone.places if p.tokens and p.tokens != was.get(p.spot))


def _told(match: Match, step: int) -> str:
    lines = (tell(match.game, each, match.names) for each in match.events(None, step - 1, step))
    return prose(*lines)


def _lead(traits: Traits, match: Match) -> Lead:
    name, is_good = traits.standing or ("", True)

    def scores(state: Any) -> Sequence[int]:
        players = len(match.seats)
        numbers = by_seat(state.view(EVERYTHING, ()).values.get(name), players) if name else None
        return [round(each if is_good else -each) for each in numbers or [0] * players]

    method = tr("It counts “{name}”, which told most about the winner in trial games.", name=name)
    return Lead(
        method if name else tr("No value of this game tells who leads."), match.names, scores, _told
    )


def ending_for(outline: Outline, traits: Traits) -> Ending:
    sound = beats(0.3, 0.12, 8, 200) + notes(1.3, 0.15, 330, 392, 494)
    act = Act(partial(_paint, outline, traits), sound)
    return Ending(
        defaultdict(lambda: act),
        result_detail,
        partial(_spots, outline, traits),
        partial(_lead, traits),
        lost_by_all=outline.losses,
    )
