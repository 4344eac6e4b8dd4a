"""The events of Hearts and Minds in words."""

from collections.abc import Sequence

from boardgames.core.edits import ByReferee
from boardgames.games.village.rules import events
from boardgames.games.village.text.names import DOING, MAKER_WORDS, VILLAGE_WORDS, title

DONE = {
    "refuel": "has refuelled",
    "engage": "ends its talks",
    "load": "has loaded aid",
    "deliver": "delivers aid",
    "withdraw": "withdraws money",
    "pay": "pays the Bomb Maker",
    "fetch": "fetches supplies",
    "supply": "supplies the Bomb Maker",
    "collect": "collects the IED",
    "plant": "plants an IED",
}


def _sites(maker_site: str, bank_site: str) -> str:
    return f"is in {title(maker_site)}, and the Bank in {title(bank_site)}"


def line(event: events.VillageEvent, names: Sequence[str]) -> str:
    match event:
        case ByReferee():
            return ""
        case events.SitesDrawn(site, bank):
            return f"The Bomb Maker {_sites(site, bank)}."
        case events.TurnBegan(turn):
            return f"— Turn {turn} —"
        case events.Moved(piece, _, end):
            return f"{title(piece)} to {title(end)}."
        case events.Began(piece, action):
            return f"{title(piece)} starts {DOING[action]}."
        case events.Finished(piece, action):
            return f"{title(piece)} {DONE[action]}."
        case events.WithdrawalFailed():
            return "The Bank has too little left."
        case events.Exploded(piece, place, strength):
            return f"An IED on {title(place)} hits the {title(piece)}: strength {strength}%."
        case events.AidLost(stock):
            return f"Its load is lost: {stock} aid is left."
        case events.Crossed(vehicle, piece):
            return f"{title(piece)} passes the {title(vehicle)}."
        case events.Reported(_, piece, place, action):
            doing = f", {DOING[action]}" if action else ""
            return f"Report: {title(piece)} at {title(place)}{doing}."
        case events.Sighted(_, piece, place, planting):
            doing = " planting" if planting else ""
            return f"UAV sights the {title(piece)}{doing} at {title(place)}."
        case events.Captured(_, piece, place):
            return f"Patrol captures the {title(piece)} at {title(place)}."
        case events.SiteTold(site, bank):
            return f"The captive says: the Bomb Maker {_sites(site, bank)}."
        case events.IedLearned(place, source):
            told = "The captive says:" if source == "captive" else "The UAV saw it:"
            return f"{told} an IED lies in {title(place)}."
        case events.MakerTold(_, maker):
            return f"The captive says: the Bomb Maker {MAKER_WORDS[maker]}."
        case events.VillageChanged(place, village):
            return f"{title(place)} {VILLAGE_WORDS[village.state]} ({village.sentiment}%)."
        case events.IedBuilt():
            return "The Bomb Maker has an IED ready."
        case events.RanDry(piece):
            return f"{title(piece)} runs dry, and is towed to the base."
        case events.Recovered(piece):
            return f"{title(piece)} is back in action."
