"""A review in players' words."""

from boardgames.core.edits import tell
from boardgames.core.evaluator import Evaluator
from boardgames.core.language import later, plural, said, tr
from boardgames.core.match import Forfeit, Match, Move, Timeout
from boardgames.core.text import labelled, listing, noted, prose
from boardgames.lab.review.analysis import Account, Cause, Figure, Review, Turn

_SMALL = 0.05  # a change that a verdict passes over
_SURE = 0.999
_WHEN = {
    "round": later("Round {number}"),
    "throw": later("Throw {number}"),
    "turn": later("Turn {number}"),
}


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}") if points else "0"


def whole_points(account: Account) -> tuple[int, int, int, int]:
    """Luck, own choices, others' choices and a stop. Luck takes the rounding, so they add up."""
    own, others, stop = (
        round(100 * figure.value)
        for figure in (account.own_choices, account.other_choices, account.stop)
    )
    way = round(100 * account.end) - round(100 * account.opening)
    return way - own - others - stop, own, others, stop


def _moment(match: Match, step: int) -> int:
    """In the game's unit of length. Rounds count as they begin; throws and turns as they end."""
    counted_after = step - (match.game.length_unit == "round")
    return max(1, match.history[max(0, counted_after - 1)].state.length)


def when(match: Match, step: int) -> str:
    return _WHEN[match.game.length_unit].format(number=_moment(match, step))


class Words:
    def __init__(self, match: Match) -> None:
        assert match.game.evaluator is not None
        self._match = match
        self.evaluator: Evaluator = match.game.evaluator

    def side(self, side: int) -> str:
        """Its players, or what stands for nobody."""
        role, title, _ = self.evaluator.sides[side]
        return listing(self._players(role)) or said(title)

    def side_with_role(self, side: int) -> str:
        role, title, _ = self.evaluator.sides[side]
        players = self._players(role)
        return noted(listing(players), title) if players else said(title)

    def _players(self, role: str) -> list[str]:
        seated = zip(self._match.names, self._match.state.roles, strict=True)
        return [name for name, played in seated if played == role]

    def moment(self, step: int) -> int:
        return _moment(self._match, step)

    def when(self, step: int) -> str:
        return when(self._match, step)

    def happening(self, step: int) -> str:
        """What the step that makes it `step` steps was, as the log tells it."""
        played, names = self._match.history[step - 1], self._match.names
        if isinstance(played.step, Forfeit):
            return tr("{name} gives up.", name=names[played.step.seat])
        if isinstance(played.step, Timeout):
            return tr("Time runs out.")
        told = [text for event in played.events if (text := tell(self._match.game, event, names))]
        if self._match.outcome and step == len(self._match.history):
            told.append(self._match.game.ending(self._match.outcome.reason))
        return prose(*told)

    def story(self, turn: Turn) -> str:
        """A throw that leaves only the winning move to make is told with that move."""
        step, history = turn.change.step, self._match.history
        settles = self._match.outcome and step == len(history) - 1 and turn.after > _SURE
        if settles and isinstance(history[-1].step, Move):
            return prose(self.happening(step), self.happening(step + 1))
        return self.happening(step)

    def kind(self, turn: Turn) -> str:
        if turn.change.cause is Cause.CHOICE:
            return tr("Poor choice") if turn.poor else tr("Good choice")
        if turn.change.cause is Cause.EDIT:
            return tr("The referee", context="review")
        return tr("Luck", context="review") if turn.change.cause is Cause.LUCK else self._cut_short

    @property
    def _cut_short(self) -> str:
        return (
            tr("Forfeit", context="review")
            if isinstance(self._match.history[-1].step, Forfeit)
            else tr("The clock", context="review")
        )

    @property
    def stop(self) -> str:
        """All that was neither luck nor a player's choice."""
        if not self._match.is_edited:
            return self._cut_short
        stopped = isinstance(self._match.history[-1].step, Forfeit | Timeout)
        return tr("Referee, and end") if stopped else tr("The referee", context="review")

    def swing(self, turn: Turn) -> str:
        return labelled(self.side(turn.side), f"{percent(turn.before)} → {percent(turn.after)}")

    def advice(self, turn: Turn) -> str:
        step, instead = self._match.history[turn.change.step - 1].step, turn.change.instead
        if instead is None or not isinstance(step, Move):
            return ""
        other = self.evaluator.wording(instead)
        if turn.poor:
            return tr("Better: {move}.", move=other)
        return tr("That beats {move}, the bot’s choice.", move=other)

    def verdict(self, account: Account) -> str:
        """Claims only what the margins bear out."""
        luck = _pick(account.luck, tr("Lucky."), tr("Unlucky.")) or tr("No clear luck.")
        choices = _pick(
            account.own_choices, tr("Chose better than the bot."), tr("Choices cost ground.")
        )
        return prose(luck, choices or tr("No clear edge in choices."))

    def method(self, review: Review) -> str:
        bot, playouts = self.evaluator.bot, review.playouts
        margin = plural(
            "{n:,} point",
            "{n:,} points",
            max(1, round(100 * min(1, review.margin))),
            context="of a percentage",
        )
        if review.horizon:
            how = tr(
                "These are the chances if {bot} played on for everyone: {playouts} playouts of "
                "{length}, finished by a formula fitted to its games, give each to within about "
                "{margin}.",
                bot=bot,
                playouts=playouts,
                length=self._match.game.lasting(review.horizon),
                margin=margin,
            )
        else:
            how = tr(
                "These are the chances if {bot} played on for everyone: {playouts} playouts give "
                "each to within about {margin}.",
                bot=bot,
                playouts=playouts,
                margin=margin,
            )
        return prose(
            how,
            tr(
                "A choice counts by how it compares with that bot’s. A hollow bar is within its "
                "±, and may be only noise."
            ),
        )


def _pick(figure: Figure, gain: str, loss: str) -> str:
    if not figure.clear or abs(figure.value) < _SMALL:
        return ""
    return gain if figure.value > 0 else loss
