"""Counters: one for each character that can be played, the scenario's pieces, and markers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.text import labelled
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.content.scenario_rules import Reinforce, Turn
from boardgames.games.infinite.content.scenarios import Token, spoken
from boardgames.games.infinite.kit import brand
from boardgames.games.infinite.kit.board import COUNTER
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.paper import ink
from boardgames.paper.counters import Counters, counter_sheets
from boardgames.paper.geometry import Box, around
from boardgames.paper.parts import Job, Part
from boardgames.paper.pen import Painter, Pen

_MARKER = 12.5
_NAME = ink.Style(6.5, ink.SEMIBOLD, leading=1.02)
_TERRAINS = {
    "water": later("Water", context="terrain"),
    "scenery": later("Scenery", context="terrain"),
    "clear": later("Clear", context="terrain"),
    "bridge": later("Bridge", context="terrain"),
}


def sheets(job: Job[InfiniteOptions]) -> Part:
    options = job.options
    scenario = options.the_scenario
    groups = []
    for seat, deck in enumerate(options.the_decks):
        starters = [
            (unit.card, unit.tag)
            for unit in scenario.units
            if brand.leader(options, unit.team) == seat
        ]
        starters += _latecomers(options, seat)
        played = [(card, "") for card in deck.copies if isinstance(card, Character)]
        caption = tr_stored(deck.title)
        if starters:
            caption = tr("{deck}, and the starting units", deck=caption)
        faces = list(_units(options, seat, [*starters, *played]))
        groups.append(
            Counters(labelled(brand.seat_name(options, seat), caption), COUNTER, COUNTER, faces)
        )
    tokens = [partial(_paint_token, token) for token in scenario.tokens]
    groups.append(Counters(tr("Tokens"), COUNTER, COUNTER, tokens))
    groups.append(
        Counters(tr("Markers", context="infinite kit"), _MARKER, _MARKER, list(_markers(options)))
    )
    about = (
        tr("Units, tokens, wounds and other markers.")
        if tokens
        else tr("Units, wounds and other markers.")
    )
    return counter_sheets(job, tr("Counters"), groups, about)


def _units(
    options: InfiniteOptions, seat: int, units: Iterable[tuple[Character, str]]
) -> Iterator[Painter]:
    copies = Counter[str]()
    for card, tag in units:
        copies[card.name] += 1
        yield partial(_paint_unit, options, seat, card, copies[card.name], tag)


def _paint_unit(
    options: InfiniteOptions, seat: int, card: Character, copy: int, tag: str, pen: Pen, box: Box
) -> None:
    colour = brand.SEAT_COLOURS[seat]
    # Every other team is dark, so that two sides differ at a glance in black and white.
    dark = options.the_scenario.team_of(seat, options.players) % 2 == 1
    ground, figure = (colour, ink.WHITE) if dark else (ink.pale(colour, 0.1), colour)
    face = box.inset(0.9)
    name, rest = face.cut_bottom(5.4)
    band, portrait = rest.cut_left(4.8)
    pen.box(face, ground)
    picture = options.content.pictures.get(card.picture)
    brand.paint_portrait(pen, card, picture, portrait, colour, dark)
    brand.paint_mark(pen, seat, band.at(0.55, 0.24), 3.6, figure)
    pen.label(str(copy), band.at(0.55, 0.72), ink.Style(8, ink.DISPLAY, figure))
    style = _NAME.tinted(ink.WHITE) if dark else _NAME
    pen.text(brand.unit_name(card, tag), name.inset(0.4, 0), style, "centre")


def _paint_token(token: Token, pen: Pen, box: Box) -> None:
    pen.box(box.inset(0.9), ink.pale(brand.AMBER, 0.45), radius=2)
    name, rest = box.inset(1.4).cut_bottom(5.4)
    team, flag = rest.cut_bottom(3)
    pen.sprite("infinite/flag", flag.inset(0.6))
    pen.label(tr("for team {team}", team=token.team), team.centre, _NAME.sized(5))
    pen.text(spoken(token.name), name, _NAME, "centre")


def _latecomers(options: InfiniteOptions, seat: int) -> Iterator[tuple[Character, str]]:
    """Survivors and reinforcements. A rule that can fire again and again gets two sets."""
    scenario = options.the_scenario
    yield from ((each.card, "") for each in scenario.survivors if each.seat == seat)
    team = scenario.team_of(seat, options.players)
    if seat == 0 or scenario.team_of(seat - 1, options.players) != team:
        for rule in scenario.rules:
            for deed in rule.then:
                if isinstance(deed, Reinforce) and deed.team != "BA"[team : team + 1]:
                    yield from [(deed.card, deed.tag)] * deed.n * (1 + rule.recurs)


def _markers(options: InfiniteOptions) -> Iterator[Painter]:
    cards = [card for deck in options.the_decks for card in deck.copies]
    cards += options.the_scenario.cards
    effects = [card for card in cards if isinstance(card, Effect)]
    vanishing = sum(
        "teleportation" in (card.abilities if isinstance(card, Character) else card.parts)
        for card in cards
    )
    broke = 2 * options.players if options.break_away == "strikes" else 0
    for deed in options.the_scenario.deeds:
        if isinstance(deed, Turn):
            marker = partial(_paint_marker, "icons/route", _TERRAINS[deed.to], brand.BRONZE)
            yield from [marker] * len(options.the_scenario.zones[deed.zone])
    yield partial(_paint_marker, "emblems/crown", tr("First player"), brand.BRONZE)
    for sprite, words, colour, count in (
        ("infinite/heart", plural("{n} wound", "{n} wounds", 1), "#c4162a", 10 * options.players),
        ("infinite/heart", plural("{n} wound", "{n} wounds", 3), "#5c0511", 2 * options.players),
        ("infinite/broke", tr("Broke away", context="on a marker"), ink.BLACK, broke),
        ("dashed-ring", tr("Vanished", context="on a marker"), ink.BLACK, vanishing),
        (
            "icons/clock",
            plural("{n} round", "{n} rounds", 1),
            ink.BLACK,
            sum(card.rounds for card in effects),
        ),
    ):
        yield from [partial(_paint_marker, sprite, words, colour)] * count
    # In pairs: one goes on the card, and the other on its bearer.
    for number in range(1, sum(card.kind == "equip" for card in effects) + 1):
        yield from [
            partial(
                _paint_marker, "infinite/gear", tr("Gear {number}", number=number), brand.BRONZE
            )
        ] * 2


def _paint_marker(sprite: str, words: str, colour: str, pen: Pen, box: Box) -> None:
    pen.sprite(sprite, around(box.at(0.5, 0.4), 6.6), colour)
    pen.text(words, around(box.at(0.5, 0.82), _MARKER - 0.6, 4), _NAME.sized(5.2), "centre")
