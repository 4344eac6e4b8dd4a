"""RED's events in words."""

from collections.abc import Sequence

from boardgames.core.edits import ByReferee
from boardgames.core.language import tr
from boardgames.core.text import capital, listing
from boardgames.games.red.rules import events
from boardgames.games.red.rules.dice import roll_of
from boardgames.games.red.text.throws import ROLLS


def dice_caption(rolled: events.Thrown) -> str:
    return capital(ROLLS[roll_of(rolled.faces)])


def line(event: events.RedEvent, names: Sequence[str]) -> str:
    match event:
        case ByReferee():
            return ""
        case events.Declared(seat, pair):
            return tr(
                "{name} pairs {white} and {black}.",
                name=names[seat],
                white=pair.white,
                black=pair.black,
            )
        case events.Thrown(owner=seat, faces=faces):
            return tr(
                "{name} throws {roll}.", name=names[seat], roll=ROLLS[roll_of(faces)], context="red"
            )
        case events.Passed(seat):
            return tr("The dice pass to {name}.", name=names[seat])
        case events.Captured(seat, node):
            return tr("{name} captures {node}.", name=names[seat], node=node)
        case events.Infected(nodes):
            return tr("RED takes over {nodes}.", nodes=listing(nodes))
        case events.Dropped(second_capture):
            return (
                tr("The second capture lapses.") if second_capture else tr("The pair is put back.")
            )
        case events.CutOff(nodes, by_red):
            if by_red:
                return tr("Cut off from the rim and turned red: {nodes}.", nodes=listing(nodes))
            return tr("Cut off from the rim and removed: {nodes}.", nodes=listing(nodes))
