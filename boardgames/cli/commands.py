"""What each command does. Those that draw import the screens late, so the rest need no pygame."""

import sys
from argparse import Namespace

from boardgames.cli import flags, output
from boardgames.core.errors import OptionError
from boardgames.games.registry import GAMES, find_game
from boardgames.lab.reports import summary_html
from boardgames.storage import record
from boardgames.storage.user import rulesets


def home(arguments: Namespace) -> None:
    from boardgames.screens.launch import open_window

    open_window()


def play(arguments: Namespace) -> None:
    game = find_game(arguments.game)
    game.part("scene")  # refuse before a window opens
    match, bot_files = flags.read_table(arguments, flags.HUMAN, game.default_bot)
    match.amend(own_dice=arguments.own_dice, own_cards=arguments.own_cards)

    from boardgames.screens.launch import open_game

    open_game(match, bot_files)


def learn(arguments: Namespace) -> None:
    game = find_game(arguments.game)
    game.part("lesson")  # refuse before a window opens

    from boardgames.screens import launch, setup

    launch.open_window(lambda app: setup.learn(app, game))


def games(arguments: Namespace) -> None:
    output.show(
        arguments, {"games": [output.game_facts(g) for g in GAMES.values()]}, output.games_text
    )


def replay(arguments: Namespace) -> None:
    match = record.load(arguments.file, find_game, output.warn)
    step, seat, steps = arguments.step, arguments.seat, len(match.history)
    if step is not None and step > steps:
        raise OptionError(f"--step must be in 0-{steps} for {arguments.file}, not {step}")
    if seat is not None and seat >= len(match.seats):
        raise OptionError(f"--seat must be in 0-{len(match.seats) - 1} for this game, not {seat}")
    if arguments.summary:
        arguments.summary.write(summary_html.page(match).encode())
    if arguments.png:
        from boardgames.screens.checks.pictures import picture

        arguments.png.write(picture(match, step, seat, arguments.size))
    shown = match if step is None else match.until(step)
    output.show(arguments, output.match_facts(shown), output.match_text)


def print_kit(arguments: Namespace) -> None:
    game = find_game(arguments.game)
    given, rules = flags.read_options(arguments, game, [])
    options = game.options.read(given)

    from boardgames.paper.kit import kit_pdf

    pdf = kit_pdf(game, options, arguments.paper, rulesets.label(rules, options))
    arguments.output.write(pdf)
    if not arguments.output.is_stream:  # which may be standard output
        print(f"Wrote {arguments.output.path}. Print it at 100%; its first page says how.")


def selftest(arguments: Namespace) -> int:
    from boardgames.screens.checks.selftest import SelfTestError, run

    try:
        for name in run():
            print(f"ok  {name}", flush=True)
    except SelfTestError as error:
        print(f"selftest failed: {error}", file=sys.stderr)
        return 1
    print("selftest passed")
    return 0
