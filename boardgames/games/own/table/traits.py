"""What trial games show of a game's table: what each value is, and where the options point."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from operator import itemgetter
from random import Random
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames.core.chance import Die
from boardgames.core.game import EVERYTHING, PLAYERS
from boardgames.games.own.table import parts, zones
from boardgames.games.own.table.parts import Reading
from boardgames.games.own.table.zones import MOST_ZONES, Slot, Zone
from boardgames.sdk.engine import Engine
from boardgames.sdk.files.declarations import calls_in
from boardgames.sdk.files.program import Program
from boardgames.sdk.loading import engine_of
from boardgames.sdk.outline import Outline
from boardgames.sdk.runs import Asking, asking_line
from boardgames.sdk.signals import Misuse
from boardgames.sdk.survey import Rehearsal, survey_of
from boardgames.sdk.values.copying import Values
from boardgames.sdk.values.grids import Grid
from boardgames.sdk.values.packing import pack, pack_values, unpack, unpack_values

_GAMES, _ENOUGH, _MOST = 12, 120, 300  # games, and looks at the table, for each count of players
_SURE, _MOST_WORDS, _MOST_CARDS = 0.8, 24, 400


class Traits(Struct, frozen=True):
    by_seat: tuple[str, ...] = ()
    slots: dict[str, Slot] = {}
    readings: dict[str, Reading] = {}
    dice: tuple[tuple[Die, Annotated[int, Meta(le=99)]], ...] = ()  # with the most at once
    has_dice: bool = False
    has_cards: bool = False
    has_buttons: bool = True
    standing: tuple[str, bool] | None = None  # the attribute, and whether more is better
    # Packed: each card by its name, the values at the first choice, and some from later on.
    cards: dict[str, Any] = {}
    opening: dict[str, Any] = {}
    cover: dict[str, Any] = {}

    def zones(self, values: Values, outline: Outline) -> list[Zone]:
        players, style = _players(values), outline.style
        shown = zones.shown_values(values, outline)
        known = {name.partition(".")[0] for name in self.slots}
        by_seat = [name for name in shown if name in self.by_seat or name not in known]
        found = list(zones.leaves(shown, by_seat, players, style))[:MOST_ZONES]
        return [
            zones.zone_of(
                leaf,
                self.slots.get(leaf.name) or zones.slot_of(leaf.name, [leaf.value]),
                style,
                players,
                any(isinstance(each.value, Grid) for each in found),
            )
            for leaf in found
        ]


def _players(values: Values) -> int:
    """A game may keep something else under `players`."""
    return len(values.get("seats", ()))


class _Look(NamedTuple):
    """The table at a choice, or at the end of a turn."""

    packed: dict[str, Any]  # as the first seat sees it
    values: Values
    seat: int | None
    line: int = 0
    options: Sequence[Any] = ()
    chosen: Any = None


class _Trial(Rehearsal):
    def __init__(self, engine: Engine, rng: Random, dice: Counter[Die]) -> None:
        super().__init__(engine, rng)
        self.looks, self._dice = list[_Look](), dice

    def look(self, seat: int | None, options: Sequence[Any] = (), place: int = 0) -> None:
        if len(self.looks) < _MOST:
            with suppress(Misuse, RecursionError):  # play will tell of it
                values = unpack_values(pack_values(self.values, EVERYTHING))
                sample = [
                    unpack(pack(each)) for each in (*options[place : place + 1], *options[:12])
                ]
                line = asking_line() if options else 0
                self.looks.append(
                    _Look(pack_values(self.values, 0), values, seat, line, sample, *sample[:1])
                )

    def choose(self, seat: int, options: list[Any], asking: Asking) -> int:
        self.look(seat, options, place := super().choose(seat, options, asking))
        return place

    def together(self, offers: dict[int, Any], asking: Asking) -> dict[int, int]:
        return {seat: self.choose(seat, each, asking) for seat, each in offers.items()}

    def throw(self, faces: tuple[str, ...], dice: int) -> list[int]:
        self._dice[faces] = max(self._dice[faces], dice)
        return super().throw(faces, dice)


def _trials(engine: Engine, dice: Counter[Die]) -> Iterator[list[_Look]]:
    rng, looks = Random(0), 0
    for _ in range(_GAMES):
        trial = _Trial(engine, rng, dice)
        for _ in trial.turns():
            trial.look(None)
        yield trial.looks
        if (looks := looks + max(len(trial.looks), trial.steps // 10)) >= _ENOUGH:
            return


def traits_of(program: Program, given: dict[str, Any] | None = None) -> Traits:
    """Under the `given` options; or else the usual ones, with the fewest and the most players."""
    outline, dice = program.outline, Counter[Die]()
    counts = [{PLAYERS: n} for n in outline.players] if len({*outline.players}) > 1 else []
    sets = dict.fromkeys(
        map(program.options.read, [{}, *counts[::-1]] if given is None else [given])
    )
    engines = [engine_of(program, options) for options in sets]
    games = [looks for engine in engines for looks in _trials(engine, dice)]
    traits = _with_slots(games, outline)
    if any(
        isinstance(node, ast.Attribute) and node.attr == "sort" for node in ast.walk(program.tree)
    ):
        slots = {name: replace(slot, keeps_order=True) for name, slot in traits.slots.items()}
        traits = replace(traits, slots=slots)
    traits = replace(traits, readings=_readings(games, traits, outline))
    survey, first = survey_of(engines[0]), games[0]
    standing, cards = survey.standing, dict(list(survey.cards.items())[:_MOST_CARDS])
    return replace(
        traits,
        dice=tuple(dice.items())[:12],
        has_dice=any(calls_in(program.tree, "roll")),
        has_cards=any(calls_in(program.tree, "deal", "shuffle")),
        has_buttons=_has_buttons(games, traits, outline),
        standing=standing and (standing.name, standing.spread > 0),
        cards=pack_values(cards, None),
        opening=first[0].packed if first else {},
        cover=first[len(first) * 3 // 5].packed if first else {},
    )


def _with_slots(games: Sequence[Sequence[_Look]], outline: Outline) -> Traits:
    style, looks = outline.style, [look for game in games for look in game]
    tables = [(zones.shown_values(look.values, outline), _players(look.values)) for look in looks]
    by_seat = {name: True for values, _ in tables for name in values}
    for values, players in tables:
        for name, value in values.items():
            by_seat[name] &= zones.has_one_a_seat(name, value, players, style)
    names = tuple(name for name, fits in by_seat.items() if fits)
    samples: dict[str, list[tuple[_Look, zones.Leaf]]] = defaultdict(list)
    for look, (values, players) in zip(looks, tables, strict=True):
        for leaf in zones.leaves(values, names, players, style):
            samples[leaf.name].append((look, leaf))
    return Traits(names, {name: _slot(name, each) for name, each in samples.items()})


def _slot(name: str, samples: Sequence[tuple[_Look, zones.Leaf]]) -> Slot:
    values = [leaf.value for _, leaf in samples]
    slot, most, held = zones.slot_of(name, values), Counter[str](), dict[str, Any]()
    if slot.kind == "board":
        rows = [[each for _, _, each in (zones.cells_of(name, v) or {}).values()] for v in values]
    else:
        rows = [[each] for each in values if slot.kind == "value" and isinstance(each, str)]
    for row in rows:
        most |= Counter(map(str, row))
        held |= {str(each): each for each in row if not isinstance(each, list)}
    seen = {}
    for text, each in list(held.items())[:_MOST_WORDS]:
        with suppress(Misuse):
            seen[text] = pack(each), most[text]
    if slot.kind == "value":
        longest = max(len(zones.in_words(each)) for each in values)
        return replace(slot, seen=seen, most=min(MOST_ZONES, longest))
    return replace(slot, seen=seen, owners=_owners(name, samples, held) if rows else {})


def _owners(
    name: str, samples: Sequence[tuple[_Look, zones.Leaf]], held: dict[str, Any]
) -> dict[str, int]:
    """A piece is a seat's if it is that seat's number, or if only that seat puts it down."""
    players = max(_players(look.values) for look, _ in samples)
    numbers = {each for each in held.values() if type(each) is int}
    is_grid = any(isinstance(leaf.value, Grid) for _, leaf in samples)
    has_blank = is_grid or any(type(each) is not int for each in held.values()) or -1 in numbers
    if has_blank and numbers - {-1} and numbers - {-1} <= set(range(players)):
        return {str(seat): seat for seat in range(6)}
    placed: dict[str, Counter[int]] = defaultdict(Counter)
    for (look, before), (_, after) in pairwise(samples):
        old, new = (zones.cells_of(name, leaf.value) or {} for leaf in (before, after))
        for key in new if look.seat is not None and before.path == after.path else ():
            if new[key] != old.get(key):
                placed[str(new[key][2])][look.seat or 0] += 1
    owners = {
        text: seats.most_common(1)[0][0]
        for text, seats in placed.items()
        if seats.total() >= 3 and max(seats.values()) >= 0.95 * seats.total()
    }
    return owners if len({*owners.values()}) > 1 and len(held) <= len(owners) + 2 else {}


def _choices(
    games: Sequence[Sequence[_Look]], traits: Traits, outline: Outline
) -> Iterator[tuple[_Look, list[Zone], Values]]:
    """A few of each `choose`, with the table then, and the values at the end of that turn."""
    met: Counter[int] = Counter()
    for game in games:
        for number, look in enumerate(game):
            end = next((later for later in game[number:] if later.seat is None), None)
            if look.seat is not None and end and met[look.line] < 16:
                met[look.line] += 1
                yield (
                    look,
                    parts.within_reach(traits.zones(look.values, outline), look.seat),
                    end.values,
                )


def _readings(
    games: Sequence[Sequence[_Look]], traits: Traits, outline: Outline
) -> dict[str, Reading]:
    """An option points at what changes when it is chosen."""
    asked, hits = Counter[str](), defaultdict[str, Counter[Reading]](Counter)
    wholes: dict[str, list[str]] = {}  # the sites that each is a part of
    for look, table, end in _choices(games, traits, outline):
        later = {zone.id: zone for zone in traits.zones(end, outline)}
        offered = defaultdict(list)
        for path, value in (each for option in look.options for each in parts.pieces_of(option)):
            offered[parts.site(look.line, path, value)].append(value)
        readings = dict.fromkeys((z.name, how) for z in table for how in parts.FOR_KIND[z.kind])
        sites = {path: parts.site(look.line, path, v) for path, v in parts.pieces_of(look.chosen)}
        for path, value in parts.pieces_of(look.chosen):
            asked[site := sites[path]] += 1
            wholes[site] = [sites[path[:depth]] for depth in range(len(path))]
            for reading in readings:
                meant = parts.places_for(value, reading, table)
                changes = any(
                    _has_changed(zone, place, later.get(zone.id)) for zone, place in meant
                )
                hits[site][reading] += changes and all(
                    parts.places_for(each, reading, table) for each in offered[site]
                )
    best = {site: max(counts.items(), key=itemgetter(1)) for site, counts in hits.items() if counts}
    found = {
        site: how for site, (how, count) in best.items() if count >= max(2, _SURE * asked[site])
    }
    return {
        site: how for site, how in found.items() if not any(each in found for each in wholes[site])
    }


def _has_changed(zone: Zone, place: zones.Place, later: Zone | None) -> bool:
    now = later.places if later else ()
    if zone.kind == "cards":
        copies = (sum(each.tokens == place.tokens for each in row) for row in (zone.places, now))
        return next(copies) != next(copies)
    return all(each.tokens != place.tokens for each in now if each.key == place.key)


def _has_buttons(games: Sequence[Sequence[_Look]], traits: Traits, outline: Outline) -> bool:
    for look, table, _ in _choices(games, traits, outline):
        finder = parts.Finder(table, look.seat, look.line, traits.readings)
        if any(part.word for option in look.options for part in finder.parts(option)):
            return True
    return False
