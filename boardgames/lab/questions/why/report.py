"""What an inquiry has found so far, in words, charts and facts."""

from collections.abc import Iterator, Sequence
from statistics import median

from boardgames.core.facts import Facts
from boardgames.core.game import RuleSet
from boardgames.core.language import figure, later, plural, stored, tr
from boardgames.core.text import capital, listing, noted, prose, quoted, shortened
from boardgames.lab.questions import findings, line_ups, metrics, ranges
from boardgames.lab.questions.why.causes import NOTICEABLE, Effect
from boardgames.lab.questions.why.favour import CLOSE, Favour, favour
from boardgames.lab.questions.why.inquiry import Check, Inquiry
from boardgames.lab.reports.figures import (
    Bar,
    Bars,
    Block,
    Notes,
    Part,
    Report,
    Shift,
    Shifts,
    with_examples,
)
from boardgames.lab.reports.wording import headed
from boardgames.lab.run.paired import Arm
from boardgames.storage.user.rulesets import WHY_LIMIT

_MOST_LEADING = 8
_HELPFUL = ("evens it", "helps")
_VERDICTS = {
    "evens it": later("that makes it about even"),
    "helps": later("that is nearer to even"),
    "overshoots": later("that tips it the other way"),
    "not shown to help": later("that is not shown to help"),
    "makes it worse": later("that is less even than before"),
    "too few games": later("those are too few games to say"),
}
_DOUBTS = {
    "overshoots": later("The proposal helps under {bots}; under {others} it goes too far"),
    "makes it worse": later("The proposal helps under {bots}; under {others} it does harm"),
}
_NOT_SHOWN = later("The proposal helps under {bots}; under {others} that is not shown")


def report(inquiry: Inquiry) -> Report:
    return _Answer(inquiry).report()


def _bots(arm: Arm) -> str:
    return line_ups.bots_in_words(arm.batch)


