"""The counters: large ones for the field map, small ones for the tracks and the secret maps."""

from collections.abc import Sequence

from boardgames.core.language import tr
from boardgames.games.village.kit.field_map import LARGE, SMALL
from boardgames.games.village.rules.board import AGENTS, VEHICLES
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.text.names import title
from boardgames.paper import ink
from boardgames.paper.counters import Counters, counter_sheets
from boardgames.paper.geometry import Box
from boardgames.paper.parts import Job, Part
from boardgames.paper.pen import Painter, Pen

_TURNS_AN_IED = 6  # the Financier's round trip, with withdrawing and paying


def most_ieds(options: VillageOptions) -> int:
    """No game can have more in the roads at once."""
    return min(options.bank_start // options.withdrawal, options.turn_limit // _TURNS_AN_IED)


def part(job: Job[VillageOptions]) -> Part:
    options = job.options
    vehicles = [_face(vehicle, title(vehicle)) for vehicle in VEHICLES]
    sites = [
        _face("maker", tr("Maker", context="village")),
        _face("bank", tr("Bank", context="village")),
        _face("maker", tr("State", context="village")),
    ]
    ieds = [_face("ied", tr("IED"))] * most_ieds(options)
    tracks = [
        _face("blast", tr("Strength", context="village")),
        *[_face("village", tr("Sentiment"))] * 2,
    ]
    tracks += [_face("village", tr("Wants", context="village"))] * 2
    red = [_face(agent, title(agent)) for agent in AGENTS]
    red += [
        _face("load", tr("Money", context="village")),
        _face("load", tr("Supplies", context="village")),
        _face("load", tr("Bomb", context="village")),
        *sites,
    ]
    blue = [
        _face("load", tr("Aid", context="village")),
        *(_face(agent, tr("Last seen", context="village")) for agent in AGENTS),
        *sites,
    ]
    groups = [
        Counters(tr("Blue’s vehicles, for the field map"), LARGE, LARGE, vehicles),
        _small(tr("For the tracks under the field map"), tracks),
        _small(tr("For Red’s secret map"), red),
        _small(tr("Red’s IEDs"), ieds),
        _small(tr("For Blue’s secret map"), blue if options.red_sees_all else vehicles + blue),
        _small(tr("For the IEDs that Blue learns of"), [] if options.red_sees_all else ieds),
    ]
    return counter_sheets(
        job,
        tr("Counters", context="village"),
        groups,
        tr("Vehicles, agents, cargo, IEDs and markers."),
    )


def _small(caption: str, faces: Sequence[Painter]) -> Counters:
    return Counters(caption, SMALL, SMALL, faces)


def _face(sprite: str, name: str) -> Painter:
    def paint(pen: Pen, box: Box) -> None:
        label, picture = box.inset(0.7).cut_bottom(box.height * 0.21)
        pen.sprite(f"village/{sprite}", picture)
        pen.text(name, label, ink.LABEL.sized(box.width * 0.46), "centre")

    return paint
