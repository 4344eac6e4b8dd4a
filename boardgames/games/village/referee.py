"""What a referee can change in Hearts and Minds, and who is told the details.

Every edit takes back the orders that were submitted, since they may no longer be legal.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from boardgames.core.edits import Blank, Change, Choice, Form, Referee
from boardgames.core.language import later, stored, tr
from boardgames.core.refusals import RefusedError
from boardgames.games.village.rules.board import BLUE, RED, VEHICLES, side_of
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import Ied, MakerState, Piece, Position, Village
from boardgames.games.village.rules.resolution import FULL_SENTIMENT
from boardgames.games.village.rules.state import VillageState
from boardgames.games.village.text.names import CARGO, title

Secret = tuple[Collection[int], int] | None  # the blanks, and the side that is told them

_FUNDS, _MOST_IEDS, _LONGEST_OUT = range(5001), 20, 20


def _form(
    caption: str, notation: str, blanks: Sequence[Blank], edit: Callable[..., Secret]
) -> Form:
    """`edit` is given a position to change, and the values."""
    return Form(caption, notation, blanks, partial(_change, edit))


def _change(edit: Callable[..., Secret], state: VillageState, *values: Any) -> Change:
    old = state.position
    if not old.maker_site:
        raise RefusedError("no_sites_yet")
    now = replace(old, pieces=dict(old.pieces), villages=dict(old.villages), orders=(None, None))
    secret = edit(now, *values)
    now.plant_watched &= now.pieces["digger"].task == "plant"
    now.reason = now.ending
    if secret is None:
        return Change(VillageState(now))
    return Change(VillageState(now), (), secret[0], (secret[1],))


def _set_free(now: Position, name: str, **changes: Any) -> None:
    """It drops what it was doing, or comes back into action with a full tank."""
    old = now.pieces[name]
    fuel = now.options.of(name, "fuel") if name in VEHICLES and not old.on_the_map else old.fuel
    now.pieces[name] = replace(Piece(name, old.place, fuel, old.loaded), **changes)


def _move(now: Position, name: str, place: str) -> Secret:
    _set_free(now, name, place=place)
    return None if name in VEHICLES and now.options.red_sees_all else ((1,), side_of(name))


def _take_out(now: Position, name: str, turns: int) -> Secret:
    home, status = (
        now.land.home_of(name, now.maker_site),
        "disabled" if name in VEHICLES else "captured",
    )
    _set_free(now, name, place=home, loaded=False, status=status, until=now.played + turns)
    return (0, 1), side_of(name)


def _load(now: Position, name: str, loaded: bool) -> Secret:
    _set_free(now, name, loaded=loaded)
    return (1,), side_of(name)


def _fuel(now: Position, name: str, fuel: int) -> Secret:
    _set_free(now, name, fuel=fuel)
    return (1,), BLUE


def _mine(now: Position, known: bool, road: str) -> Secret:
    if len(now.ieds) >= _MOST_IEDS:
        raise RefusedError("too_many_ieds", most=_MOST_IEDS)
    now.ieds += (Ied(road, known),)
    return None if known else ((1,), RED)


def _clear(now: Position, road: str) -> Secret:
    """The newest. Blue is told the road only if it knew of that one."""
    place = max(n for n, ied in enumerate(now.ieds) if ied.road == road)
    gone, now.ieds = now.ieds[place], now.ieds[:place] + now.ieds[place + 1 :]
    return None if gone.known else ((0,), RED)


def _put_village(now: Position, place: str, village: Village) -> None:
    if village.state != now.villages[place].state:
        for name in VEHICLES:
            if now.pieces[name].place == place:
                _set_free(now, name)
    now.villages[place] = village


def _sway(now: Position, place: str, sentiment: int) -> None:
    wants = now.villages[place].state
    wants = "wants_talks" if wants == "won" else wants
    won = sentiment >= now.options.sentiment_target
    _put_village(now, place, Village(sentiment, "won" if won else wants))


def _want(now: Position, place: str, wants: Any) -> None:
    if now.villages[place].state == "won":
        raise RefusedError("village_is_won")
    _put_village(now, place, replace(now.villages[place], state=wants))


def _hide_maker(now: Position, village: str, told: bool) -> Secret:
    now.maker_site, now.site_told = village, told
    for name, piece in now.pieces.items():
        if piece.status == "captured":
            now.pieces[name] = replace(piece, place=now.land.home_of(name, village))
    return None if told else ((0,), RED)


def _set_maker(now: Position, maker: MakerState) -> Secret:
    now.maker = maker
    now.maker_until = (now.played + max(1, now.options.build_turns)) * (maker == "building")
    return (0,), RED


def _set_turn(now: Position, turn: int) -> None:
    """Work that is under way keeps the turns that it has left."""
    shift, now.played = turn - 1 - now.played, turn - 1
    now.maker_until += shift * (now.maker == "building")
    for name, piece in now.pieces.items():
        now.pieces[name] = replace(piece, until=piece.until + shift * (piece.status != "active"))


def _counter(caption: str, notation: str, field: str, allowed: range, side: int | None) -> Form:
    def edit(now: Position, value: int) -> Secret:
        setattr(now, field, value)
        return None if side is None else ((0,), side)

    number = Blank(
        tr("a number"), lambda state: allowed, lambda state: getattr(state.position, field)
    )
    return _form(caption, notation, [number], edit)


def _set_options(now: Position, options: VillageOptions) -> None:
    now.options = options
    for name in VEHICLES:
        vehicle = now.pieces[name]
        now.pieces[name] = replace(vehicle, fuel=min(vehicle.fuel, options.of(name, "fuel")))
    for place, village in now.villages.items():
        _sway(now, place, village.sentiment)


def _named(kind: str, names: Iterable[str]) -> list[Choice]:
    return [Choice(name, name, str(title(name)), f"{kind}:{name}") for name in names]


def _pieces(what: str, among: Collection[str] = ()) -> Blank:
    def choices(state: VillageState) -> list[Choice]:
        return _named(
            "piece", (name for name in state.position.pieces if name in among or not among)
        )

    return Blank(what, choices)


def _places_for(state: VillageState, piece: str) -> list[Choice]:
    land = state.position.land
    return _named("place", (place for place in land.links if land.may_enter(piece, place)))


def _one_of(what: str, values: dict[str, object]) -> Blank:
    choices = [Choice(words.lower(), value, words) for words, value in values.items()]
    return Blank(what, lambda state, *earlier: choices)


_PIECE = _pieces(later("a piece", context="village"))
_VILLAGE = Blank(later("a village"), lambda state: _named("place", state.position.villages))
_ROAD = Blank(
    later("a road", context="village"),
    lambda state, known: _named("place", state.position.land.roads),
)
_MINED = Blank(
    later("a mined road"),
    lambda state: _named("place", dict.fromkeys(i.road for i in state.position.ieds)),
)
_TURNS = Blank(later("a number"), lambda state, name: range(1, _LONGEST_OUT + 1))
_FUEL = Blank(
    later("a number"),
    lambda state, name: range(1, state.position.options.of(name, "fuel") + 1),
    lambda state, name: state.position.pieces[name].fuel,
)
_SENTIMENT = Blank(
    later("a number"),
    lambda state, place: range(FULL_SENTIMENT + 1),
    lambda state, place: state.position.villages[place].sentiment,
)
_TURN = Blank(
    later("a number"),
    lambda state: range(1, state.position.options.turn_limit + 1),
    lambda state: state.position.played + 1,
)
_KNOWN = _one_of(
    later("a kind", context="village"), {stored("a hidden"): False, stored("a known"): True}
)
_LOADED = _one_of(
    later("a state", context="village"), {stored("loaded"): True, stored("empty"): False}
)
_WANTS = _one_of(
    later("a wish", context="village"), {stored("talks"): "wants_talks", stored("aid"): "wants_aid"}
)
_TOLD = _one_of(
    later("a secret", context="village"),
    {stored("unknown to Blue"): False, stored("known to Blue"): True},
)
_MAKER = _one_of(
    later("a state", context="village"),
    {
        stored("wants money"): "wants_money",
        stored("wants supplies"): "wants_supplies",
        stored("building"): "building",
        stored("ready"): "ready",
    },
)

REFEREE = Referee(
    [
        _form(
            later("Move", context="village referee"),
            stored("move {} to {}"),
            [_PIECE, Blank(later("a place", context="village"), _places_for)],
            _move,
        ),
        _form(
            later("Take out", context="village referee"),
            stored("take {} out for {} turns"),
            [_PIECE, _TURNS],
            _take_out,
        ),
        _form(
            later("Load", context="village referee"),
            stored("make {} {}"),
            [_pieces(later("a carrier", context="village"), CARGO), _LOADED],
            _load,
        ),
        _form(
            later("Fuel", context="village referee"),
            stored("set the fuel of {} to {}"),
            [_pieces(later("a vehicle"), VEHICLES), _FUEL],
            _fuel,
        ),
        _form(
            later("Mine", context="village referee"),
            stored("put {} IED in {}"),
            [_KNOWN, _ROAD],
            _mine,
        ),
        _form(
            later("Clear", context="village referee"),
            stored("take an IED from {}"),
            [_MINED],
            _clear,
        ),
        _form(
            later("Sway", context="village referee"),
            stored("set the sentiment of {} to {}"),
            [_VILLAGE, _SENTIMENT],
            _sway,
        ),
        _form(
            later("Wants", context="village referee"),
            stored("let {} want {}"),
            [_VILLAGE, _WANTS],
            _want,
        ),
        _form(
            later("Hideout", context="village referee"),
            stored("put the Bomb Maker in {} and {}"),
            [_VILLAGE, _TOLD],
            _hide_maker,
        ),
        _form(
            later("Maker", context="village referee"),
            stored("set the Bomb Maker to {}"),
            [_MAKER],
            _set_maker,
        ),
        _counter(
            later("Strength", context="village referee"),
            stored("set the strength to {}"),
            "strength",
            range(1, 101),
            None,
        ),
        _counter(
            later("Aid", context="village referee"),
            stored("set the aid stock to {}"),
            "stock",
            _FUNDS,
            BLUE,
        ),
        _counter(
            later("Bank", context="village referee"),
            stored("set the balance to {}"),
            "balance",
            _FUNDS,
            RED,
        ),
        _form(
            later("Turn", context="village referee"),
            stored("set the turn to {}"),
            [_TURN],
            _set_turn,
        ),
        _form(
            later("Orders", context="village referee"),
            stored("take back the orders"),
            [],
            lambda now: None,
        ),
    ],
    partial(_change, _set_options),
    fixed=("sentiment_start", "strength_start", "aid_start", "bank_start", "design"),
)
