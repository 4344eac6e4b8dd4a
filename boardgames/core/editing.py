"""Reading an edit's notation, and working out what it does."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from boardgames.core.edits import (
    BLANK,
    HIDDEN,
    Change,
    Choice,
    Edited,
    Form,
    Looked,
    RuleChanged,
    referee_of,
)
from boardgames.core.errors import BoardgamesError, MalformedStepError, OptionError
from boardgames.core.game import AnyState, Event, Game, Outcome
from boardgames.core.language import tr
from boardgames.core.options import Content, Option, Options, Value
from boardgames.core.refusals import RefusedError
from boardgames.core.text import listing, quote

LOOK = "look"
TEXT_LIMIT = 500

_RULE = re.compile(r"set ([\w-]+) ?= ?(.*)", re.IGNORECASE)
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_MOST_LISTED = 8


class Done(NamedTuple):
    text: str  # in its standard spelling
    options: Options
    state: AnyState
    events: Sequence[Event]


def changeable(game: Game) -> list[Option]:
    """The options that can change during a game."""
    fixed = referee_of(game).fixed
    return [
        option
        for option in game.options.declared().values()
        if not (option.name in fixed or option.kind.seating or isinstance(option.kind, Content))
    ]


def carry_out(game: Game, options: Options, state: AnyState, text: str) -> Done:
    """Raises `MalformedStepError` for what is no edit, and `RefusedError` for an impossible one."""
    done = _work_out(game, options, state, text)
    if isinstance(end := done.state.waiting, Outcome):
        raise RefusedError("would_end", ending=game.ending(end.reason).removesuffix("."))
    return done


def _work_out(game: Game, options: Options, state: AnyState, text: str) -> Done:
    if len(text) > TEXT_LIMIT:
        raise MalformedStepError(
            tr("an edit has at most {text_limit} characters", text_limit=TEXT_LIMIT)
        )
    text = " ".join(text.split())
    if rule := _RULE.fullmatch(text):
        return _change_rule(game, options, state, rule[1], rule[2])
    if text.lower() == LOOK:
        return Done(LOOK, options, state, [Looked()])
    form, chosen = _Reader(state, text).read(referee_of(game).forms)
    change = form.apply(state, *(each.value for each in chosen))
    told = [*_announcements(form, chosen, change), *change.events]
    return Done(form.write([each.word for each in chosen]), options, change.state, told)


def _change_rule(game: Game, options: Options, state: AnyState, name: str, given: str) -> Done:
    try:
        ((name, value),) = game.options.read_values({name: given}).items()
        if game.options.declared()[name] not in changeable(game):
            raise RefusedError("fixed_rule", option=name)
        new = game.options.read(options.as_dict() | {name: value})
    except OptionError as error:
        raise RefusedError("bad_rule", reason=str(error)) from None
    change = referee_of(game).with_options(state, new)
    told = [RuleChanged(name, _spelt(value)), *change.events]
    return Done(_rule_edit(name, value), new, change.state, told)


def change_rules(values: Mapping[str, Value], edit: Callable[[str], object]) -> list[str]:
    """Gives the edits as they were made. One rule may bound another, so a refused one waits."""
    left, made = [_rule_edit(name, value) for name, value in values.items()], []
    while left:
        refusals = []
        for text in left:
            try:
                edit(text)
            except BoardgamesError as error:
                refusals.append(error)
            else:
                break
        else:
            raise refusals[0]
        made.append(left.pop(len(refusals)))
    return made


def _rule_edit(name: str, value: Value) -> str:
    return f"set {name}={_spelt(value)}"


def _spelt(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _announcements(form: Form, chosen: Sequence[Choice], change: Change) -> Iterator[Event]:
    captions = tuple(each.caption for each in chosen)
    masked = tuple(HIDDEN if n in change.secret else each for n, each in enumerate(captions))
    yield Edited(form.notation, masked)
    if change.secret:
        yield Edited(form.notation, captions, seen_by=change.known_to)


class _Reader:
    """Finds the form that fits. A blank is matched by its choices, so names may hold any words."""

    def __init__(self, state: AnyState, text: str) -> None:
        self._state, self._text = state, text
        self._lower = text.casefold()
        self._furthest, self._expected = 0, list[str]()

    def read(self, forms: Sequence[Form]) -> tuple[Form, Sequence[Choice]]:
        for form in forms:
            for chosen in self._fits(form, (), 0):
                return form, chosen
        if not self._furthest:
            ways = "; ".join(("set <option>=<value>", *(form.outline for form in forms)))
            raise MalformedStepError(
                tr("{text} is not an edit; there are: {ways}", text=quote(self._text), ways=ways)
            )
        so_far = quote(self._lower[: self._furthest].strip())
        expected = listing(dict.fromkeys(self._expected), "or")
        raise MalformedStepError(
            tr(
                "edit {text}: after {so_far} comes {expected}",
                text=quote(self._text),
                so_far=so_far,
                expected=expected,
            )
        )

    def _fits(self, form: Form, chosen: tuple[Choice, ...], at: int) -> Iterator[Sequence[Choice]]:
        words = form.notation.split(BLANK)[len(chosen)].casefold()
        if not (self._lower + " ").startswith(words, at):
            self._expect(at, quote(words.strip()))
        elif len(chosen) < len(form.blanks):
            for choice, end in self._fillings(form, chosen, at + len(words)):
                yield from self._fits(form, (*chosen, choice), end)
        elif at + len(words) == len(self._lower):
            yield chosen
        else:
            self._expect(at + len(words), tr("nothing more"))

    def _fillings(
        self, form: Form, chosen: Sequence[Choice], at: int
    ) -> Iterator[tuple[Choice, int]]:
        """The choices for the next blank that stand at this place, each with where it ends."""
        blank = form.blanks[len(chosen)]
        choices = blank.choices(self._state, *(each.value for each in chosen))
        if isinstance(choices, range):
            self._expect(
                at,
                tr(
                    "{what} ({start} to {stop})",
                    what=blank.what,
                    start=choices.start,
                    stop=choices.stop - 1,
                ),
            )
            if (found := _NUMBER.match(self._lower, at)) and (number := int(found[0])) in choices:
                yield Choice(str(number), number, str(number)), found.end()
            return
        examples = [each.word for each in choices[:_MOST_LISTED]]
        none = tr("there is none")
        more = "…" * (len(choices) > _MOST_LISTED)
        self._expect(at, f"{blank.what} ({', '.join(examples) or none}{more})")
        for choice in choices:
            word = choice.word.casefold()
            if f"{self._lower} ".startswith(f"{word} ", at):
                yield choice, at + len(word)

    def _expect(self, at: int, what: str) -> None:
        if at > self._furthest:
            self._furthest, self._expected = at, []
        if at == self._furthest:
            self._expected.append(what)
