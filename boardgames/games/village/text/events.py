"""The events of Hearts and Minds in words."""

from collections.abc import Sequence

from boardgames.core.edits import ByReferee
from boardgames.core.language import later, said, tr
from boardgames.games.village.rules import events
from boardgames.games.village.rules.titles import THE
from boardgames.games.village.text.names import DOING, title

_BEGAN = {
    "refuel": later("{piece} starts refuelling."),
    "engage": later("{piece} starts holding talks."),
    "load": later("{piece} starts loading."),
    "deliver": later("{piece} starts delivering."),
    "plant": later("{piece} starts planting."),
}
_FINISHED = {
    "refuel": later("{piece} has refuelled."),
    "engage": later("{piece} ends its talks."),
    "load": later("{piece} has loaded aid."),
    "deliver": later("{piece} delivers aid."),
    "withdraw": later("{piece} withdraws money."),
    "pay": later("{piece} pays the Bomb Maker."),
    "fetch": later("{piece} fetches supplies."),
    "supply": later("{piece} supplies the Bomb Maker."),
    "collect": later("{piece} collects the IED."),
    "plant": later("{piece} plants an IED."),
}
_MAKER_TOLD = {
    "wants_money": later("The captive says: the Bomb Maker wants money."),
    "wants_supplies": later("The captive says: the Bomb Maker wants supplies."),
    "building": later("The captive says: the Bomb Maker is building."),
    "ready": later("The captive says: the Bomb Maker has an IED ready."),
}
_VILLAGE_CHANGED = {
    "wants_talks": later("{village} wants talks ({sentiment}%)."),
    "wants_aid": later("{village} wants aid ({sentiment}%)."),
    "won": later("{village} is won ({sentiment}%)."),
}


def line(event: events.VillageEvent, names: Sequence[str]) -> str:
    match event:
        case ByReferee():
            return ""
        case events.SitesDrawn(site, bank):
            return tr(
                "The Bomb Maker is in {village}, and the Bank in {other}.",
                village=title(site),
                other=title(bank),
            )
        case events.TurnBegan(turn):
            return tr("— Turn {turn} —", turn=turn)
        case events.Moved(piece, _, end):
            return tr(
                "{piece} to {place}.", context="village", piece=title(piece), place=title(end)
            )
        case events.Began(piece, action):
            return _BEGAN[action].format(piece=title(piece))
        case events.Finished(piece, action):
            return _FINISHED[action].format(piece=title(piece))
        case events.WithdrawalFailed():
            return tr("The Bank has too little left.")
        case events.Exploded(piece, place, strength):
            return tr(
                "An IED on {road} hits {vehicle}: strength {strength}%.",
                road=title(place),
                vehicle=THE[piece],
                strength=strength,
            )
        case events.AidLost(stock):
            return tr("Its load is lost: {stock} aid is left.", stock=stock)
        case events.Crossed(vehicle, piece):
            return tr("{agent} passes {vehicle}.", agent=title(piece), vehicle=THE[vehicle])
        case events.Reported(_, piece, place, action) if action:
            return tr(
                "Report: {vehicle} at {place}, {activity}.",
                vehicle=title(piece),
                place=title(place),
                activity=DOING[action],
            )
        case events.Reported(_, piece, place):
            return tr("Report: {vehicle} at {place}.", vehicle=title(piece), place=title(place))
        case events.Sighted(_, piece, place, planting) if planting:
            return tr(
                "UAV sights {agent} planting at {place}.", agent=THE[piece], place=title(place)
            )
        case events.Sighted(_, piece, place):
            return tr("UAV sights {agent} at {place}.", agent=THE[piece], place=title(place))
        case events.Captured(_, piece, place):
            return tr("Patrol captures {agent} at {place}.", agent=THE[piece], place=title(place))
        case events.SiteTold(site, bank):
            return tr(
                "The captive says: the Bomb Maker is in {village}, and the Bank in {other}.",
                village=title(site),
                other=title(bank),
            )
        case events.IedLearned(place, "captive"):
            return tr("The captive says: an IED lies in {road}.", road=title(place))
        case events.IedLearned(place):
            return tr("The UAV saw it: an IED lies in {road}.", road=title(place))
        case events.MakerTold(_, maker):
            return said(_MAKER_TOLD[maker])
        case events.VillageChanged(place, village):
            return _VILLAGE_CHANGED[village.state].format(
                village=title(place), sentiment=village.sentiment
            )
        case events.IedBuilt():
            return tr("The Bomb Maker has an IED ready.")
        case events.RanDry(piece):
            return tr("{vehicle} runs dry, and is towed to the base.", vehicle=title(piece))
        case events.Recovered(piece):
            return tr("{piece} is back in action.", piece=title(piece))
