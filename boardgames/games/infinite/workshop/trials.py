"""Trying work out, saved or not: at the table, between bots, or on paper."""

import dataclasses
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.errors import OptionError
from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.match import Match, Seat
from boardgames.core.options import Named, Option, Value
from boardgames.core.text import prose, sentence
from boardgames.games.infinite.content.cards import Card, Character, Deck
from boardgames.games.infinite.content.library import Library, cards_in, find, stock, with_chapters
from boardgames.games.infinite.content.merging import free_id
from boardgames.games.infinite.content.powers import Power
from boardgames.games.infinite.content.scenarios import Map, Scenario
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.trial import fights, pricing
from boardgames.games.infinite.workshop.catalogue import Catalogue
from boardgames.lab.questions import balance, line_ups, matchups
from boardgames.lab.reports.figures import Bar, Bars, Report
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.stats import Estimate
from boardgames.ui.controls.widgets import Button, Widget
from boardgames.ui.dialogs.printing import PrintDialog
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right
from boardgames.ui.reports.picking import OpponentsDialog, SeatsDialog
from boardgames.ui.reports.report_page import ReportPage
from boardgames.ui.reports.trial_dialog import Finding, TrialDialog
from boardgames.ui.table.play import open_table
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice

GAMES = 240
_FEWEST_A_PAIR = 60
Setting = Callable[[], InfiniteOptions]
_BOT, _SEED = "normal", 1


def scenario_faults(scenario: Scenario, board: Map, players: int) -> list[str]:
    if len(scenario.sides) == 1:
        return [tr("place a second hub")]
    return list(scenario.faults(players, board))


def scenario_setting(
    catalogue: Catalogue, scenario: Scenario, board: Map, players: int
) -> InfiniteOptions:
    """Every seat has the same deck, so that only the scenario tells."""
    known = (scenario, *catalogue.mine.scenarios, *catalogue.stock.scenarios)
    first = replace(scenario, map=board.id)
    story = with_chapters(first, lambda name: find("scenario", name, known))
    maps = {each.map: catalogue.map(each.map) for each in story[1:]}
    if maps.get(board.id, board) != board:  # repainted for this chapter alone
        board = replace(board, id=free_id(board.id, "map", maps))
        story[0] = replace(first, map=board.id)
    pictures = catalogue.store.pictures(cards_in((), story))
    content = Library(
        maps=(*(maps | {board.id: board}).values(),), scenarios=tuple(story), pictures=pictures
    )
    given = {"players": players, "scenario": scenario.id, "decks": stock().decks[0].id}
    return InfiniteOptions.read({**given, "content": content})


def deck_setting(catalogue: Catalogue, deck: Deck, deck_points: int) -> InfiniteOptions:
    pictures = catalogue.store.pictures(cards_in([deck], ()))
    content = Library(decks=(deck,), pictures=pictures)
    decks = [deck.id, stock().decks[0].id]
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
        ("play", tr("Play it"), 112, play, "f5", tr("Against the normal bot (F5)")),
        ("flask", tr("Let bots try it"), 160, bots, "f6", tr("With decks that you pick (F6)")),
        ("print", "", 44, print_kit, "ctrl+p", tr("Print a kit")),
    )
    for icon, text, width, act, key, tip in offers:
        place, press = cut_right(footer, width, theme.GAP), partial(attempt, act)
        yield Button(place, icon, text, press, icon=icon, enabled=ready, keys=(key,), tip=tip)


def try_card(app: App, card: Card) -> None:
    app.push(
        TrialDialog(app, tr("Trying {card}", card=tr_stored(card.name)), partial(_fights, card))
    )


def _fights(card: Card, pool: Pool) -> Iterator[Finding]:
    scores = []
    for score in pool.map(partial(fights.fight, card), range(fights.FIGHTS)):
        scores.append(score)
        finished = fights.finished(card, scores)
        if finished or len(scores) % 20 == 0:
            verdict = fights.verdict(card, scores)
            won = Bar(tr("Fights won"), Estimate(verdict.share, verdict.low, verdict.high))
            chart = Bars("", "", [won], mark=0.5)
            yield Finding(len(scores) / fights.FIGHTS, verdict.headline, verdict.detail, [chart])
        if finished:
            return


