"""Dorm Escape in words alone."""

from collections.abc import Iterator, Sequence

from boardgames.core.text import counted, listing
from boardgames.core.words import Words
from boardgames.games.corridor.rules.actions import CorridorAction, Move
from boardgames.games.corridor.rules.danger import danger
from boardgames.games.corridor.rules.view import CorridorView
from boardgames.games.corridor.text import prompts
from boardgames.games.corridor.text.names import monster_title


def _standing(view: CorridorView, names: Sequence[str]) -> Iterator[str]:
    now, options = view.position, view.position.options
    if now.survivor is None:
        yield "The roles are still open."
        return
    to_go = counted(options.door - now.square, "square")
    yield f"Round {now.round}."
    yield f"{names[now.survivor]}, the survivor, is on {now.square}, {to_go} from the door."
    for index, monster in enumerate(now.monsters):
        yield (
            f"{names[monster.seat]} ({monster_title(index, options.players)}) is on "
            f"{monster.square}, with {monster.overtakes} of {options.overtake_limit} overtakes."
        )


def _position(view: CorridorView, names: Sequence[str]) -> Iterator[str]:
    now, options = view.position, view.position.options
    if ahead := [each for each in range(now.square + 1, options.door) if options.draw_at(each)]:
        yield f"Card squares ahead: {listing(ahead)}."
    for card, effect in prompts.effects(now):
        yield f"{options.cards[card].title}: {effect}." if card else f"{effect}."
    for who, dice in zip(("survivor", "monster"), now.hands, strict=True):
        if dice:
            yield f"The {who} holds {listing(dice)}."


def _choice(
    view: CorridorView, names: Sequence[str], actions: Sequence[CorridorAction]
) -> Iterator[str]:
    now = view.position
    if not isinstance(actions[0], Move):
        yield "{}. {}".format(*prompts.prompt(now, names))
    for action in actions:
        if isinstance(action, Move):
            risk = danger(now, action.square)
            yield f"{action} - {prompts.about_square(now, action.square, risk)}"
        else:
            yield str(action)


WORDS = Words(_standing, _position, _choice)
