"""The game being set up: its house rules, and who sits where."""

from collections.abc import Sequence
from copy import copy

from msgspec.structs import replace

from boardgames.bots.files import seating
from boardgames.core.game import Game, RuleSet
from boardgames.core.match import GUEST, Match, Seat, named
from boardgames.core.options import Value
from boardgames.screens.house_rules import HouseRules
from boardgames.screens.network.lobby import host_game
from boardgames.storage.user import saves
from boardgames.ui.setup import Side, offer_of
from boardgames.ui.table.board import presentation_of
from boardgames.ui.table.play import open_table
from boardgames.ui.toolkit.app import App

PERSON = ""


class Plan:
    def __init__(self, app: App, game: Game, rules: RuleSet | None) -> None:
        self._app, self.game, self.offer = app, game, offer_of(game)
        self.rules = HouseRules(app, game)
        self.table_mode: dict[str, Value] = {"own_dice": False, "own_cards": False}
        self.names = [""] * game.players[1]
        self.names[0] = player.name if (player := app.progress.player) else ""
        self.bots = [PERSON] + [game.default_bot] * (game.players[1] - 1)
        self.draws_seats = False
        self._picked_seat = 0
        if self.sides:
            self.take_side(self.sides[0])
        if rules:
            self.rules.adopt(rules)
        elif given := self.rules.library.given:
            self.rules.pick(given[0])
        elif game.for_newcomers and not (
            app.classroom.folder or saves.has_played(app.saves_folder, game.id)
        ):
            self.rules.pick(game.for_newcomers)

    @property
    def roles(self) -> tuple[str, ...]:
        return self.game.start(self.rules.options).roles

    @property
    def seated(self) -> list[str]:
        return self.bots[: len(self.roles)]

    @property
    def seats(self) -> list[Seat]:
        chosen = zip(self.names, seating.seats(self.seated), strict=False)
        return [replace(seat, name=name.strip() or seat.name) for name, seat in chosen]

    @property
    def own_seat(self) -> int:
        """That of the person who is setting up."""
        people = [seat for seat, bot in enumerate(self.seated) if bot == PERSON]
        return self._picked_seat if self._picked_seat in people else next(iter(people), 0)

    @property
    def sides(self) -> Sequence[Side]:
        return self.offer.sides(self.rules.options, self.own_seat)

    def has_side(self, side: Side) -> bool:
        holds = all(self.rules.values[name] == value for name, value in side.options.items())
        return holds and (side.seat, side.drawn) == (self.own_seat, self.draws_seats)

    def take_side(self, side: Side) -> None:
        """The person changes places with whoever sits there, and each keeps what is theirs."""
        here, there, rules = self.own_seat, side.seat, self.rules
        for held in (self.names, self.bots):
            held[here], held[there] = held[there], held[here]
        for option in rules.per_seat if here != there else ():
            ours, theirs = (rules.of_seat(option.name, seat) for seat in (here, there))
            rules.change_for_seat(option.name, there, ours)
            rules.change_for_seat(option.name, here, theirs)
        for name, value in side.options.items():
            rules.change(name, value)
        self._picked_seat, self.draws_seats = there, side.drawn

    @property
    def opponent(self) -> str | None:
        """What all the other seats are, if they are alike and a person plays against them."""
        others = self.seated
        return others[0] if others.pop(self.own_seat) == PERSON and len({*others}) == 1 else None

    def face(self, opponent: str) -> None:
        own = self._picked_seat = self.own_seat
        self.bots = [PERSON if seat == own else opponent for seat in range(len(self.bots))]

    def rules_for_anyone(self) -> HouseRules:
        """Without the choice of a side, which the lab and a printed kit have no use for."""
        rules, declared = copy(self.rules), self.game.options.declared()
        for name in {name for side in self.sides for name in side.options}:
            rules.change(name, declared[name].default)
        return rules

    def start(self) -> None:
        seat_draw = presentation_of(self.game).seat_draw
        if seat_draw and self.draws_seats:
            self._app.push(seat_draw.scene(self._app, named(self.seats), self._open_table))
        else:
            self._open_table(self.seats)

    def _open_table(self, seats: Sequence[Seat]) -> None:
        match = Match(self.game, self.rules.options.as_dict(), seats)
        match.amend(rules=self.rules.label)
        if GUEST in self.seated:
            host_game(self._app, match, seating.by_label(self.seated))
        else:
            match.amend(**self.table_mode)
            open_table(self._app, match, bot_files=seating.by_label(self.seated))
