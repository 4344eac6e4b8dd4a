"""The start of the game, the refill, and the end of a round (I1-I3, I31-I33)."""

from msgspec.structs import replace

from boardgames.core.chance import Result, total_of
from boardgames.games.infinite.content import scenarios
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.rules import events
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.position import (
    HAND_SIZE,
    Cards,
    Phase,
    Player,
    Position,
    Setting,
    Unit,
)
from boardgames.games.infinite.rules.resolution import DIE, Resolution

EFFECT_INCOME = 3


def opening(options: InfiniteOptions) -> tuple[Position, tuple[Cards, ...]]:
    scenario, decks, count = options.the_scenario, options.the_decks, options.players
    players = []
    for seat, (deck, side) in enumerate(zip(decks, scenario.sides_for(count), strict=True)):
        points, income = options.funds(seat)
        players.append(Player(scenario.team_of(seat, count), side, deck, income, points, deck.size))
    units = {}
    for number, placed in enumerate(scenario.units, start=1):
        team = "AB".index(placed.team)
        units[number] = Unit(
            number, team * count // 2, team, placed.card, placed.cell, tag=placed.tag
        )
    setting = Setting(scenario, frozenset(options.the_map.scenery), options.break_away == "strikes")
    tokens, noughts = {t.name: t.cell for t in scenario.tokens}, (0,) * (players[-1].team + 1)
    position = Position(setting, tuple(players), units, tokens, noughts, noughts, len(units) + 1)
    position.first, position.seats = scenario.first, tuple(range(count))
    return position, tuple(Cards((), deck.names) for deck in decks)


def draw(step: Resolution, card: str) -> None:
    seat = step.position.seats[0]
    cards = step.cards[seat]
    pool, under = list(cards.pool), list(cards.under)
    (pool or under).remove(card)
    step.set_cards(seat, Cards((*cards.hand, card), tuple(pool), tuple(under)))
    step.events.append(events.Drew(seat, card, seen_by=(seat,)))
    _refill(step)


def _refill(step: Resolution) -> None:
    position = step.position
    position.seats = tuple(
        seat
        for seat, player in enumerate(position.players)
        if not player.out and player.deck_size and player.hand_size < HAND_SIZE
    )
    if position.seats:
        position.phase = Phase.DRAW
    elif position.first is None:
        position.phase, position.seats = Phase.FIRST_DIE, tuple(range(len(position.players)))
    else:
        _begin_round(step, position.first)


def roll_for_first(step: Resolution, faces: Result) -> None:
    position, seat = step.position, step.position.seats[0]
    step.events.append(events.FirstRolled(seat, (DIE,), faces))
    position.seats, position.scores = (
        position.seats[1:],
        (*position.scores, (seat, total_of(faces))),
    )
    if position.seats:
        return
    best = max(score for _, score in position.scores)
    position.seats, position.scores = (
        tuple(seat for seat, score in position.scores if score == best),
        (),
    )
    if len(position.seats) == 1:
        _begin_round(step, position.seats[0])


def _begin_round(step: Resolution, first: int) -> None:
    position = step.position
    position.first, position.phase = first, Phase.DEPLOY
    playing = (seat for seat, player in enumerate(position.players) if not player.out)
    position.seats = tuple(sorted(playing, key=position.seat_rank))
    for seat in position.seats:
        step.pay(seat, position.players[seat].income)
    step.events.append(events.RoundBegan(position.round, first))


def end_round(step: Resolution) -> None:
    """I31."""
    position = step.position
    position.order, position.cursor, position.target = (), 0, 0
    position.units = {
        number: replace(unit, defence=0, guard=0, acted=False, broke_away=False, aura=0)
        for number, unit in position.units.items()
    }
    for seat in range(len(position.players)):
        _close_hub(step, seat)
    _count_holds(step)
    position.reason, contenders = _ending(position)
    if position.reason:
        ranks = {team: (position.holds[team], position.tally(team)) for team in contenders}
        best = tuple(team for team in ranks if ranks[team] == max(ranks.values()))
        position.best_teams = best or tuple(range(len(position.holds)))  # all out: a draw for all
        position.phase = Phase.OVER
        return
    assert position.first is not None
    position.round, position.first = (
        position.round + 1,
        (position.first + 1) % len(position.players),
    )
    _refill(step)


def _close_hub(step: Resolution, seat: int) -> None:
    position = step.position
    effects = position.players[seat].effects
    if any("income" in effect.card.parts for effect in effects):
        step.pay(seat, EFFECT_INCOME)
        step.events.append(events.IncomePaid(seat, EFFECT_INCOME))
    if not position.players[seat].out and not _can_go_on(step, seat):
        step.change_player(seat, out=True)
        step.events.append(events.WentOut(seat))
    if not effects:
        return
    kept = tuple(
        e for e in effects if e.last_round > position.round and not position.players[seat].out
    )
    step.change_player(seat, effects=kept)
    step.events += [
        events.Expired(seat, effect.card.name) for effect in effects if effect not in kept
    ]


def _can_go_on(step: Resolution, seat: int) -> bool:
    player, cards = step.position.players[seat], step.cards[seat]
    left = map(player.deck.card, cards.hand + cards.pool + cards.under)
    return any(unit.owner == seat for unit in step.position.units.values()) or any(
        isinstance(card, Character) and (player.income or card.cost <= player.points)
        for card in left
    )


def _count_holds(step: Resolution) -> None:
    position, holds = step.position, list(step.position.holds)
    for team in range(len(holds)):
        name = position.setting.scenario.settings(team).hold_zone
        if name is None:
            continue
        zone = position.zone(name, team)
        if {u.team for u in position.units.values() if u.cell in zone and not u.vanished} == {team}:
            holds[team] += 1
            seat = [player.team for player in position.players].index(team)
            step.events.append(events.Held(seat, name, holds[team]))
    position.holds = tuple(holds)


def _ending(position: Position) -> tuple[str, list[int]]:
    """I32: the reason, if the game ends, and the teams that I33 ranks."""
    standing = sorted({player.team for player in position.players if not player.out})
    if len(standing) < 2:
        return "last_standing" if standing else "mutual_destruction", standing
    scenario = position.setting.scenario
    achievers = [
        team
        for team in standing
        if any(
            all(is_met(position, team, each) for each in way)
            for way in scenario.settings(team).wins
        )
    ]
    if achievers:
        return "objective", achievers
    return "round_limit" if position.round == scenario.rounds else "", standing


def is_met(position: Position, team: int, objective: scenarios.AnyObjective) -> bool:
    """At the end of the current round."""
    present = [unit for unit in position.units.values() if unit.team == team and not unit.vanished]
    match objective:
        case scenarios.Destroy(n=n):
            return position.kills[team] >= n
        case scenarios.Hold(n=n):
            return position.holds[team] >= n
        case scenarios.Survive(n=n):
            return position.round >= n
        case scenarios.Defeat(tag=tag):
            return tag in position.fallen_tags
        case scenarios.Reach(tag=tag, zone=zone):
            return any(u.tag == tag and u.cell in position.zone(zone, team) for u in present)
        case scenarios.Deliver(token=token, zone=zone):
            return any(u.token == token and u.cell in position.zone(zone, team) for u in present)
