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
    Field,
    Phase,
    Player,
    Setting,
    Unit,
)
from boardgames.games.infinite.rules.resolution import DIE, Battle

EFFECT_INCOME = 3


def opening(options: InfiniteOptions) -> tuple[Field, tuple[Cards, ...]]:
    scenario, decks, count = options.the_scenario, options.the_decks, options.players
    players = []
    for seat, (deck, side) in enumerate(zip(decks, scenario.sides_for(count), strict=True)):
        team = scenario.team_of(seat, count)
        settings = scenario.settings(team)
        income = options.points_per_turn * settings.income // 100
        players.append(Player(team, side, deck, income, settings.points, len(deck.names)))
    units = {}
    for number, placed in enumerate(scenario.units, start=1):
        team = "AB".index(placed.team)
        units[number] = Unit(
            number, team * count // 2, team, placed.card, placed.cell, tag=placed.tag
        )
    setting = Setting(scenario, frozenset(options.the_map.scenery), options.break_away == "strikes")
    tokens, noughts = {t.name: t.cell for t in scenario.tokens}, (0,) * (players[-1].team + 1)
    field = Field(setting, tuple(players), units, tokens, noughts, noughts, len(units) + 1)
    field.first, field.seats = scenario.first, tuple(range(count))
    return field, tuple(Cards((), deck.names) for deck in decks)


def draw(battle: Battle, card: str) -> None:
    seat = battle.field.seats[0]
    cards = battle.cards[seat]
    pool, under = list(cards.pool), list(cards.under)
    (pool or under).remove(card)
    battle.set_cards(seat, Cards((*cards.hand, card), tuple(pool), tuple(under)))
    battle.events.append(events.Drew(seat, card, seen_by=(seat,)))
    _refill(battle)


def _refill(battle: Battle) -> None:
    field = battle.field
    field.seats = tuple(
        seat
        for seat, player in enumerate(field.players)
        if not player.out and player.deck_size and player.hand_size < HAND_SIZE
    )
    if field.seats:
        field.phase = Phase.DRAW
    elif field.first is None:
        field.phase, field.seats = Phase.FIRST_DIE, tuple(range(len(field.players)))
    else:
        _begin_round(battle, field.first)


def roll_for_first(battle: Battle, faces: Result) -> None:
    field, seat = battle.field, battle.field.seats[0]
    battle.events.append(events.FirstRolled(seat, (DIE,), faces))
    field.seats, field.scores = field.seats[1:], (*field.scores, (seat, total_of(faces)))
    if field.seats:
        return
    best = max(score for _, score in field.scores)
    field.seats, field.scores = tuple(seat for seat, score in field.scores if score == best), ()
    if len(field.seats) == 1:
        _begin_round(battle, field.seats[0])


def _begin_round(battle: Battle, first: int) -> None:
    field = battle.field
    field.first, field.phase = first, Phase.DEPLOY
    playing = (seat for seat, player in enumerate(field.players) if not player.out)
    field.seats = tuple(sorted(playing, key=field.seat_rank))
    for seat in field.seats:
        battle.pay(seat, field.players[seat].income)
    battle.events.append(events.RoundBegan(field.round, first))


def end_round(battle: Battle) -> None:
    """I31."""
    field = battle.field
    field.order, field.cursor, field.target = (), 0, 0
    field.units = {
        number: replace(unit, defence=0, guard=0, acted=False, broke_away=False, aura=0)
        for number, unit in field.units.items()
    }
    for seat in range(len(field.players)):
        _close_hub(battle, seat)
    _count_holds(battle)
    field.reason, contenders = _ending(field)
    if field.reason:
        ranks = {team: (field.holds[team], field.tally(team)) for team in contenders}
        best = tuple(team for team in ranks if ranks[team] == max(ranks.values()))
        field.best_teams = best or tuple(range(len(field.holds)))  # all out: a draw for all
        field.phase = Phase.OVER
        return
    assert field.first is not None
    field.round, field.first = field.round + 1, (field.first + 1) % len(field.players)
    _refill(battle)


def _close_hub(battle: Battle, seat: int) -> None:
    field = battle.field
    effects = field.players[seat].effects
    if any("income" in effect.card.parts for effect in effects):
        battle.pay(seat, EFFECT_INCOME)
        battle.events.append(events.IncomePaid(seat, EFFECT_INCOME))
    if not field.players[seat].out and not _can_go_on(battle, seat):
        battle.change_player(seat, out=True)
        battle.events.append(events.WentOut(seat))
    if not effects:
        return
    kept = tuple(e for e in effects if e.last_round > field.round and not field.players[seat].out)
    battle.change_player(seat, effects=kept)
    battle.events += [
        events.Expired(seat, effect.card.name) for effect in effects if effect not in kept
    ]


def _can_go_on(battle: Battle, seat: int) -> bool:
    player, cards = battle.field.players[seat], battle.cards[seat]
    left = map(player.deck.card, cards.hand + cards.pool + cards.under)
    return any(unit.owner == seat for unit in battle.field.units.values()) or any(
        isinstance(card, Character) and (player.income or card.cost <= player.points)
        for card in left
    )


def _count_holds(battle: Battle) -> None:
    field, holds = battle.field, list(battle.field.holds)
    for team in range(len(holds)):
        name = field.setting.scenario.settings(team).hold_zone
        if name is None:
            continue
        zone = field.zone(name, team)
        if {u.team for u in field.units.values() if u.cell in zone and not u.vanished} == {team}:
            holds[team] += 1
            seat = [player.team for player in field.players].index(team)
            battle.events.append(events.Held(seat, name, holds[team]))
    field.holds = tuple(holds)


def _ending(field: Field) -> tuple[str, list[int]]:
    """I32: the reason, if the game ends, and the teams that I33 ranks."""
    standing = sorted({player.team for player in field.players if not player.out})
    if len(standing) < 2:
        return "last_standing" if standing else "mutual_destruction", standing
    scenario = field.setting.scenario
    achievers = [
        team
        for team in standing
        if any(
            all(is_met(field, team, each) for each in way) for way in scenario.settings(team).wins
        )
    ]
    if achievers:
        return "objective", achievers
    return "round_limit" if field.round == scenario.rounds else "", standing


def is_met(field: Field, team: int, objective: scenarios.AnyObjective) -> bool:
    """At the end of the current round."""
    present = [unit for unit in field.units.values() if unit.team == team and not unit.vanished]
    match objective:
        case scenarios.Destroy(n=n):
            return field.kills[team] >= n
        case scenarios.Hold(n=n):
            return field.holds[team] >= n
        case scenarios.Survive(n=n):
            return field.round >= n
        case scenarios.Defeat(tag=tag):
            return tag in field.fallen_tags
        case scenarios.Reach(tag=tag, zone=zone):
            return any(u.tag == tag and u.cell in field.zone(zone, team) for u in present)
        case scenarios.Deliver(token=token, zone=zone):
            return any(u.token == token and u.cell in field.zone(zone, team) for u in present)
