"""The start of the game, the refill, and the end of a round (I1-I3, I31-I33)."""

from msgspec.structs import replace

from boardgames.core.chance import Result, total_of
from boardgames.games.infinite.content import scenarios
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.library import cards_in
from boardgames.games.infinite.content.scenario_rules import Reinforce, Survivor
from boardgames.games.infinite.rules import board, events, triggers
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.position import (
    HAND_SIZE,
    Cards,
    Phase,
    Player,
    Position,
    Setting,
    Unit,
    hold_key,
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
    ground, cards = options.the_map, cards_in(decks, [scenario])
    is_lively = bool(scenario.rules) or any(isinstance(c, Character) and c.powers for c in cards)
    scenery, water, bridges = map(frozenset, (ground.scenery, ground.water, ground.bridges))
    setting = Setting(scenario, scenery, options.break_away == "strikes", water, bridges, is_lively)
    tokens, noughts = {t.name: t.cell for t in scenario.tokens}, (0,) * (players[-1].team + 1)
    position = Position(setting, tuple(players), units, tokens, noughts, noughts, len(units) + 1)
    position.first, position.seats = scenario.first, tuple(range(count))
    for survivor in scenario.survivors:
        _bring_back(position, survivor)
    return position, tuple(Cards((), deck.names) for deck in decks)


def _bring_back(position: Position, survivor: Survivor) -> None:
    """I52: in place of its team's starting unit with its tag, or else by its hub."""
    player, card = position.players[survivor.seat], survivor.card
    parts = [
        u
        for u in position.units.values()
        if u.tag and (u.tag, u.team) == (survivor.tag, player.team)
    ]
    if parts:
        unit = replace(parts[0], card=card, owner=survivor.seat)
    elif cell := position.nearest_free(board.ENTRIES[player.side][2]):
        unit = Unit(position.next_id, survivor.seat, player.team, card, cell)
        position.next_id += 1
    else:
        return
    position.units[unit.id] = replace(
        unit, wounds=survivor.wounds, equipment=survivor.equipment, battles=survivor.battles
    )


def draw(step: Resolution, card: str) -> None:
    seat = step.position.seats[0]
    cards = step.cards[seat]
    pool, under = list(cards.pool), list(cards.under)
    (pool or under).remove(card)
    step.set_cards(seat, Cards((*cards.hand, card), tuple(pool), tuple(under)))
    step.events.append(events.Drew(seat, card, seen_by=(seat,)))
    refill(step)


def refill(step: Resolution) -> None:
    position = step.position
    position.seats = tuple(
        seat
        for seat, player in enumerate(position.players)
        if not player.out and player.deck_size and player.hand_size < HAND_SIZE + player.extra_cards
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
        player = position.players[seat]
        step.change_player(seat, points=player.points + player.income, extra_cards=0)
    step.events.append(events.RoundBegan(position.round, first))
    triggers.react(step)


def end_round(step: Resolution) -> None:
    """I31."""
    position = step.position
    position.order, position.cursor, position.target = (), 0, 0
    position.units = {
        number: replace(unit, defence=0, guard=0, acted=False, broke_away=False, aura=0)
        for number, unit in position.units.items()
    }
    triggers.at_round_end(step)
    for seat in range(len(position.players)):
        _close_hub(step, seat)
    _count_holds(step)
    position.reason, contenders = _ending(position)
    if position.reason:
        best = position.best_of(contenders)
        position.best_teams = best or tuple(range(len(position.holds)))  # all out: a draw for all
        position.phase = Phase.OVER
        return
    assert position.first is not None
    position.round, position.first = (
        position.round + 1,
        (position.first + 1) % len(position.players),
    )
    refill(step)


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
    return (
        any(unit.owner == seat for unit in step.position.units.values())
        or any(
            isinstance(c, Character) and (player.income or c.cost <= player.points) for c in left
        )
        or _awaits_reinforcements(step.position, player.team)
    )


def _awaits_reinforcements(position: Position, team: int) -> bool:
    scenario = position.setting.scenario
    return any(
        isinstance(deed, Reinforce) and deed.team in ("each", "AB"[team : team + 1])
        for rule in scenario.rules
        if max(rule.rounds(scenario.rounds), default=0) > position.round
        for deed in rule.then
    )


def _count_holds(step: Resolution) -> None:
    position, holds = step.position, list(step.position.holds)
    for team in range(len(holds)):
        objectives = position.setting.scenario.settings(team).objectives
        aims = {hold_key(team, aim): aim for aim in objectives if isinstance(aim, scenarios.Hold)}
        held = [key for key in aims if all(_holds(position, team, z) for z in aims[key].zones)]
        if not held:
            continue
        holds[team] += 1
        if missed := {key: position.missed.get(key, 0) + 1 for key in aims if key not in held}:
            position.missed = position.missed | missed
        seat = [player.team for player in position.players].index(team)
        for key in held:
            count = holds[team] - position.missed.get(key, 0)
            step.events.append(events.Held(seat, aims[key].zone, count, aims[key].also))
    position.holds = tuple(holds)


def _holds(position: Position, team: int, name: str) -> bool:
    zone = position.zone(name, team)
    return {u.team for u in position.units.values() if u.cell in zone and not u.vanished} == {team}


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
            return position.held(team, objective) >= n
        case scenarios.Survive(n=n):
            return position.round >= n
        case scenarios.Defeat(tag=tag):
            return tag in position.fallen_tags
        case scenarios.Reach(tag=tag, zone=zone):
            return any(u.tag == tag and u.cell in position.zone(zone, team) for u in present)
        case scenarios.Deliver(token=token, zone=zone):
            return any(u.token == token and u.cell in position.zone(zone, team) for u in present)
