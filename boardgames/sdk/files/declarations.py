"""Reading what a game's class declares, and what its source shows without being run."""

import ast
import inspect
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from boardgames.core.game import PLAYERS
from boardgames.core.language import tr
from boardgames.core.options import Options
from boardgames.core.text import clean, shortened
from boardgames.sdk.events import MOST_PLAYERS
from boardgames.sdk.files.looks import style_of
from boardgames.sdk.files.mistakes import Source
from boardgames.sdk.outline import HOW_MANY, LONGEST_RULES, MOST_DECLARED, Outline, Setting
from boardgames.sdk.rules import LOST, TIED, WON, Declared, Look, Rules
from boardgames.sdk.signals import Misuse
from boardgames.sdk.values.pieces import ALL

ENDERS = {"win": WON, "tie": TIED, "lose": LOST}
_TAKEN = {*dir(Options), "seed", "seats", "setup", "turn", "choose", "roll", "deal", "win", "tie"}
_LARGEST = 10**9


def calls_in(tree: ast.AST, *methods: str) -> Iterator[tuple[str, ast.Call]]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Attribute(ast.Name(), method)) if method in methods:
                yield method, node


def _nodes_of(tree: ast.AST, method: str) -> Iterator[ast.AST]:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name == method:
            yield from ast.walk(node)


def valued_returns(tree: ast.AST, method: str) -> list[int]:
    return [n.lineno for n in _nodes_of(tree, method) if isinstance(n, ast.Return) and n.value]


def reason_of(method: str, call: ast.Call) -> str | None:
    """None if it is worked out in play."""
    given = [each.value for each in call.keywords if each.arg == "reason"]
    match given or (call.args if method != "win" else []):
        case []:
            return ENDERS[method]
        case [ast.Constant(str(reason))] if len(reason) <= 80:
            return reason or ENDERS[method]
    return None


def _has_secrets(tree: ast.AST) -> bool:
    """Whether one seat may come to know what another does not."""
    for node in ast.walk(tree):
        match node:
            case ast.keyword("seen_by" | "secret" | "to", who):
                pass
            case ast.Call(ast.Name("Pile") | ast.Attribute(attr="Pile" | "say"), [_, who]):
                pass
            case ast.Call(ast.Attribute(attr="roll"), [_, _, who]):
                pass
            case ast.Call(ast.Attribute(attr="choose"), [_, _, _, who, *_]):
                pass
            case ast.Call(ast.Attribute(attr="choose_some"), [_, _, _, _, _, who]):
                pass
            case ast.Attribute(attr="choose_together" | "seen_by"):
                return True
            case _:
                continue
        is_public = isinstance(who, ast.Constant) and who.value in (ALL, None)
        if not is_public:
            return True
    return False


def _setting(name: str, declared: Declared) -> Setting:
    default, low, high, about = declared
    about = shortened(clean(about), 300)
    if name.lower() in _TAKEN or len(name) > 40 or name.startswith("_"):
        raise Misuse(tr("an option cannot be called {name}; choose another name", name=name))
    if isinstance(default, bool):
        return Setting(name, default, about)
    if isinstance(low, list | tuple) and default in low and type(default) in (int, str):
        if any(type(each) is not type(default) for each in low):
            raise Misuse(tr("an option's choices are all words, or all whole numbers"))
        return Setting(name, default, about, choices=tuple(low))
    if not all(type(each) is int and abs(each) <= _LARGEST for each in (default, low, high)):
        raise Misuse(
            tr(
                'write option(5, 1, 9, "help") with whole numbers, option(True, "help"), or '
                'option("short", ["short", "long"], "help")'
            )
        )
    if not low <= default <= high:
        raise Misuse(
            tr(
                "the default, {default}, must lie between {low} and {high}",
                default=default,
                low=low,
                high=high,
            )
        )
    return Setting(name, default, about, low, high)


