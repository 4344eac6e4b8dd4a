"""Dorm Escape in words alone."""

from collections.abc import Iterator, Sequence

from boardgames.core.language import later, plural, tr
from boardgames.core.text import labelled, listing, prose, sentence, stopped
from boardgames.core.words import Words
from boardgames.games.corridor.rules.actions import CorridorAction, Move
from boardgames.games.corridor.rules.danger import danger
from boardgames.games.corridor.rules.view import CorridorView
from boardgames.games.corridor.text import prompts
from boardgames.games.corridor.text.names import monster_title

_HOLDS = (later("The survivor holds {hand}."), later("The monster holds {hand}."))


def _standing(view: CorridorView, names: Sequence[str]) -> Iterator[str]:
    now, options = view.position, view.position.options
    if now.survivor is None:
        yield tr("The roles are still open.")
        return
    yield tr("Round {round}.", round=now.round)
    yield plural(
        "{name}, the survivor, is on {square}, {n} square from the door.",
        "{name}, the survivor, is on {square}, {n} squares from the door.",
        options.door - now.square,
        name=names[now.survivor],
        square=now.square,
    )
    for index, monster in enumerate(now.monsters):
        yield plural(
            "{name} ({monster}) is on {square}, with {count} of {n} overtake.",
            "{name} ({monster}) is on {square}, with {count} of {n} overtakes.",
            options.overtake_limit,
            name=names[monster.seat],
            monster=monster_title(index, options.players),
            square=monster.square,
            count=monster.overtakes,
        )


def _position(view: CorridorView, names: Sequence[str]) -> Iterator[str]:
    now, options = view.position, view.position.options
    if ahead := [each for each in range(now.square + 1, options.door) if options.draw_at(each)]:
        yield tr("Card squares ahead: {squares}.", squares=listing(ahead))
    for card, effect in prompts.effects(now):
        yield sentence(labelled(options.cards[card].name, effect) if card else effect)
    for words, dice in zip(_HOLDS, now.hands, strict=True):
        if dice:
            yield words.format(hand=listing(dice))


def _choice(
    view: CorridorView, names: Sequence[str], actions: Sequence[CorridorAction]
) -> Iterator[str]:
    now = view.position
    if not isinstance(actions[0], Move):
        task, detail = prompts.prompt(now, names)
        yield prose(stopped(task), detail)
    for action in actions:
        if isinstance(action, Move):
            risk = danger(now, action.square)
            yield f"{action} - {prompts.about_square(now, action.square, risk)}"
        else:
            yield str(action)


WORDS = Words(_standing, _position, _choice)
