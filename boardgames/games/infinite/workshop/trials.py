"""Trying work out, saved or not: at the table, between bots, or on paper."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.errors import OptionError
from boardgames.core.game import FindGame
from boardgames.core.match import Match, Seat
from boardgames.core.text import counted, sentence
from boardgames.games.infinite.content.cards import Card, Deck
from boardgames.games.infinite.content.library import Library, cards_in, stock
from boardgames.games.infinite.content.scenarios import Map, Scenario
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.trial import fights
from boardgames.games.infinite.workshop.catalogue import Catalogue
from boardgames.lab.questions import balance
from boardgames.lab.reports.figures import Bar, Bars
from boardgames.lab.run import batch
from boardgames.lab.run.pool import Pool
from boardgames.lab.stats import Estimate, share
from boardgames.ui.controls.widgets import Button, Widget
from boardgames.ui.dialogs.printing import PrintDialog
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right
from boardgames.ui.reports.report_page import ReportPage
from boardgames.ui.reports.trial_dialog import Finding, TrialDialog
from boardgames.ui.table.play import open_table
from boardgames.ui.toolkit.app import App

GAMES = 240
Setting = Callable[[], InfiniteOptions]
_BOT, _SEED = "normal", 1


def scenario_faults(scenario: Scenario, board: Map, players: int) -> list[str]:
    if len(scenario.sides) == 1:
        return ["place a second hub"]
    return list(scenario.faults(players, board))


def scenario_setting(
    catalogue: Catalogue, scenario: Scenario, board: Map, players: int
) -> InfiniteOptions:
    """Every seat has the same deck, so that only the scenario tells."""
    pictures = catalogue.store.pictures(cards_in((), [scenario]))
    content = Library(
        maps=(board,), scenarios=(replace(scenario, map=board.id),), pictures=pictures
    )
    given = {"players": players, "scenario": scenario.id, "decks": stock().decks[0].id}
    return InfiniteOptions.read({**given, "content": content})


def deck_setting(
    catalogue: Catalogue, deck: Deck, deck_points: int, against: str = "", seat: int = 0
) -> InfiniteOptions:
    pictures = catalogue.store.pictures(cards_in([deck], ()))
    content = Library(decks=(deck,), pictures=pictures)
    decks = [against or stock().decks[0].id]
    decks.insert(seat, deck.id)
    return InfiniteOptions.read({"decks": decks, "deck_points": deck_points, "content": content})


def buttons(
    app: App, footer: FRect, ready: bool, setting: Setting, bots: Callable[[], None]
) -> Iterator[Widget]:
    def play() -> None:
        options = setting()
        seats = [Seat(), *[Seat(bot=_BOT)] * (options.players - 1)]
        open_table(app, Match(GAME, options.as_dict(), seats))

    def print_kit() -> None:
        app.push(PrintDialog(app, GAME, setting()))

    def attempt(act: Callable[[], None]) -> None:
        try:
            setting()
        except OptionError as error:
            app.warn(sentence(str(error)))
        else:
            act()

    offers: tuple[tuple[str, str, int, Callable[[], None], str, str], ...] = (
        ("play", "Play it", 112, play, "f5", "Against the normal bot (F5)"),
        ("flask", "Let bots try it", 160, bots, "f6", f"{GAMES} games between normal bots (F6)"),
        ("print", "", 44, print_kit, "ctrl+p", "Print a kit"),
    )
    for icon, text, width, act, key, tip in offers:
        place, press = cut_right(footer, width, theme.GAP), partial(attempt, act)
        yield Button(place, icon, text, press, icon=icon, enabled=ready, keys=(key,), tip=tip)


def try_card(app: App, card: Card) -> None:
    app.push(TrialDialog(app, f"Trying {card.name}", partial(_fights, card)))


def _fights(card: Card, pool: Pool) -> Iterator[Finding]:
    scores = []
    for score in pool.map(partial(fights.fight, card), range(fights.FIGHTS)):
        scores.append(score)
        finished = fights.finished(card, scores)
        if finished or len(scores) % 20 == 0:
            said = fights.verdict(card, scores)
            won = Bar("Fights won", Estimate(said.share, said.low, said.high))
            chart = Bars("", "", [won], mark=0.5)
            yield Finding(len(scores) / fights.FIGHTS, said.headline, said.detail, [chart])
        if finished:
            return


def try_deck(catalogue: Catalogue, deck: Deck, deck_points: int) -> None:
    settings = {
        (other.title, seat): deck_setting(catalogue, deck, deck_points, other.id, seat)
        for other, seat in product(stock().decks, range(2))
    }
    job = partial(_duels, catalogue.app.links.find_game, settings)
    catalogue.app.push(TrialDialog(catalogue.app, f"Bots try {deck.title}", job))


def _duels(
    find_game: FindGame, settings: dict[tuple[str, int], InfiniteOptions], pool: Pool
) -> Iterator[Finding]:
    each = GAMES // len(settings)
    plans = [
        batch.Batch(find_game, GAME.id, options.as_dict(), (_BOT, _BOT), seed)
        for seed, options in enumerate(settings.values())
    ]
    for tallies in batch.together(plans, each, pool):
        wins: Counter[str] = Counter()
        games: Counter[str] = Counter()
        for (title, seat), tally in zip(settings, tallies, strict=True):
            wins[title] += tally.wins[seat]
            games[title] += tally.games
        total = share(wins.total(), games.total())
        strength = "Stronger than" if total.low > 0.5 else "Weaker than" if total.high < 0.5 else ""
        headline = f"{strength or 'Not shown to differ from'} the stock decks"
        detail = f"It won {total.value:.0%} of {counted(games.total(), 'war')}, from both seats."
        bars = [
            Bar("All", total),
            *(Bar(title, share(wins[title], n)) for title, n in games.items()),
        ]
        chart = Bars("Wins against", "", bars, mark=0.5)
        yield Finding(games.total() / (each * len(plans)), headline, detail, [chart])


def try_scenario(app: App, setting: Setting) -> None:
    options = setting()
    bots = (_BOT,) * options.players
    plan = batch.Batch(app.links.find_game, GAME.id, options.as_dict(), bots, _SEED, measured=True)
    app.push(ReportPage(app, "Bots try it", partial(balance.ask, plan, GAMES, skill=False)))
