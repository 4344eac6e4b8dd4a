"""The commands for play across laptops: `host` and `join`."""

import time
from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.bots.files import seating
from boardgames.bots.runner import InlineRunner
from boardgames.cli import flags, output
from boardgames.core.errors import BoardgamesError, OptionError
from boardgames.core.match import GUEST, Match, Seat
from boardgames.core.text import clean, listing
from boardgames.games.registry import GAMES, find_game, hosts_game, open_game
from boardgames.session.notices import in_words
from boardgames.session.wakeup import Wakeup
from boardgames.storage import files, record
from boardgames.storage.user import saves

if TYPE_CHECKING:
    from boardgames.net.guest import Guest
    from boardgames.net.host import Host
    from boardgames.ui.toolkit.app import App

_RECORD_SECONDS = 20  # that a finished game waits for a missing guest to fetch its record


def add_commands(command: flags.AddCommand) -> None:
    parser = command(host, "host a game that guests join from other laptops")
    flags.add_game(parser)
    flags.add_seed(parser)
    parser.add_argument(
        "--seats",
        type=flags.names,
        metavar="A,B",
        help="human, guest or a bot for each (human,guest)",
    )
    parser.add_argument("--bind", metavar="ADDRESS", help="this computer's address to listen on")
    parser.add_argument("--resume", action="store_true", help="go on with the last game hosted")
    parser.add_argument(
        "--wait",
        type=flags.whole(0, 10**6),
        metavar="S",
        help="with --headless: seconds until a bot stands in for a missing guest (never)",
    )
    joining = command(join, "join a game that another laptop hosts")
    joining.add_argument("code", nargs="+", metavar="CODE", help="or ADDRESS:PORT SECRET")
    joining.add_argument("--name", default="", help="what the others see")
    joining.add_argument("--bot", metavar="NAME", help="a bot or a bot file plays the seat")
    joining.add_argument(
        "--wait",
        type=flags.whole(0, 10**6),
        default=60,
        metavar="S",
        help="with --headless: seconds to wait for a host that was lost (60)",
    )
    flags.add_seed(joining)
    for each in (parser, joining):
        each.add_argument("--headless", action="store_true", help="open no window; bots play")
        flags.add_json(each)


def _last_hosted(game_id: str) -> tuple[Match, Path]:
    from boardgames.net.host import was_hosted

    home = files.user_folder()
    for path, _ in saves.saved_files(home / "saves"):
        if path.name.startswith(f"{game_id}-") and was_hosted(home, path):
            return record.load(path, find_game, output.warn), path
    raise OptionError(f"--resume: no game of {game_id} was left unfinished while hosting")


def host(arguments: Namespace) -> None:
    from boardgames.net.host import Host, split_guests

    game, home, wakeup = open_game(arguments.game), files.user_folder(), Wakeup()
    save, bot_files = None, dict[str, str]()
    if arguments.resume:
        match, save = _last_hosted(game.id)
        hosting = Host.resume(match, save, home, output.warn, wakeup.wake, arguments.bind)
    else:
        first = game.default_bot if arguments.headless else flags.HUMAN
        match, bot_files = flags.read_table(arguments, first, GUEST, arguments.headless)
        seats, guests = split_guests(match.seats)
        if not guests:
            raise OptionError(f"--seats has no {GUEST}; to play on one computer, use play")
        match.seats = tuple(seats)
        hosting = Host(match, guests, home, output.warn, wakeup.wake, arguments.bind)
    with closing(hosting):
        people = [n for n, s in enumerate(match.seats) if not s.bot and n not in hosting.places]
        if arguments.headless and people:
            raise OptionError(
                f"--headless: a person plays seat {listing(people)}, and needs a window"
            )
        output.say(f"code: {hosting.invitation.code}")
        output.say(f"address: {hosting.invitation.place}  secret: {hosting.invitation.secret}")
        if arguments.headless:
            _host_bots(hosting, wakeup, save, bot_files, arguments.wait)
        else:
            from boardgames.screens.launch import open_window
            from boardgames.screens.network.lobby import open_hosted

            open_window(partial(open_hosted, host=hosting, save=save, bot_files=bot_files), wakeup)
    if arguments.headless or arguments.json:
        output.show(arguments, output.match_facts(hosting.match), output.match_text)


