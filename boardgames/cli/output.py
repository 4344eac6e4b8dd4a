"""What commands print: facts for `--json`, and the same facts as text."""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from boardgames.core.facts import Facts
from boardgames.core.game import Game
from boardgames.core.match import Match
from boardgames.core.options import Named, OneOf, Option, Whole
from boardgames.core.text import clean, listing, sentence


def show(arguments: Namespace, facts: Facts, as_text: Callable[[Facts], str]) -> None:
    print(json.dumps(facts, indent=2, ensure_ascii=False) if arguments.json else as_text(facts))


def warn(text: str) -> None:
    say(f"boardgames: warning: {text}")


def say(text: str) -> None:
    """One line on standard error. The work goes on if nobody reads it."""
    try:
        print(clean(text), file=sys.stderr, flush=True)
    except OSError:
        silence(sys.stderr)


def silence(stream: TextIO) -> None:
    """Else Python tries the stream's unwritten text again as it exits, and complains."""
    try:
        stream.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def so_many(number: int, noun: str) -> str:
    """For the command line's own messages, which are English."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def game_facts(game: Game) -> Facts:
    return {
        "id": game.id,
        "title": game.title,
        "tagline": game.tagline,
        "designer": game.designer or None,
        "min_players": game.players[0],
        "max_players": game.players[1],
        "minutes": game.minutes,
        "length_unit": game.length_unit,
        "options": [_option_facts(option) for option in game.options.offered()],
        "bots": list(game.bots),
        "presets": [
            {"name": rules.name, "why": rules.why, "options": rules.options}
            for rules in game.presets
        ],
        "endings": dict(game.endings),
    }


def _option_facts(option: Option) -> Facts:
    kind = option.kind
    facts: Facts = {
        "name": option.name,
        "type": kind.type_name,
        "default": option.default,
        "allowed": kind.allowed,
        "help": f"{kind.label}. {kind.help}",
    }
    if isinstance(kind, Whole):
        facts |= {"min": kind.low, "max": kind.high}
    if isinstance(kind, OneOf):
        facts["choices"] = list(kind.captions)
    if isinstance(kind, Named):
        facts["choices"] = [name for name in kind.stock if name]
    return facts


def games_text(facts: Facts) -> str:
    return "\n\n".join(_game_text(game) for game in facts["games"])


def _game_text(game: Facts) -> str:
    players = "-".join(map(str, sorted({game["min_players"], game["max_players"]})))
    credit = f", by {game['designer']}" if game["designer"] else ""
    lines = [
        f"{game['id']}: {game['title']}{credit} ({players} players, {game['minutes']} minutes)",
        f"  {game['tagline']}",
        f"  bots: {', '.join(game['bots'])}",
        *(f"  preset (--rules NAME): {p['name']}. {p['why']}" for p in game["presets"]),
        "  options (--set NAME=VALUE):",
    ]
    for option in game["options"]:
        lines.append(
            f"    {option['name']}={str(option['default']).lower()}  ({option['allowed']})"
        )
        lines.append(f"        {option['help']}")
    return "\n".join(lines)


def _whose(winners: Facts) -> str:
    shares = ", ".join(f"{side} {share:.1%}" for side, share in winners.items())
    return shares and f"  ({shares})"


def _start_text(start: Facts) -> str:
    return "; then ".join([f"From {start['name']} ({start['standing']})", *start["edits"]])


def sim_text(facts: Facts) -> str:
    seats = zip(facts["bots"], facts["wins"], facts["wins_intervals"], strict=True)
    return "\n".join(
        [
            f"{so_many(facts['games'], 'game')} of {facts['game']}, seed {facts['seed']}",
            *([_start_text(facts["from"])] if "from" in facts else []),
            "Wins by seat (95% interval)",
            *(
                f"  {f'{seat} {bot}':<16}{share:>7.1%}  ({low:.1%} to {high:.1%})"
                for seat, (bot, share, (low, high)) in enumerate(seats)
            ),
            "Wins by role",
            *(f"  {role:<16}{share:>7.1%}" for role, share in facts["wins_by_role"].items()),
            "Endings",
            *(
                f"  {reason:<16}{share:>7.1%}{_whose(facts['reasons_by_winner'][reason])}"
                for reason, share in facts["reasons"].items()
            ),
            f"Length: {facts['mean_length']:.1f} {facts['length_unit']}s on average "
            f"(sd {facts['sd_length']:.1f})",
            *(f"Forfeit ({n}): {fault}" for fault, n in facts.get("forfeits", {}).items()),
        ]
    )


def match_facts(match: Match) -> Facts:
    outcome = match.outcome
    return {
        "game": match.game.id,
        "names": match.names,
        "over": outcome is not None,
        "winners": outcome.winners if outcome else [],
        "reason": outcome.reason if outcome else None,
        "length": match.length,
        "length_unit": match.game.length_unit,
        "steps": len(match.history),
        "practice": match.details.practice,
        "edited": match.is_edited,
        "standing": match.game.ending(outcome.reason)
        if outcome
        else sentence(str(match.not_due())),
    }


def match_text(facts: Facts) -> str:
    names, marks = facts["names"], ", ".join(key for key in ("practice", "edited") if facts[key])
    lines = [
        f"{facts['game']}: {' v '.join(names)}{marks and f' ({marks})'}",
        f"{so_many(facts['steps'], 'step')} checked, "
        f"{so_many(facts['length'], facts['length_unit'])} played.",
    ]
    if facts["over"]:
        winners = listing(f"{names[seat]} (seat {seat})" for seat in facts["winners"])
        lines.append(f"Over ({facts['reason']}). Won by {winners or 'nobody'}.")
    return "\n".join([*lines, facts["standing"]])


def typed(path: object) -> str:
    """As a shell needs it."""
    return f'"{path}"' if re.search(r"[^\w./\\:-]", str(path)) else str(path)
