"""RED's events in words."""

from collections.abc import Sequence

from boardgames.core.edits import ByReferee
from boardgames.core.text import listing
from boardgames.games.red.rules import events
from boardgames.games.red.rules.dice import roll_of


def dice_caption(rolled: events.Thrown) -> str:
    return roll_of(rolled.faces).value.capitalize()


def line(event: events.RedEvent, names: Sequence[str]) -> str:
    match event:
        case ByReferee():
            return ""
        case events.Declared(seat, pair):
            return f"{names[seat]} pairs {pair.white} and {pair.black}."
        case events.Thrown(owner=seat, faces=faces):
            return f"{names[seat]} throws {roll_of(faces).value}."
        case events.Passed(seat):
            return f"The dice pass to {names[seat]}."
        case events.Captured(seat, node):
            return f"{names[seat]} captures {node}."
        case events.Infected(nodes):
            return f"RED takes over {listing(nodes)}."
        case events.Dropped(second_capture):
            return "The second capture lapses." if second_capture else "The pair is put back."
        case events.CutOff(nodes, by_red):
            fate = "turned red" if by_red else "removed"
            return f"Cut off from the rim and {fate}: {listing(nodes)}."
