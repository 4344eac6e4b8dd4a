"""What each command does. Those that draw import the screens late, so the rest need no pygame."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from boardgames.cli import flags, output, speech
from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.language import tr
from boardgames.core.options import Options
from boardgames.core.text import prose, quote
from boardgames.games.registry import GAMES, find_game, open_game, standing_in
from boardgames.lab.reports import summary_html
from boardgames.paper.changes.versions import Version, Versions, of_printing
from boardgames.storage import files, record
from boardgames.storage.user import printed, rulesets


def home(arguments: Namespace) -> None:
    from boardgames.screens.launch import open_window

    open_window()


def play(arguments: Namespace) -> None:
    game = open_game(arguments.game)
    game.part("words" if arguments.text else "scene")  # refuse before a window opens
    match, bot_files = flags.read_table(arguments, flags.HUMAN, game.default_bot)
    match.amend(own_dice=arguments.own_dice, own_cards=arguments.own_cards)
    if arguments.text:
        from boardgames.cli import terminal

        terminal.play(match, bot_files)
        return

    from boardgames.screens.launch import open_match

    open_match(match, bot_files, Path(arguments.game).expanduser() if game.source else None)


def learn(arguments: Namespace) -> None:
    game = open_game(arguments.game)
    game.part("lesson")  # refuse before a window opens

    from boardgames.screens import launch, setup

    launch.open_window(lambda app: setup.learn(app, game))


def games(arguments: Namespace) -> None:
    output.show(
        arguments, {"games": [output.game_facts(g) for g in GAMES.values()]}, output.games_text
    )


def replay(arguments: Namespace) -> None:
    own = arguments.game and standing_in(open_game(arguments.game), output.warn)
    match = record.load(arguments.file, own or find_game, output.warn)
    step, seat, steps = arguments.step, arguments.seat, len(match.history)
    if step is not None and step > steps:
        raise OptionError(f"--step must be in 0-{steps} for {arguments.file}, not {step}")
    if seat is not None and seat >= len(match.seats):
        raise OptionError(f"--seat must be in 0-{len(match.seats) - 1} for this game, not {seat}")
    if arguments.summary:
        with speech.as_in_the_window():
            arguments.summary.write(summary_html.page(match).encode())
    if arguments.png:
        from boardgames.screens.checks.pictures import picture

        with speech.as_in_the_window():
            arguments.png.write(picture(match, step, seat, arguments.size))
    shown = match if step is None else match.until(step)
    output.show(arguments, output.match_facts(shown), output.match_text)


def print_kit(arguments: Namespace) -> None:
    game = open_game(arguments.game)
    given, rules = flags.read_options(arguments, game, [])
    options = game.options.read(given)

    from boardgames.paper.changes.printing import Printing

    since = None if arguments.since is None else _earlier(arguments, game, options)
    label, paper, only = rulesets.label(rules, options), arguments.paper, arguments.only
    printing = Printing(files.user_folder(), game, options, paper, label, only, since)
    stream = sys.stderr if arguments.output.is_stream else sys.stdout  # the PDF may go to stdout
    if not printing.is_needed:
        print(prose(printing.summary, tr("No file was written.")), file=stream)
        return
    if since and isinstance(kit := since.held, printed.Printed) and kit.paper != paper:
        output.warn(
            tr(
                "{kit} was on {paper} paper, so all its sheets differ",
                kit=since.name,
                paper=quote(kit.paper),
            )
        )
    arguments.output.write(printing.pdf())
    printing.remember(output.warn)
    if since:
        print(printing.summary, file=stream)
    if not arguments.output.is_stream:
        is_part = only and not since
        how = (
            tr("Print it at 100%; on both sides.")
            if is_part
            else tr("Print it at 100%; its first page says how.")
        )
        print(prose(tr("Wrote {file}.", file=arguments.output.path), how))


def _earlier(arguments: Namespace, game: Game, options: Options) -> Version:
    """What `--since` names. A file of that name comes first."""
    given, path = arguments.since.strip(), Path(os.path.expanduser(arguments.since))  # noqa: PTH111
    versions = Versions(game, options, flags.finder(arguments), find_game, output.warn)
    if path.suffix and files.exists(path):
        return versions.of_file(path)
    if given.lower() == "standard":
        return versions.standard()
    if given.lower() == "last":
        for kit in printed.recall(files.user_folder(), game.id, output.warn):
            return of_printing(kit)
        raise OptionError(f"--since last: no kit of {game.title} has been printed here yet")
    if rules := flags.library(game).named(given):
        return versions.of_rules(rules)
    raise OptionError(
        f"--since must be standard, last, the name of house rules or a file, not {quote(given)}"
    )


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