def _players(given: Any) -> Setting:
    if not isinstance(given, Declared):
        counts = list(given[:99]) if isinstance(given, range | list | tuple) else [given]
        counts = counts if counts and all(type(each) is int for each in counts) else [0]
        given = Declared(min(counts), min(counts), max(counts), HOW_MANY)
    found = _setting(PLAYERS, given)
    if not 1 <= found.low <= found.high <= MOST_PLAYERS:
        raise Misuse(
            tr(
                "players is a number from 1 to {most_players}, or the fewest and most: 2, 4",
                most_players=MOST_PLAYERS,
            )
        )
    return found


def _check_methods(kind: type[Rules], source: Source) -> None:
    def refuse(method: str, cause: str) -> None:
        line = source.line_of(rf"def {method}\b") or source.line_of(rf"class {kind.__name__}\b")
        raise source.mistake(line, cause)

    if kind.__init__ is not object.__init__:
        refuse("__init__", tr("a game has no __init__; make its state in def setup(self)"))
    for method, wanted in (("setup", "self"), ("turn", "self, me")):
        function = getattr(kind, method)
        try:
            inspect.signature(function).bind(*wanted.split())
        except TypeError:
            function = Rules.turn
        if function is Rules.turn or inspect.isgeneratorfunction(function):
            refuse(
                method,
                tr(
                    "a game needs a plain method that begins: def {method}({wanted}):",
                    method=method,
                    wanted=wanted,
                ),
            )


def outline_of(
    kind: type[Rules], tree: ast.Module, source: Source, game_id: str, digest: str
) -> Outline:
    @contextmanager
    def blaming(name: str) -> Iterator[None]:
        try:
            yield
        except (Misuse, TypeError) as error:
            raise source.mistake(source.line_of(rf"\b{name} *=(?!=)"), str(error)) from None

    _check_methods(kind, source)
    members = {name: each for base in reversed(kind.__mro__) for name, each in vars(base).items()}
    with blaming(PLAYERS):
        players = _players(members.pop(PLAYERS))
    settings = {PLAYERS: players} if players.low < players.high else {}
    early = {node.attr for node in _nodes_of(tree, "setup") if isinstance(node, ast.Attribute)}
    for name, declared in members.items():
        if isinstance(declared, Declared):
            with blaming(name):
                if name.lower() in settings or len(settings) >= MOST_DECLARED:
                    raise Misuse(
                        tr(
                            "a game has up to {most_declared} options, with unlike names",
                            most_declared=MOST_DECLARED,
                        )
                    )
                settings[name.lower()] = replace(
                    _setting(name, declared), shapes_setup=name in early
                )
    look = next((each for each in members.values() if isinstance(each, Look)), Look())
    with blaming(next((name for name, each in members.items() if each is look), "look")):
        style, minutes = style_of(look), max(1, min(999, round(look.minutes)))
    ends = [(method, reason_of(method, call)) for method, call in calls_in(tree, *ENDERS)]
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])|_", " ", kind.__name__)
    rules = inspect.cleandoc(kind.__doc__ or ast.get_docstring(tree) or "")
    return Outline(
        game_id,
        digest,
        shortened(clean(str(look.title)).strip() or spaced, 40),
        shortened(clean(str(look.designer)), 60),
        minutes,
        "\n".join(map(clean, rules[:LONGEST_RULES].split("\n")))[:LONGEST_RULES],
        (players.low, players.high),
        tuple(settings.values()),
        tuple(dict.fromkeys(reason for _, reason in ends if reason)),
        tuple(reason for method, reason in ends if reason and method == "lose"),
        _has_secrets(tree),
        style,
    )


def running_totals(tree: ast.Module) -> frozenset[str]:
    """The local names in `turn` that a player needs to see: a pot that grows, or a hand of dice."""
    names = set()
    for node in _nodes_of(tree, "turn"):
        match node:
            case ast.AugAssign(ast.Name(name)):
                names.add(name)
            case ast.Assign([ast.Name(name)], ast.Call(ast.Attribute(attr="roll"), [_])):
                pass  # the tray shows it
            case ast.Assign([ast.Name(name)], value) if any(calls_in(value, "roll")):
                names.add(name)
    return frozenset(name for name in names if len(name) > 1)
