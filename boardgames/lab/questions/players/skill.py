"""How much does skill matter? A stronger bot on one side, and a weaker on the others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgames.core.facts import Facts
from boardgames.core.language import plural, tr
from boardgames.core.text import capital, labelled, listing, prose, versus
from boardgames.lab import stats
from boardgames.lab.questions import findings, metrics
from boardgames.lab.questions.players.sides import Side, one_against_all
from boardgames.lab.reports.figures import Bar, Bars, Block, Notes, with_interval
from boardgames.lab.reports.wording import bot_shown
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.schedule import Job
from boardgames.lab.stats import Estimate


class Found(NamedTuple):
    share: Estimate  # the stronger bot's, of the games with a winner
    gain: Estimate  # over the weaker bot in the same place


class Duel(NamedTuple):
    stronger: str
    weaker: str
    sensible: bool  # the weaker bot plays sensibly too
    sides: Sequence[Side]
    led: dict[Side, Job]  # by the side that the stronger bot plays
    # Taking every side in turn cancels out the rules' bias. If some side has no decisions, games
    # of the weaker bot alone show that bias instead.
    control: Job | None

    @property
    def name(self) -> str:
        return capital(versus(map(bot_shown, (self.stronger, self.weaker))))

    @property
    def jobs(self) -> list[Job]:
        return [*self.led.values(), *filter(None, [self.control])]

    @property
    def lacking(self) -> int:
        """Games with a winner, before there is a figure."""
        groups = [list(self.led.values()), *([[self.control]] if self.control else [])]
        decided = (sum(job.tally.decided for job in jobs) for jobs in groups)
        return sum(max(0, findings.FEWEST_GAMES - games) for games in decided)

    @property
    def found(self) -> Found:
        won = sum(side.wins.hits(job.tally) for side, job in self.led.items())
        share = stats.share(won, sum(job.tally.decided for job in self.led.values()))
        even = 1 / len(self.sides)
        if self.control is None:
            return Found(share, Estimate(*(each - even for each in share)))
        tally = self.control.tally
        usual = sum(side.wins.hits(tally) for side in self.led)
        gain = stats.share_difference(stats.share(usual, tally.decided * len(self.led)), share)
        return Found(Estimate(*(even + each * even * len(self.led) for each in gain)), gain)


def plan(plain: Batch, sides: Sequence[Side], games: int, slow_games: int) -> list[Duel]:
    """The usual bot meets each level below it, and each level above meets the one before."""
    game, deciding = plain.game, [side for side in sides if side.decides]
    levels, usual = game.levels, game.levels.index(game.default_bot)
    pairs = [(levels[usual], weaker) for weaker in levels[:usual]]
    pairs += zip(levels[usual + 1 :], levels[usual:], strict=False)
    controlled = len(deciding) < len(sides)

    def duel(stronger: str, weaker: str) -> Duel:
        slow = game.bot(stronger).slow or game.bot(weaker).slow
        each = -(-(slow_games if slow else games) // len(deciding))

        def job(side: Side, bot: str) -> Job:
            batch = plain.fresh(f"{stronger} as {side.wins.key} v {weaker}")
            return Job(batch, each, one_against_all(sides, side, bot, weaker), last=slow)

        # On the same dice, which makes the gap steadier than its interval takes it to be.
        control = job(deciding[0], weaker) if controlled else None
        led = {side: job(side, stronger) for side in deciding}
        return Duel(stronger, weaker, levels.index(weaker) >= usual, sides, led, control)

    duels = [duel(*pair) for pair in pairs] if deciding and len(sides) > 1 else []
    return [each for each in duels if each.jobs[0].games]


def _known(duels: Sequence[Duel]) -> list[Duel]:
    return [duel for duel in duels if not duel.lacking]


def blocks(duels: Sequence[Duel]) -> Iterator[Block]:
    if known := _known(duels):
        first = known[0]
        luck = tr("The nearer to the upright line, the more it is luck that decides.")
        if first.control:
            who = listing((side.label for side in first.led), "or")
            about = prose(
                tr("The points of wins that {side} gains from the stronger bot.", side=who), luck
            )
            title = tr("How much skill matters to {side}", side=who)
            yield Bars(title, about, [Bar(d.name, d.found.gain) for d in known], mark=0)
        else:
            about = tr("The stronger bot’s share of the games with a winner, on each side in turn.")
            bars = [Bar(duel.name, duel.found.share) for duel in known]
            yield Bars(
                tr("How much skill matters"), prose(about, luck), bars, mark=1 / len(first.sides)
            )
    if lines := [
        labelled(d.name, plural("{n:,} more game", "{n:,} more games", d.lacking))
        for d in duels
        if d.lacking
    ]:
        yield Notes(tr("Too few games on skill"), tr("A figure needs these, with a winner."), lines)


def in_short(duels: Sequence[Duel]) -> Iterator[str]:
    """Anyone beats a careless bot, so this speaks only of sensible opponents."""
    for duel in (duel for duel in _known(duels) if duel.sensible):
        share, gain = duel.found
        stronger, weaker, won = (
            bot_shown(duel.stronger),
            bot_shown(duel.weaker),
            with_interval(share, "share"),
        )
        if duel.control:
            finding = tr(
                "{stronger} in place of {weaker} changed the wins by {gain}",
                stronger=stronger,
                weaker=weaker,
                gain=with_interval(gain, "share", "+"),
            )
        elif len(duel.sides) > 2:
            finding = tr(
                "{stronger} won {share} against {weaker}, where {even:.0%} would be even",
                stronger=stronger,
                share=won,
                weaker=weaker,
                even=1 / len(duel.sides),
            )
        else:
            finding = tr(
                "{stronger} won {share} against {weaker}",
                stronger=stronger,
                share=won,
                weaker=weaker,
            )
        if gain.low > 0:
            yield tr("Beyond sensible play, skill pays: {finding}.", finding=finding)
        else:
            yield tr("Beyond sensible play, skill is not shown to pay: {finding}.", finding=finding)


def facts(duels: Sequence[Duel]) -> Facts:
    known = _known(duels)
    return {
        "skill": {duel.name: metrics.as_json(duel.found.share) for duel in known},
        "skill_gain": {duel.name: metrics.as_json(duel.found.gain) for duel in known},
    }
