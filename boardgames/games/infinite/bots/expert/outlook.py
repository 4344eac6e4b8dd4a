"""What a sketched round is worth at its end, in points, to the team whose unit is to choose."""

from boardgames.games.infinite.bots.distances import steps_to
from boardgames.games.infinite.bots.expert.fight import Fight
from boardgames.games.infinite.bots.expert.sketch import Piece, Sketch
from boardgames.games.infinite.bots.objectives import aims_of
from boardgames.games.infinite.content.scenarios import AnyObjective, Defeat, Deliver, Hold, Reach
from boardgames.games.infinite.rules import masks
from boardgames.games.infinite.rules.masks import BIT
from boardgames.games.infinite.rules.position import CARRIER_MOVEMENT, Position

_MET = 100.0  # an objective that is met
_HELD = 80.0  # shared among the rounds for which a zone must still be held
_PER_ROUND = 0.65  # what is left of `_MET` for each round that a runner still needs
_DROPPED = 0.5  # and for a token whose carrier falls


class Outlook:
    def __init__(self, position: Position) -> None:
        self._position, self._team = position, position.current.team
        self._aims = list(dict.fromkeys(aims_of(position)))
        self._rivals = len({player.team for player in position.players if not player.out}) - 1

    def value(self, sketch: Sketch, fight: Fight) -> float:
        trade = sum(-loss if piece.team == self._team else loss for piece, loss in fight.losses())
        return trade + self.objectives(sketch, fight.alive)

    def objectives(self, sketch: Sketch, alive: list[float]) -> float:
        """How near its team is to its aims and the others to theirs, given who may survive."""
        value = 0.0
        for team, aim in self._aims:
            progress = self._progress(sketch, alive, team, aim)
            value += progress if team == self._team else -progress / self._rivals
        return value

    def _progress(self, sketch: Sketch, alive: list[float], team: int, aim: AnyObjective) -> float:
        position = self._position
        match aim:
            case Hold(n=n) if position.held(team, aim) < n:
                worth = _HELD / (n - position.held(team, aim))
                for zone in aim.zones:
                    cells = masks.of(position.zone(zone, team)) & sketch.present
                    all_fall = {True: 1.0, False: 1.0}  # its own units there, and the others
                    for piece, cell in zip(sketch.pieces, sketch.cells, strict=True):
                        if BIT[cell] & cells:
                            all_fall[piece.team == team] *= 1 - alive[piece.place]
                    worth = worth * all_fall[False] * (1 - all_fall[True])
                return worth
            case Defeat(tag=tag):
                return _MET * (1 - sum(alive[p.place] for p in sketch.pieces if p.unit.tag == tag))
            case Reach(tag=tag, zone=zone):
                runners = (piece for piece in sketch.pieces if piece.unit.tag == tag)
                return sum(alive[p.place] * self._run(sketch, p, zone, p.steps) for p in runners)
            case Deliver(token=token, zone=zone):
                lying = position.tokens.get(token)
                for piece, cell in zip(sketch.pieces, sketch.cells, strict=True):
                    if piece.unit.token == token or (cell == lying and piece.team == team):
                        run = self._run(sketch, piece, zone, min(piece.steps, CARRIER_MOVEMENT))
                        return run * (_DROPPED + (1 - _DROPPED) * alive[piece.place])
        return 0

    def _run(self, sketch: Sketch, piece: Piece, zone: str, pace: int) -> float:
        position = self._position
        steps = steps_to(position, piece.unit, position.zone(zone, piece.team))
        rounds = steps[sketch.cells[piece.place]] / pace
        if position.round + rounds > position.setting.scenario.rounds:
            return 0
        return float(_MET * _PER_ROUND**rounds)