def _host_bots(
    hosting: "Host", wakeup: Wakeup, save: Path | None, bot_files: dict[str, str], wait: int | None
) -> None:
    from boardgames.net import headless
    from boardgames.net.host_authority import host_session

    hosting.ready = True
    while not (hosting.started or hosting.all_ready):
        wakeup.wait()
        hosting.pump()
    folder, runner = files.user_folder() / "saves", InlineRunner(find_game)
    missing_since: dict[int, float] = {}

    def is_over() -> bool:
        for seat in set(missing_since) - set(hosting.missing):
            del missing_since[seat]
        for seat in hosting.missing:
            gone_for = time.monotonic() - missing_since.setdefault(seat, time.monotonic())
            if wait is not None and gone_for >= wait and not hosting.match.outcome:
                output.warn(f"seat {seat} is missing, so a bot stands in")
                hosting.places[seat].stand_in = True
        return hosting.match.outcome is not None

    notify = in_words(output.warn)
    with closing(host_session(hosting, folder, save, runner, notify, bot_files)) as session:
        headless.play(session, wakeup, is_over)
        if fault := session.state.fault:
            output.warn(f"forfeited by {fault}")
        patience = _RECORD_SECONDS if wait is None else min(max(2, wait), _RECORD_SECONDS)
        deadline = time.monotonic() + patience
        headless.play(
            session, wakeup, lambda: hosting.all_have_record or time.monotonic() > deadline
        )


def join(arguments: Namespace) -> None:
    from boardgames.net import codes
    from boardgames.net.guest import Guest

    invitation, wakeup = codes.read(" ".join(arguments.code)), Wakeup()
    name = clean(arguments.name).strip()
    if not arguments.headless:
        if arguments.bot:
            raise OptionError("--bot needs --headless")
        from boardgames.screens.launch import open_window
        from boardgames.screens.network.joining import JoinScreen

        screens: list[JoinScreen] = []

        def begin(app: "App") -> None:
            screens.append(JoinScreen(app, " ".join(arguments.code), name))
            app.push(screens[0])
            if name:
                screens[0].join()

        open_window(begin, wakeup)
        if arguments.json and screens[0].guest and (match := screens[0].guest.finished):
            output.show(arguments, output.match_facts(match), output.match_text)
        return
    any_game = next(iter(GAMES.values()))  # all have the same built-in bots
    (bot,) = flags.read_bots(any_game, [arguments.bot or any_game.default_bot], "--bot")
    sitter = seating.seat(bot)
    guest = Guest(
        invitation,
        Seat(name or sitter.name, sitter.bot),
        find_game,
        files.user_folder(),
        output.warn,
        wakeup.wake,
        patience=arguments.wait,
        seed=arguments.seed,
        hosts_game=hosts_game,
    )
    with closing(guest):
        match = _play_as_bot(guest, wakeup, seating.by_label([bot]))
    output.show(arguments, output.match_facts(match), output.match_text)


def _play_as_bot(guest: "Guest", wakeup: Wakeup, bot_files: dict[str, str]) -> Match:
    from boardgames.net import headless
    from boardgames.net.guest import NONSENSE
    from boardgames.net.remote_authority import guest_session

    try:
        while not (guest.started or guest.failure):
            wakeup.wait()
            guest.pump()
            if guest.replica and not guest.ready:
                guest.set_ready(True)
        if not guest.failure:
            runner, key = InlineRunner(find_game), guest.key
            if guest.replica and guest.replica.opening.game.is_remote and not bot_files:
                output.warn("only the host has this game's rules, so the bot picks at random")
            with closing(guest_session(guest, runner, in_words(output.warn), bot_files)) as session:
                headless.play(
                    session,
                    wakeup,
                    lambda: session.state.seen.outcome or guest.failure or guest.key != key,
                )
            if fault := session.state.fault:
                output.warn(f"forfeited by {fault}")
            if match := session.state.seen.record:
                return match
    except Exception as error:  # a view can have the right shape, and still be no position
        raise BoardgamesError(f"{NONSENSE}: {type(error).__name__}: {error}") from None
    raise BoardgamesError(guest.failure or "the host has begun another game")
