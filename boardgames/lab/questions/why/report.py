"""What an inquiry has found so far, in words, charts and facts."""

from collections.abc import Iterator, Sequence
from statistics import median

from boardgames.core.facts import Facts
from boardgames.core.game import RuleSet
from boardgames.core.text import counted, listing, shortened
from boardgames.lab.questions import findings, line_ups, metrics, ranges
from boardgames.lab.questions.why.causes import NOTICEABLE, Effect
from boardgames.lab.questions.why.favour import CLOSE, Favour, favour
from boardgames.lab.questions.why.inquiry import Check, Inquiry
from boardgames.lab.reports.figures import Bar, Bars, Block, Notes, Part, Report, Shift, Shifts
from boardgames.lab.run.paired import Arm
from boardgames.storage.user.rulesets import WHY_LIMIT

_MOST_LEADING = 8
_HELPFUL = ("evens it", "helps")
_VERDICTS = {
    "evens it": "that makes it about even",
    "helps": "that is nearer to even",
    "overshoots": "that tips it the other way",
    "not shown to help": "that is not shown to help",
    "makes it worse": "that is less even than before",
    "too few games": "those are too few games to say",
}
_DOUBTS = {"overshoots": "it goes too far", "makes it worse": "it does harm"}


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
        self._changes = listing(f"“{change.words}”" for change in inquiry.proposal)
        tally = self._baseline.tally
        self._never_won = not tally.decided and tally.games >= findings.FEWEST_GAMES
        self._done = inquiry.stage == "done"

    def report(self) -> Report:
        running = self._inquiry.causes.running
        leading = [e for e in self._effects if e.trial in running or e.cause][:_MOST_LEADING]
        others = sorted((e for e in self._effects if e not in leading), key=lambda e: e.gap.value)
        headline, detail = self._headline(), " ".join(filter(None, self._detail()))
        parts = [
            *self._leading_part(leading),
            *self._check_part(),
            *self._others_part(others),
            self._method(leading),
        ]
        facts = self._facts() | {"verdict": f"{headline.rstrip('…')}. {detail}"}
        title, progress = findings.title(self._inquiry.batch, "why"), self._inquiry.progress
        return Report(title, headline, detail, parts, *progress, facts, self._rules())

    def _headline(self) -> str:
        favoured, stage = self._favour, self._inquiry.stage
        if self._never_won:
            return "Nobody wins"
        if findings.lacking(self._baseline.tally):
            return "Too few games to say" if self._done else "Playing the rules as they are…"
        if not favoured.shown:
            return self._headline_if_even()
        wins = f"{favoured.side.label} wins {favoured.share.value:.0%}"
        if self._done and self._compared and not self._causes:
            again = favoured.of(self._compared[0][0].tally)
            if again.low <= favoured.even:
                return (
                    f"{favoured.side.label}’s lead may have been luck: fresh games did not show it"
                )
        if stage != "causes":
            return f"{wins}. {self._biggest()}"
        if self._effects and self._effects[0].games >= findings.FEWEST_GAMES:
            return f"{wins}. Likeliest cause so far: {self._name(self._effects[0])}"
        return f"{wins}. Looking for the cause…"

    def _biggest(self) -> str:
        """Two, if the games do not tell the first from the second."""
        if not self._causes:
            return "No single cause is shown"
        first = self._causes[0].gap
        close = (each for each in self._causes[:2] if each.gap.value - first.value <= first.error)
        names = list(dict.fromkeys(map(self._name, close)))
        return f"Biggest cause{'s' * (len(names) > 1)}: {listing(names)}"

    def _name(self, effect: Effect) -> str:
        experiment = effect.trial.experiment
        subject = experiment.subject.removesuffix(f" ({self._favour.side.label})")
        return f"the rule “{subject}”" if experiment.kind == "rule" else subject

    def _headline_if_even(self) -> str:
        for before, _ in self._checks:
            if (other := favour(before.tally)).shown:
                wins = f"{other.side.label} wins {other.share.value:.0%} under {_bots(before)}"
                return f"No side is clearly ahead under {_bots(self._baseline)}, but {wins}"
        if not self._done:
            return "No side is clearly ahead so far…"
        if self._favour.share.high <= self._favour.even + CLOSE:
            return "Nothing needs changing"
        return "No side is clearly ahead, so no change is proposed"

    def _detail(self) -> Iterator[str]:
        batch, tally, favoured = self._inquiry.batch, self._baseline.tally, self._favour
        if self._never_won:
            yield f"None of {counted(tally.games, 'game')} had a winner, so no side is favoured."
            return
        if more := findings.lacking(tally):
            yield f"A first answer needs {counted(more, 'more game')} with a winner."
            return
        yield line_ups.in_words(batch)
        if self._compared:
            yield f"Proposal: {self._changes}."
        else:
            low, high = favoured.share.low, favoured.share.high
            yield (
                f"Under {_bots(self._baseline)}, {favoured.side.label} won "
                f"{favoured.share.value:.0%} (likely {low:.0%}–{high:.0%}) of "
                f"{counted(tally.decided, 'game')} with a winner; {favoured.even:.0%} is even."
            )
        for (before, after), verdict in zip(self._compared, self._verdicts, strict=True):
            was, now = (favoured.of(arm.tally).value for arm in (before, after))
            yield (
                f"In {counted(after.tally.games, 'fresh game')} under {_bots(before)}, "
                f"{favoured.side.label} went from {was:.0%} to {now:.0%}: {_VERDICTS[verdict]}."
            )
        if self._inquiry.stage == "remedy":
            yield "Now looking for a change that evens it…"
        elif self._done and favoured.shown and not self._compared:
            yield "None of the changes tried gives any hope of evening it."
        for before, _ in self._checks:
            if not favoured.shown and favour(before.tally).shown:
                yield f"To find the causes of that, ask again with {_bots(before)}."

    def _shifts(self, title: str, about: str, effects: Sequence[Effect]) -> Shifts:
        rows = [Shift(e.trial.tested.words, e.gap, self._note(e), e.shown) for e in effects]
        return Shifts(title, about, rows, self._favour.share.value, self._favour.even)

    def _note(self, effect: Effect) -> str:
        if effect.cause:
            return "a cause"
        if effect.shown and self._favour.shown:
            return "less even"
        if effect.shown:
            return "wins more" if effect.gap.value > 0 else "wins less"
        small = max(-effect.gap.low, effect.gap.high) < NOTICEABLE
        return "no real effect" if small else "could be chance"

    def _leading_part(self, effects: Sequence[Effect]) -> Iterator[Part]:
        if not effects:
            return
        about = (
            f"Each row changes one thing, under {_bots(self._baseline)}. The dot is the best "
            "guess, and the true figure lies on its line. A bar means that it is not just luck."
        )
        title = f"Wins for {self._favour.side.label} after each change"
        heading = "The likeliest causes" if self._favour.shown else "What matters most"
        yield Part(heading, [self._shifts(title, about, effects)])

    def _others_part(self, effects: Sequence[Effect]) -> Iterator[Part]:
        if effects:
            about = "Those that looked less promising got fewer games, and so have longer lines."
            title = (
                f"Wins for {self._favour.side.label} after {counted(len(effects), 'other change')}"
            )
            yield Part("Also tried", [self._shifts(title, about, effects)])

    def _check_part(self) -> Iterator[Part]:
        favoured = self._favour
        title = f"Wins for {favoured.side.label}"
        about = "Of the games with a winner. The upright line is even."
        if not self._compared:
            arms = [self._baseline, *(check.before for check in self._checks)]
            bars = [Bar(_capital(_bots(arm)), favoured.of(arm.tally)) for arm in arms]
            examples = findings.examples(self._baseline.batch, self._baseline.tally)
            chart = Bars(title, about, bars, mark=favoured.even)
            yield Part("The rules as they are", [chart], examples)
            return
        bars = [
            Bar(_capital(_bots(arm)), favoured.of(arm.tally), name)
            for pair in self._compared
            for name, arm in zip(("Before", "After"), pair, strict=True)
        ]
        before, after = self._compared[0]
        game, series = before.batch.game, {"Before": before.tally, "After": after.tally}
        sides = [*favoured.sides * (len(favoured.sides) > 2), *metrics.nobody([*series.values()])]
        under = f"Under {_bots(before)}."
        blocks: list[Block] = [
            Bars(title, about, bars, mark=favoured.even),
            Notes("The change", "", list(self._change_lines())),
            findings.bars("Mean length", under, [metrics.length(game)], series),
            *([findings.bars("Wins, of all games", under, sides, series)] if sides else []),
        ]
        yield Part(self._check_heading(), blocks, findings.examples(after.batch, after.tally))

    def _change_lines(self) -> Iterator[str]:
        for change in self._inquiry.proposal:
            for experiment in (trial.experiment for trial in self._inquiry.causes.trials):
                if change in (*experiment.changes, *experiment.further):
                    yield f"{change.words}. {experiment.about}".strip()
        yield "It was checked only on games that had no part in choosing it."

    def _check_heading(self) -> str:
        if not self._done:
            return "Checking the proposal…"
        first, *second = self._verdicts
        if first not in _HELPFUL:
            return "The proposal did not help"
        own, *other = (_bots(before) for before, _ in self._compared)
        if not second or second[0] in _HELPFUL:
            return f"The proposal helps under {listing([own, *other])}"
        doubt = _DOUBTS.get(second[0], "that is not shown")
        return f"The proposal helps under {own}; under {other[0]} {doubt}"

    def _method(self, leading: Sequence[Effect]) -> Part:
        inquiry, batch = self._inquiry, self._inquiry.batch
        tried = counted(len(inquiry.causes.trials), "change")
        lines = [
            f"With {tried} tried, one would stand out by luck alone. So the lines are drawn long "
            "enough for all of them to hold together, 19 times in 20.",
        ]
        if leading:
            games = [each.games for each in self._effects]
            lines.append(
                f"Each change got {min(games):,} to {max(games):,} games, on the same seeds as "
                f"the unchanged rules. For the leading ones, that pairing was worth "
                f"{median(each.gain for each in leading):.1f} times as many games."
            )
        notes = [
            Notes(
                "Rules",
                "",
                findings.rules_lines(batch.game.options.read(batch.options), batch.label),
            ),
            Notes("Allowing for luck", "", lines),
        ]
        part = findings.method(batch, f"{inquiry.progress[0]:,}", *notes)
        return part._replace(blocks=[*part.blocks, *findings.faults([self._baseline.tally])])

    def _rules(self) -> RuleSet | None:
        """Only a proposal that has passed its check is offered for play."""
        if not (self._done and self._verdicts and self._verdicts[0] in _HELPFUL):
            return None
        if any(change.edit for change in self._inquiry.proposal):  # no house rules can hold it
            return None
        (before, after), favoured = self._compared[0], self._favour
        was, now = (favoured.of(arm.tally).value for arm in (before, after))
        won = f"{favoured.side.label} won {now:.0%}, not {was:.0%}"
        why = f"{self._changes}. Under {_bots(before)}, {won}."
        game = after.batch.game
        kept = ranges.house_rules(game.options.read(after.batch.options))
        return RuleSet(game.id, "Evened", shortened(why, WHY_LIMIT), kept)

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


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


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
