"""A card's effects in words: the one source of its face, its tooltip, its editor and the rules."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial
from typing import Any

from msgspec.structs import replace

from boardgames.core.sentences import Blank, Part, filled, listed, read_out
from boardgames.core.text import sentence
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.cards import Card
from boardgames.games.corridor.rules.effects import AnyEffect

KINDS: Mapping[type[AnyEffect], str] = {
    do.Move: "Move",
    do.Skip: "Skip",
    do.Pace: "Speed",
    do.Reroll: "Reroll",
    do.Swap: "Swap",
    do.Shield: "Shield",
    do.Draw: "Draw",
    do.End: "End",
}
_NEXT = "the next {throws} {throws:throw|throws}"
_SENTENCES: Mapping[type[AnyEffect], str] = {
    do.Move: "{who} goes {squares} {way}.",
    do.Skip: "{who} misses {turns} {turns:turn|turns}.",
    do.Pace: "{who} {steps} {way} {steps:step|steps} on " + _NEXT + ".",
    do.Reroll: "{who} {faces} again, on " + _NEXT + ".",
    do.Swap: "The survivor and the monster swap their next {throws} {throws:roll|rolls}.",
    do.Shield: "{against} are void for {rounds} more {rounds:round|rounds}.",
    do.Draw: "Draw another card from the {deck} deck.",
    do.End: "{winner}.",
}
_PAWNS = {
    "survivor": "The survivor",
    "monsters": "Every monster",
    "leader": "The front monster",
    "last": "The rear monster",
}
_WORDS: Mapping[tuple[type[AnyEffect], str], Mapping[Any, str]] = {
    (do.Move, "who"): _PAWNS,
    (do.Move, "way"): {"forward": "forward", "back": "back"},
    (do.Move, "squares"): {0: "1 to 3 squares", 1: "1 square"}
    | {n: f"{n} squares" for n in range(2, do.MOST_SQUARES + 1)},
    (do.Skip, "who"): _PAWNS,
    (do.Pace, "who"): {"survivor": "The survivor takes", "monsters": "Monsters take"},
    (do.Pace, "way"): {"more": "more", "fewer": "fewer"},
    (do.Reroll, "who"): {"survivor": "The survivor throws", "monsters": "Monsters throw"},
    (do.Reroll, "faces"): {"low": "a 1, 2 or 3", "high": "a 4, 5 or 6"},
    (do.Shield, "against"): {"punishment": "Punishments", "opportunity": "Opportunities"},
    (do.Draw, "deck"): {deck: deck for deck in do.DECKS},
    (do.End, "winner"): {
        "survivor": "The survivor climbs out and wins",
        "monsters": "The survivor falls, and the monsters win",
    },
}
_MOST = {"turns": do.MOST_TURNS, "steps": do.MOST_STEPS}


def parts(effect: AnyEffect) -> list[Part]:
    def put(field: str, value: object) -> AnyEffect:
        return replace(effect, **{field: value})

    def blanks(field: str) -> Iterator[Part]:
        value = getattr(effect, field)
        if words := _WORDS.get((type(effect), field)):
            yield listed(field, value, list(words.items()), partial(put, field))
        else:
            allowed = range(1, _MOST.get(field, do.LONGEST) + 1)
            yield Blank(field, value, str(value), allowed, partial(put, field))

    return list(filled(_SENTENCES[type(effect)], blanks, effect))


@lru_cache(maxsize=256)
def effect_text(effect: AnyEffect) -> str:
    return read_out(parts(effect)).replace("next 1 roll", "next rolls").replace("next 1 ", "next ")


def card_text(card: Card) -> str:
    return " ".join(map(effect_text, card.effects))


def fine_print(card: Card) -> str:
    return " ".join(dict.fromkeys(sentence(_fine_print(effect)) for effect in card.effects))


def _fine_print(effect: AnyEffect) -> str:
    match effect:
        case do.Move(who, way, squares):
            die = "" if squares else "a die says how far, and "
            stays = "the survivor stays in front of the monsters"
            gains = (who == "survivor") == (way == "forward")
            return die + ("no card is drawn where the move ends" if gains else stays)
        case do.Skip("survivor"):
            return "escape and bonus throws are still made"
        case do.Skip():
            return "missed turns do not add up"
        case do.Pace("survivor") | do.Reroll("survivor"):
            return "escape and bonus throws count"
        case do.Pace() | do.Reroll():
            return "any monster’s throw counts"
        case do.Swap():
            return (
                "on the next turn both throw, and each moves by the other’s die in their own turn"
            )
        case do.Shield():
            return "it starts as it is drawn, and effects that already run go on"
        case do.Draw():
            return "the second card draws no third"
        case do.End():
            return "only a card that voids it can stop it"


def handling(card: Card) -> str:
    """What the app does by itself, and a table must do by hand."""
    return " ".join(dict.fromkeys(filter(None, (_handling(card, each) for each in card.effects))))


def _handling(card: Card, effect: AnyEffect) -> str:
    match effect:
        case do.Move(who, way, squares):
            closes = (who == "survivor") != (way == "forward")
            lines = "Throw the distance die." * (not squares), "The survivor stays ahead." * closes
            return " ".join(filter(None, lines))
        case do.Skip():
            return "Hand out a Miss a turn counter for each."
        case do.Shield(rounds=rounds):
            return f"Put its counter on “{rounds} more”."
        case do.Pace(throws=throws) | do.Reroll(throws=throws) | do.Swap(throws=throws):
            return f"Put its counter on {throws}."
        case do.Draw():
            return ""
        case do.End():
            return "The game is over."
