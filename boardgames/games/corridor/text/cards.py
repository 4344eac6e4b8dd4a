"""A card's effects in words: the one source of its face, its tooltip, its editor and the rules."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from boardgames.core.language import cached_by_language, later, plural, tr
from boardgames.core.sentences import Blank, Part, filled, left_open, listed
from boardgames.core.text import noted, prose, sentence
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.cards import Card
from boardgames.games.corridor.rules.effects import AnyEffect
from boardgames.games.corridor.text.names import DECK_NAMES, KIND_NAMES, span

KINDS: Mapping[type[AnyEffect], str] = {
    do.Move: later("Move", context="corridor effect"),
    do.Skip: later("Skip", context="corridor effect"),
    do.Pace: later("Speed", context="corridor effect"),
    do.Reroll: later("Reroll", context="corridor effect"),
    do.Swap: later("Swap", context="corridor effect"),
    do.Shield: later("Shield", context="corridor effect"),
    do.Draw: later("Draw", context="corridor effect"),
    do.End: later("End", context="corridor effect"),
}
_SURVIVOR = later("The survivor")
_SIDES = {"survivor": _SURVIVOR, "monsters": later("Monsters", context="corridor effect")}
_PAWNS = {
    "survivor": _SURVIVOR,
    "monsters": later("Every monster"),
    "leader": later("The front monster"),
    "last": later("The rear monster"),
}
_WORDS: Mapping[tuple[type[AnyEffect], str], Mapping[Any, str]] = {
    (do.Move, "who"): _PAWNS,
    (do.Move, "way"): {
        "forward": later("forward", context="goes"),
        "back": later("back", context="goes"),
    },
    (do.Skip, "who"): _PAWNS,
    (do.Pace, "who"): _SIDES,
    (do.Pace, "way"): {
        "more": later("more", context="steps"),
        "fewer": later("fewer", context="steps"),
    },
    (do.Reroll, "who"): _SIDES,
    (do.Reroll, "faces"): {"low": later("a 1, 2 or 3"), "high": later("a 4, 5 or 6")},
    (do.Shield, "against"): {
        "punishment": later("Punishments", context="are void"),
        "opportunity": later("Opportunities", context="are void"),
    },
    (do.Draw, "deck"): DECK_NAMES,
    (do.End, "winner"): {
        "survivor": later("The survivor climbs out and wins"),
        "monsters": later("The survivor falls, and the monsters win"),
    },
}
_MOST = {"turns": do.MOST_TURNS, "steps": do.MOST_STEPS}


def _template(effect: AnyEffect, *, for_editor: bool) -> str:
    """Its sentence, with a blank for each field. Only an editor needs one for a single throw."""
    match effect:
        case do.Move():
            return tr("{who} goes {squares} {way}.", **left_open("who", "squares", "way"))
        case do.Skip(turns=n):
            return plural(
                "{who} misses {turns} turn.",
                "{who} misses {turns} turns.",
                n,
                **left_open("who", "turns"),
            )
        case do.Pace(who=side, steps=n):
            blanks = left_open("who", "steps", "way") | {"when": _when(effect, for_editor)}
            if side == "survivor":
                return plural(
                    "{who} takes {steps} {way} step {when}.",
                    "{who} takes {steps} {way} steps {when}.",
                    n,
                    **blanks,
                )
            return plural(
                "{who} take {steps} {way} step {when}.",
                "{who} take {steps} {way} steps {when}.",
                n,
                **blanks,
            )
        case do.Reroll(who=side):
            blanks = left_open("who", "faces") | {"when": _when(effect, for_editor)}
            if side == "survivor":
                return tr("{who} throws {faces} again, {when}.", **blanks)
            return tr("{who} throw {faces} again, {when}.", **blanks)
        case do.Swap(throws=n):
            if n == 1 and not for_editor:
                return tr("The survivor and the monster swap their next rolls.")
            return plural(
                "The survivor and the monster swap their next {throws} roll.",
                "The survivor and the monster swap their next {throws} rolls.",
                n,
                **left_open("throws"),
            )
        case do.Shield(rounds=n):
            return plural(
                "{against} are void for {rounds} more round.",
                "{against} are void for {rounds} more rounds.",
                n,
                **left_open("against", "rounds"),
            )
        case do.Draw():
            return tr("Draw another card from the {deck}.", **left_open("deck"))
        case do.End():
            return sentence("{winner}")


def _when(effect: do.Pace | do.Reroll, for_editor: bool) -> str:
    if effect.throws == 1 and not for_editor:
        return tr("on the next throw")
    return plural(
        "on the next {throws} throw",
        "on the next {throws} throws",
        effect.throws,
        **left_open("throws"),
    )


def _blank(effect: AnyEffect, field: str) -> Blank:
    def put(value: object) -> AnyEffect:
        return replace(effect, **{field: value})

    value = getattr(effect, field)
    if field == "squares":
        spans = [span(n) if n else tr("1 to 3 squares") for n in range(do.MOST_SQUARES + 1)]
        return listed(field, value, list(enumerate(spans)), put)
    if words := _WORDS.get((type(effect), field)):
        return listed(field, value, list(words.items()), put)
    return Blank(field, value, str(value), range(1, _MOST.get(field, do.LONGEST) + 1), put)


def parts(effect: AnyEffect) -> list[Part]:
    return list(filled(_template(effect, for_editor=True), lambda field: [_blank(effect, field)]))


@cached_by_language(256)
def effect_text(effect: AnyEffect) -> str:
    words = {field: _blank(effect, field).text for field in effect.__struct_fields__}
    return _template(effect, for_editor=False).format_map(words)


def card_text(card: Card) -> str:
    return prose(*map(effect_text, card.effects))


def full_text(card: Card) -> str:
    return prose(card_text(card), fine_print(card))


def name_and_kind(card: Card) -> str:
    return noted(card.name, KIND_NAMES[card.kind])


def fine_print(card: Card) -> str:
    return prose(*dict.fromkeys(map(_fine_print, card.effects)))


def _fine_print(effect: AnyEffect) -> str:
    match effect:
        case do.Move(who, way, squares) if (who == "survivor") == (way == "forward"):
            if squares:
                return tr("No card is drawn where the move ends.")
            return tr("A die says how far, and no card is drawn where the move ends.")
        case do.Move(squares=0):
            return tr("A die says how far, and the survivor stays in front of the monsters.")
        case do.Move():
            return tr("The survivor stays in front of the monsters.")
        case do.Skip("survivor"):
            return tr("Escape and bonus throws are still made.")
        case do.Skip():
            return tr("Missed turns do not add up.")
        case do.Pace("survivor") | do.Reroll("survivor"):
            return tr("Escape and bonus throws count.")
        case do.Pace() | do.Reroll():
            return tr("Any monster’s throw counts.")
        case do.Swap():
            return tr(
                "On the next turn both throw, and each moves by the other’s die in their own turn."
            )
        case do.Shield():
            return tr("It starts as it is drawn, and effects that already run go on.")
        case do.Draw():
            return tr("The second card draws no third.")
        case do.End():
            return tr("Only a card that voids it can stop it.")


def handling(card: Card) -> str:
    """What the app does by itself, and a table must do by hand."""
    return prose(*dict.fromkeys(map(_handling, card.effects)))


def _handling(effect: AnyEffect) -> str:
    match effect:
        case do.Move(who, way, squares):
            closes = (who == "survivor") != (way == "forward")
            return prose(
                tr("Throw the distance die.") * (not squares),
                tr("The survivor stays ahead.") * closes,
            )
        case do.Skip():
            return tr("Hand out a Miss a turn counter for each.")
        case do.Shield(rounds=rounds):
            return tr("Put its counter on “{space}”.", space=more_rounds(rounds))
        case do.Pace(throws=throws) | do.Reroll(throws=throws) | do.Swap(throws=throws):
            return tr("Put its counter on {number}.", number=throws)
        case do.Draw():
            return ""
        case do.End():
            return tr("The game is over.")


def more_rounds(rounds: int) -> str:
    """A space on a shield's track."""
    return plural("{n} more", "{n} more", rounds, context="rounds")