def price_power(app: App, card: Character, power: Power, take: Callable[[int], object]) -> None:
    app.push(
        TrialDialog(
            app,
            tr("Pricing {ability}", ability=tr_stored(power.name)),
            partial(_pricing, card, power, take),
        )
    )


def _pricing(
    card: Character, power: Power, take: Callable[[int], object], pool: Pool
) -> Iterator[Finding]:
    scores = []
    for pair in pool.map(partial(pricing.fight_pair, card, power), range(pricing.PAIRS)):
        scores.append(pair)
        if len(scores) % 40 == 0:
            price, low, high = pricing.suggestion(card, power, scores)
            detail = tr(
                "From {fights} fights with it and as many without, its fair price on this card "
                "lies between {low:.1f} and {high:.1f}. It costs {price} now. Bots do not plan "
                "round an ability, so a player may get more from it.",
                fights=len(scores),
                low=low,
                high=high,
                price=card.price_of(power),
            )
            offer = Choice(tr("Set the price to {price}", price=price), partial(take, price))
            yield Finding(
                len(scores) / pricing.PAIRS,
                plural("Worth about {n} point", "Worth about {n} points", price),
                detail,
                (),
                offer,
            )


def try_deck(catalogue: Catalogue, deck: Deck, deck_points: int) -> None:
    app, others = catalogue.app, catalogue.decks(deck_points)
    title = later("Bots try {deck}", deck=tr_stored(deck.title))
    others.pop(deck.id, None)  # its saved self

    def run(opponents: Sequence[str]) -> None:
        decks = {deck.id: deck} | {name: others[name] for name in opponents}
        field = matchups.Field(_option_for(decks), [deck.id], opponents)
        plan = _batch(app, deck_setting(catalogue, deck, deck_points))
        games = max(_FEWEST_A_PAIR, GAMES // len(opponents))
        ask = partial(matchups.ask, plan, field, games, supply=partial(_with_decks, decks))
        app.push(ReportPage(app, title, ask))

    titles = line_ups.titles(_option_for(others))
    app.push(OpponentsDialog(app, title, titles, catalogue.left_out, run))


def _option_for(decks: Mapping[str, Deck]) -> Option:
    option = InfiniteOptions.declared()["decks"]
    assert isinstance(option.kind, Named)
    named = {name: (deck.title, deck.about) for name, deck in decks.items()}
    return dataclasses.replace(option, kind=dataclasses.replace(option.kind, stock=named))


def _with_decks(decks: Mapping[str, Deck], values: Mapping[str, Value]) -> dict[str, Value]:
    content = values["content"]
    assert isinstance(content, Library)
    named = tuple(decks[name] for name in dict.fromkeys(str(values["decks"]).split(",")))
    return {**values, "content": replace(content, decks=named)}


def try_scenario(catalogue: Catalogue, setting: Setting) -> None:
    app, options = catalogue.app, setting()
    decks = catalogue.decks(options.deck_points)

    def run(names: Sequence[str]) -> None:
        catalogue.seated = dict(enumerate(names))
        values = _with_decks(decks, {**options.as_dict(), "decks": ",".join(names)})
        plan = _batch(app, InfiniteOptions.read(values))
        app.push(ReportPage(app, later("Bots try it"), partial(_balance, plan)))

    last = (catalogue.seated.get(seat, "") for seat in range(options.players))
    seats = [name if name in decks else options.decks for name in last]
    app.push(SeatsDialog(app, tr("Bots try it"), line_ups.titles(_option_for(decks)), seats, run))


def _balance(plan: Batch, pool: Pool, rows: GameRows) -> Iterator[Report]:
    line_up = line_ups.in_words(plan)
    for report in balance.ask(plan, GAMES, pool, rows, skill=False):
        yield dataclasses.replace(report, detail=prose(line_up, report.detail))


def _batch(app: App, options: InfiniteOptions) -> Batch:
    bots = (_BOT,) * options.players
    return Batch(app.links.find_game, GAME.id, options.as_dict(), bots, _SEED, measured=True)
