"""What each piece can do and suffer, worded once for the rules and the secret maps."""

from functools import partial

from boardgames.core.language import plural, tr
from boardgames.core.text import prose
from boardgames.games.village.rules.board import VEHICLES
from boardgames.games.village.rules.options import VillageOptions


def action(options: VillageOptions, name: str) -> tuple[str, str]:
    """Where and when it may be ordered, and what it does."""
    aid, money = options.aid_load, options.withdrawal
    return {
        "refuel": (tr("At the base, tank not full."), tr("The tank is full.")),
        "engage": (tr("In a village that wants talks."), tr("It now wants aid.")),
        "load": (
            tr("At the base, empty, with {aid} aid in stock.", aid=aid),
            tr("Loaded; the stock is unchanged."),
        ),
        "deliver": (
            tr("Loaded, in a village that wants aid."),
            tr(
                "Empty; stock down {aid}, sentiment up {gain}.",
                aid=aid,
                gain=options.sentiment_gain,
            ),
        ),
        "withdraw": (
            tr("At the Bank, empty, with ${money} there.", money=money),
            tr("Loaded; balance down ${money}.", money=money),
        ),
        "pay": (tr("Loaded, at a Bomb Maker who wants money."), tr("Empty; he wants supplies.")),
        "fetch": (tr("At the border post, empty."), tr("Loaded.", context="village")),
        "supply": (
            tr("Loaded, at a Bomb Maker who wants supplies."),
            tr("Empty; he starts building."),
        ),
        "collect": (tr("Empty, at a Bomb Maker who is ready."), tr("Loaded; he wants money.")),
        "plant": (tr("Loaded, on any road."), tr("Empty; an IED lies there.")),
    }[name]


def setbacks(options: VillageOptions, piece: str) -> str:
    own = partial(options.of, piece)
    if piece not in VEHICLES:
        return plural(
            "Captured: ${cost} lost, out for {n} turn.",
            "Captured: ${cost} lost, out for {n} turns.",
            own("recruit_turns"),
            cost=own("cost"),
        )
    dry = plural(
        "Tank of {fuel}. Dry: out for {n} turn.",
        "Tank of {fuel}. Dry: out for {n} turns.",
        own("dry_turns"),
        fuel=own("fuel"),
    )
    if piece == "uav":
        return dry
    blast = plural(
        "Blast: {damage} strength lost, out for {n} turn.",
        "Blast: {damage} strength lost, out for {n} turns.",
        own("repair_turns"),
        damage=own("damage"),
    )
    return prose(dry, blast)


def building_time(options: VillageOptions) -> str:
    if not options.build_turns:
        return tr("The Bomb Maker is ready in the turn he is supplied.")
    return plural(
        "The Bomb Maker is ready {n} turn after he is supplied.",
        "The Bomb Maker is ready {n} turns after he is supplied.",
        options.build_turns,
    )