class _Answer:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry, self._baseline = inquiry, inquiry.causes.baseline
        self._favour = favour(self._baseline.tally)
        self._effects = inquiry.causes.effects(self._favour)
        self._causes = [each for each in self._effects if each.cause]
        self._checks = [c for c in inquiry.checks if all(arm.outcomes for arm in c if arm)]
        self._compared = [(before, after) for before, after in self._checks if after]
        self._verdicts = [self._favour.verdict(*pair) for pair in self._compared]
        self._words = inquiry.translated
        self._changes = listing(quoted(self._words[change.words]) for change in inquiry.proposal)
        tally = self._baseline.tally
        self._never_won = not tally.decided and tally.games >= findings.FEWEST_GAMES
        self._done = inquiry.stage == "done"

    def report(self) -> Report:
        running = self._inquiry.causes.running
        leading = [e for e in self._effects if e.trial in running or e.cause][:_MOST_LEADING]
        others = sorted((e for e in self._effects if e not in leading), key=lambda e: e.gap.value)
        headline, detail = self._headline(), prose(*self._detail())
        parts = [
            *self._leading_part(leading),
            *self._check_part(),
            *self._others_part(others),
            self._method(leading),
        ]
        facts = self._facts() | {"verdict": f"{headline.rstrip('…')}. {detail}"}
        title, progress = (
            findings.title(self._inquiry.batch, tr("why", context="lab")),
            self._inquiry.progress,
        )
        return Report(title, headline, detail, parts, *progress, facts, self._rules())

    def _headline(self) -> str:
        favoured, stage = self._favour, self._inquiry.stage
        if self._never_won:
            return tr("Nobody wins")
        if findings.lacking(self._baseline.tally):
            return (
                tr("Too few games to say") if self._done else tr("Playing the rules as they are…")
            )
        if not favoured.shown:
            return self._headline_if_even()
        wins = tr(
            "{side} wins {share}",
            side=favoured.side.label,
            share=figure(favoured.share.value, ".0%"),
        )
        if self._done and self._compared and not self._causes:
            again = favoured.of(self._compared[0][0].tally)
            if again.low <= favoured.even:
                return tr(
                    "{side}’s lead may have been luck: fresh games did not show it",
                    side=favoured.side.label,
                )
        if stage != "causes":
            return headed(wins, self._biggest())
        if self._effects and self._effects[0].games >= findings.FEWEST_GAMES:
            return headed(
                wins, tr("Likeliest cause so far: {cause}", cause=self._name(self._effects[0]))
            )
        return headed(wins, tr("Looking for the cause…"))

    def _biggest(self) -> str:
        """Two, if the games do not tell the first from the second."""
        if not self._causes:
            return tr("No single cause is shown")
        first = self._causes[0].gap
        close = (each for each in self._causes[:2] if each.gap.value - first.value <= first.error)
        names = list(dict.fromkeys(map(self._name, close)))
        return plural(
            "Biggest cause: {causes}", "Biggest causes: {causes}", len(names), causes=listing(names)
        )

    def _name(self, effect: Effect) -> str:
        experiment = effect.trial.experiment
        subject = self._words[experiment.subject].removesuffix(noted("", self._favour.side.label))
        return tr("the rule “{rule}”", rule=subject) if experiment.kind == "rule" else subject

    def _headline_if_even(self) -> str:
        for before, _ in self._checks:
            if (other := favour(before.tally)).shown:
                return tr(
                    "No side is clearly ahead under {bots}, but {side} wins {share:.0%} under "
                    "{others}",
                    bots=_bots(self._baseline),
                    side=other.side.label,
                    share=other.share.value,
                    others=_bots(before),
                )
        if not self._done:
            return tr("No side is clearly ahead so far…")
        if self._favour.share.high <= self._favour.even + CLOSE:
            return tr("Nothing needs changing")
        return tr("No side is clearly ahead, so no change is proposed")

    def _detail(self) -> Iterator[str]:
        batch, tally, favoured = self._inquiry.batch, self._baseline.tally, self._favour
        if self._never_won:
            yield plural(
                "None of {n:,} game had a winner, so no side is favoured.",
                "None of {n:,} games had a winner, so no side is favoured.",
                tally.games,
            )
            return
        if more := findings.lacking(tally):
            yield plural(
                "A first answer needs {n:,} more game with a winner.",
                "A first answer needs {n:,} more games with a winner.",
                more,
            )
            return
        yield line_ups.in_words(batch)
        if self._compared:
            yield tr("Proposal: {changes}.", changes=self._changes)
        else:
            share, low, high = favoured.share
            yield plural(
                "Under {bots}, {side} won {share:.0%} (likely {low:.0%}–{high:.0%}) of {n:,} game "
                "with a winner; {even:.0%} is even.",
                "Under {bots}, {side} won {share:.0%} (likely {low:.0%}–{high:.0%}) of {n:,} "
                "games with a winner; {even:.0%} is even.",
                tally.decided,
                bots=_bots(self._baseline),
                side=favoured.side.label,
                share=share,
                low=low,
                high=high,
                even=favoured.even,
            )
        for (before, after), verdict in zip(self._compared, self._verdicts, strict=True):
            was, now = (favoured.of(arm.tally).value for arm in (before, after))
            yield plural(
                "In {n:,} fresh game under {bots}, {side} went from {was:.0%} to {now:.0%}: "
                "{verdict}.",
                "In {n:,} fresh games under {bots}, {side} went from {was:.0%} to {now:.0%}: "
                "{verdict}.",
                after.tally.games,
                bots=_bots(before),
                side=favoured.side.label,
                was=was,
                now=now,
                verdict=_VERDICTS[verdict],
            )
        if self._inquiry.stage == "remedy":
            yield tr("Now looking for a change that evens it…")
        elif self._done and favoured.shown and not self._compared:
            yield tr("None of the changes tried gives any hope of evening it.")
        for before, _ in self._checks:
            if not favoured.shown and favour(before.tally).shown:
                yield tr("To find the causes of that, ask again with {bots}.", bots=_bots(before))

    def _shifts(self, title: str, about: str, effects: Sequence[Effect]) -> Shifts:
        rows = [
            Shift(self._words[e.trial.tested.words], e.gap, self._note(e), e.shown) for e in effects
        ]
        return Shifts(title, about, rows, self._favour.share.value, self._favour.even)

    def _note(self, effect: Effect) -> str:
        if effect.cause:
            return tr("a cause")
        if effect.shown and self._favour.shown:
            return tr("less even")
        if effect.shown:
            return tr("wins more") if effect.gap.value > 0 else tr("wins less")
        small = max(-effect.gap.low, effect.gap.high) < NOTICEABLE
        return tr("no real effect") if small else tr("could be chance")

    def _leading_part(self, effects: Sequence[Effect]) -> Iterator[Part]:
        if not effects:
            return
        about = tr(
            "Each row changes one thing, under {bots}. The dot is the best guess, and the true "
            "figure lies on its line. A bar means that it is not just luck.",
            bots=_bots(self._baseline),
        )
        title = tr("Wins for {side} after each change", side=self._favour.side.label)
        heading = tr("The likeliest causes") if self._favour.shown else tr("What matters most")
        yield Part(heading, [self._shifts(title, about, effects)])

    def _others_part(self, effects: Sequence[Effect]) -> Iterator[Part]:
        if effects:
            about = tr(
                "Those that looked less promising got fewer games, and so have longer lines."
            )
            title = plural(
                "Wins for {side} after {n:,} other change",
                "Wins for {side} after {n:,} other changes",
                len(effects),
                side=self._favour.side.label,
            )
            yield Part(tr("Also tried"), [self._shifts(title, about, effects)])

    def _check_part(self) -> Iterator[Part]:
        favoured = self._favour
        title = tr("Wins for {side}", side=favoured.side.label)
        about = tr("Of the games with a winner. The upright line is even.")
        if not self._compared:
            arms = [self._baseline, *(check.before for check in self._checks)]
            bars = [Bar(capital(_bots(arm)), favoured.of(arm.tally)) for arm in arms]
            examples = findings.examples(self._baseline.batch, self._baseline.tally)
            chart = Bars(title, about, bars, mark=favoured.even)
            yield with_examples(lambda: tr("The rules as they are"), [chart], examples)
            return
        bars = [
            Bar(capital(_bots(arm)), favoured.of(arm.tally), name)
            for pair in self._compared
            for name, arm in zip(
                (tr("Before", context="lab"), tr("After", context="lab")), pair, strict=True
            )
        ]
        before, after = self._compared[0]
        game, series = (
            before.batch.game,
            {tr("Before", context="lab"): before.tally, tr("After", context="lab"): after.tally},
        )
        sides = [*favoured.sides * (len(favoured.sides) > 2), *metrics.nobody([*series.values()])]
        under = tr("Under {bots}.", bots=_bots(before))
        blocks: list[Block] = [
            Bars(title, about, bars, mark=favoured.even),
            Notes(tr("The change", context="lab"), "", list(self._change_lines())),
            findings.bars(tr("Mean length"), under, [metrics.length(game)], series),
            *([findings.bars(tr("Wins, of all games"), under, sides, series)] if sides else []),
        ]
        yield with_examples(
            self._check_heading, blocks, findings.examples(after.batch, after.tally)
        )

    def _change_lines(self) -> Iterator[str]:
        for change in self._inquiry.proposal:
            for experiment in (trial.experiment for trial in self._inquiry.causes.trials):
                if change in (*experiment.changes, *experiment.further):
                    yield headed(self._words[change.words], self._words[experiment.about]).strip()
        yield tr("It was checked only on games that had no part in choosing it.")

    def _check_heading(self) -> str:
        if not self._done:
            return tr("Checking the proposal…")
        first, *second = self._verdicts
        if first not in _HELPFUL:
            return tr("The proposal did not help")
        own, *other = (_bots(before) for before, _ in self._compared)
        if not second or second[0] in _HELPFUL:
            return tr("The proposal helps under {bots}", bots=listing([own, *other]))
        return _DOUBTS.get(second[0], _NOT_SHOWN).format(bots=own, others=other[0])

    def _method(self, leading: Sequence[Effect]) -> Part:
        inquiry, batch = self._inquiry, self._inquiry.batch
        lines = [
            plural(
                "With {n:,} change tried, one would stand out by luck alone. So the lines are "
                "drawn long enough for all of them to hold together, 19 times in 20.",
                "With {n:,} changes tried, one would stand out by luck alone. So the lines are "
                "drawn long enough for all of them to hold together, 19 times in 20.",
                len(inquiry.causes.trials),
            )
        ]
        if leading:
            games = [each.games for each in self._effects]
            lines.append(
                tr(
                    "Each change got {fewest:,} to {most:,} games, on the same seeds as the "
                    "unchanged rules. For the leading ones, that pairing was worth {gain:.1f} "
                    "times as many games.",
                    fewest=min(games),
                    most=max(games),
                    gain=median(each.gain for each in leading),
                )
            )
        notes = [
            Notes(
                tr("Rules", context="lab"),
                "",
                findings.rules_lines(batch.game.options.read(batch.options), batch.label),
            ),
            Notes(tr("Allowing for luck"), "", lines),
        ]
        part = findings.method(batch, figure(inquiry.progress[0], ","), *notes)
        return part._replace(blocks=[*part.blocks, *findings.faults([self._baseline.tally])])

    def _rules(self) -> RuleSet | None:
        """Only a proposal that has passed its check is offered for play."""
        if not (self._done and self._verdicts and self._verdicts[0] in _HELPFUL):
            return None
        if any(change.edit for change in self._inquiry.proposal):  # no house rules can hold it
            return None
        (before, after), favoured = self._compared[0], self._favour
        was, now = (favoured.of(arm.tally).value for arm in (before, after))
        why = tr(
            "{changes}. Under {bots}, {side} won {now:.0%}, not {was:.0%}.",
            changes=self._changes,
            bots=_bots(before),
            side=favoured.side.label,
            now=now,
            was=was,
        )
        game = after.batch.game
        kept = ranges.house_rules(game.options.read(after.batch.options))
        return RuleSet(game.id, stored("Evened"), shortened(why, WHY_LIMIT), kept)

    def _facts(self) -> Facts:
        favoured = self._favour
        return findings.set_up_facts(self._inquiry.batch) | {
            "games": self._inquiry.progress[0],
            "side": favoured.side.key,
            "favoured": favoured.shown,
            "share": metrics.as_json(favoured.share),
            "even": favoured.even,
            "causes": list(dict.fromkeys(e.trial.experiment.subject for e in self._causes)),
            "effects": list(map(_effect_facts, self._effects)),
            "proposal": [change.words for change in self._inquiry.proposal],
            "checks": [_check_facts(favoured, check) for check in self._checks],
        }


def _effect_facts(effect: Effect) -> Facts:
    return {
        "kind": effect.trial.experiment.kind,
        "subject": effect.trial.experiment.subject,
        "change": effect.trial.tested.words,
        **metrics.as_json(effect.gap),
        "games": effect.games,
        "pairing_gain": effect.gain,
        "shown": effect.shown,
        "cause": effect.cause,
    }


def _check_facts(favoured: Favour, check: Check) -> Facts:
    before, after = check
    facts: Facts = {
        "bots": before.batch.bots,
        "seed": before.batch.seed,
        "games": before.tally.games,
        "before": metrics.as_json(favoured.of(before.tally)),
    }
    if after:
        facts["after"] = metrics.as_json(favoured.of(after.tally))
        facts["difference"] = metrics.as_json(favoured.paired(before, after).difference())
        facts["verdict"] = favoured.verdict(before, after)
    return facts
