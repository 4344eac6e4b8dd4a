"""What each piece can do and suffer, worded once for the rules and the secret maps."""

from boardgames.core.text import counted
from boardgames.games.village.rules.board import VEHICLES
from boardgames.games.village.rules.options import VillageOptions


def action(options: VillageOptions, name: str) -> tuple[str, str]:
    """Where and when it may be ordered, and what it does."""
    aid, money = options.aid_load, options.withdrawal
    return {
        "refuel": ("At the base, tank not full.", "The tank is full."),
        "engage": ("In a village that wants talks.", "It now wants aid."),
        "load": (
            f"At the base, empty, with {aid} aid in stock.",
            "Loaded; the stock is unchanged.",
        ),
        "deliver": (
            "Loaded, in a village that wants aid.",
            f"Empty; stock down {aid}, sentiment up {options.sentiment_gain}.",
        ),
        "withdraw": (
            f"At the Bank, empty, with ${money} there.",
            f"Loaded; balance down ${money}.",
        ),
        "pay": ("Loaded, at a Bomb Maker who wants money.", "Empty; he wants supplies."),
        "fetch": ("At the border post, empty.", "Loaded."),
        "supply": ("Loaded, at a Bomb Maker who wants supplies.", "Empty; he starts building."),
        "collect": ("Empty, at a Bomb Maker who is ready.", "Loaded; he wants money."),
        "plant": ("Loaded, on any road.", "Empty; an IED lies there."),
    }[name]


def setbacks(options: VillageOptions, piece: str) -> str:
    def out(option: str) -> str:
        return f"out for {counted(options.of(piece, option), 'turn')}"

    if piece not in VEHICLES:
        return f"Captured: ${options.of(piece, 'cost')} lost, {out('recruit_turns')}."
    dry = f"Tank of {options.of(piece, 'fuel')}. Dry: {out('dry_turns')}."
    if piece == "uav":
        return dry
    return f"{dry} Blast: {options.of(piece, 'damage')} strength lost, {out('repair_turns')}."


def building_time(options: VillageOptions) -> str:
    turns = options.build_turns
    return (
        f"{counted(turns, 'turn')} after he is supplied" if turns else "in the turn he is supplied"
    )
