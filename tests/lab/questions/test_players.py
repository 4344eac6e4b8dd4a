"""Levels, styles and skill in `balance`, on a game whose right answers are known."""

from collections import Counter
from dataclasses import replace
from typing import Annotated

import pytest
from msgspec import structs

from boardgames.core.chance import Draw
from boardgames.core.game import Bot, Decision, Outcome, State
from boardgames.core.options import Options, Whole
from boardgames.games.registry import find_game
from boardgames.lab import stats
from boardgames.lab.questions import balance
from boardgames.lab.questions.players import sides, styles
from boardgames.lab.reports import report_html, report_text
from boardgames.lab.run import schedule
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.pool import Pool
from tests.core.toy import TOY, Bid, find_toy


class HandsOptions(Options, frozen=True):
    players: Annotated[int, Whole("Players", "", 2, 3)] = 2
    cycle: Annotated[int, Whole("Cycle", "Low beats high.", 0, 1)] = 0
    mute: Annotated[int, Whole("Mute", "The guest can only bid 1.", 0, 1)] = 0


class Hands(State, frozen=True):
    """The host is drawn by lot. The highest bid wins, and a lot settles a tie."""

    options: HandsOptions
    lots: tuple[int, ...] = ()
    bids: tuple[int, ...] = ()
    length = 1

    @property
    def roles(self):
        seats = range(self.options.players)
        if len(seats) > 2:
            return ("bidder",) * len(seats)
        return (("host", "guest"), ("guest", "host"))[self.lots[0]] if self.lots else ("", "")

    @property
    def waiting(self):
        seats, bids = range(self.options.players), self.bids
        if len(self.lots) < 2:
            return Draw("lot", None, tuple((str(seat), 1) for seat in seats), "draw")
        if len(bids) < len(seats):
            return Decision((len(bids),))
        best = 0 if self.options.cycle and {*bids} == {0, 2} else max(bids)
        winner = max(
            seats, key=lambda seat: (bids[seat] == best, (seat - self.lots[1]) % len(seats))
        )
        return Outcome((winner,), self.roles, "outbid")

    def legal_actions(self, seat):
        mute = self.options.mute and self.roles[seat] == "guest"
        return [Bid(1)] if mute else [Bid(0), Bid(1), Bid(2)]

    def after_action(self, seat, action):
        return structs.replace(self, bids=(*self.bids, action.amount)), []

    def after_chance(self, result):
        return structs.replace(self, lots=(*self.lots, int(result[0]))), []


def bidding(amount, **marks):
    def choose(view, actions, rng):
        return actions[min(amount, len(actions) - 1)]

    return Bot(choose, "", needs_view=False, **marks)


HANDS = replace(
    TOY,
    options=HandsOptions,
    start=Hands,
    bots={
        "easy": bidding(0),
        "normal": bidding(1),
        "strong": bidding(1),
        "strong:low": bidding(0),
        "strong:high": bidding(2),
        "expert": bidding(2, slow=True),
    },
    levels=("easy", "normal", "strong", "expert"),
    styles=("strong", "strong:low", "strong:high"),
)


def reports(games=400, slow_games=0, **options):
    seats = ("normal",) * options.get("players", 2)
    batch = Batch(lambda name: HANDS, "hands", options, seats, seed=1)
    return balance.ask(batch, games, Pool(0), other_levels=True, slow_games=slow_games)


def answer(**given):
    *_, report = reports(**given)
    assert not report.unfinished
    return report.facts, " ".join(report_text.text(report).split())


def test_a_style_that_beats_the_others_is_picked_for_each_role_and_played_afresh():
    facts, text = answer(games=1200)
    assert facts["styles"]["best"] == {"guest": {"strong:high": 1}, "host": {"strong:high": 1}}
    cells = {(c["row"], c["column"]): c["wins"]["value"] for c in facts["styles"]["table"]}
    assert (cells["strong:high", "strong"], cells["strong:low", "strong"]) == (1, 0)
    assert {name: each["games"] for name, each in facts["by_bots"].items()} == {
        "normal": 1200,
        "strong": 240,
        "best_styles": 240,
    }
    assert facts["agree"]
    assert "Host: high, which is ahead of the others by more than chance" in text


def test_styles_that_beat_each_other_in_a_circle_are_mixed():
    facts, text = answer(games=1200, cycle=1)
    for mix in facts["styles"]["best"].values():
        assert set(mix) == set(HANDS.styles)
        assert max(mix.values()) <= 0.4
    assert facts["agree"]  # any single style for each would make it 0 or 100%, or hide the circle
    assert "no one style is shown to be safest" in text


@pytest.mark.parametrize(
    ("shares", "lots"),
    [
        ([[0.9, 0.9, 0.1], [0.5, 0.5, 0.45]], {1: 10}),  # the better mean has an answer
        ([[0.8, 0.2], [0.4, 0.6]], {0: 2, 1: 8}),
        ([[1, 0], [0, 1]], {0: 5, 1: 5}),
    ],
)
def test_the_safest_mix(shares, lots):
    found = Counter(styles.safest_mix(shares))
    assert found.keys() == lots.keys()
    assert all(abs(found[row] - count) <= 1 for row, count in lots.items())


def test_a_role_with_no_decisions_has_no_style_and_no_skill():
    facts, text = answer(mute=1)
    assert facts["no_decisions"] == ["guest"]
    assert "Guest has no decisions" in text
    assert facts["styles"]["best"] == {"host": {"strong:high": 1}}
    assert len(facts["styles"]["table"]) == 3
    assert facts["by_bots"]["best_styles"]["wins_by_role"]["host"] == 1
    assert (facts["agree"], facts["range"]["host"][1]) == (False, 1)
    assert facts["verdict"].startswith("The bots disagree")
    gains = facts["skill_gain"]
    assert gains["Normal v easy"]["low"] < 0.5 < gains["Normal v easy"]["high"]
    assert gains["Strong v normal"]["value"] == 0


def test_three_rivals_each_try_the_styles_against_the_others():
    facts, text = answer(players=3)
    assert facts["styles"]["best"] == {f"seat{n}": {"strong:high": 1} for n in (1, 2, 3)}
    assert facts["skill"]["Normal v easy"]["value"] == 1
    assert "skill is not shown to pay" in text


def test_a_level_that_searches_plays_only_on_request():
    facts, text = answer(games=50)
    assert (facts["left_out"], list(facts["by_bots"])) == (
        ["expert", "styles"],
        ["normal", "strong"],
    )
    assert "Not played: expert" in text
    assert "Expert v strong" not in facts["skill"]
    facts, text = answer(games=50, slow_games=32)
    assert (facts["left_out"], facts["by_bots"]["expert"]["games"]) == (["styles"], 32)
    assert "skill pays: expert won 100.0%" in text


def test_early_reports_cover_levels_and_styles_and_the_last_ignores_the_machines_speed(monkeypatch):
    usual, _ = answer(games=200)
    monkeypatch.setattr(schedule, "_REPORTED_EVERY", 0)
    monkeypatch.setattr(schedule, "_CHUNK_SECONDS", 0)
    every = list(reports(games=200))
    assert every[-1].facts == usual
    assert all(report.unfinished for report in every[:-2])
    for report in every[:200:20]:
        assert "Results" in report_text.text(report) + report_html.page(report)
    verdicts = [each for each in every if each.headline != "Too few games to say"]
    for report in verdicts:
        assert report.headline.startswith("Under normal alone") != bool(
            report.facts["compared"][1:]
        )
    early = next(each.facts for each in every if each.facts["games"] == 200)
    assert early["by_bots"]["strong"]["games"] >= 39
    assert all(cell["games"] for cell in early["styles"]["table"])
    tables = [
        b
        for each in (every[150], every[-1])
        for b in each.parts[0].blocks
        if "against style" in b.title
    ]
    assert [table.leaning(stats.share(4, 4)) for table in tables] == [0, 1]


def test_sides_are_teams_or_roles_drawn_by_lot():
    teams = sides.of(Batch(find_toy, "toy", {}, ("normal",) * 4, seed=1))
    assert [(side.label, side.seats) for side in teams] == [("Even", (0, 2)), ("Odd", (1, 3))]
    chase = Batch(find_game, "corridor", {"players": 3}, ("normal",) * 3, seed=1)
    monster, survivor = roles = sides.of(chase)
    assert (monster.label, monster.decides, survivor.decides) == ("Monster", False, True)
    cast = sides.one_against_all(roles, survivor, "easy", "normal")
    for number in range(8):
        bots = cast(chase, number)
        played = replace(chase, bots=bots).play(number).outcome.roles
        assert bots == tuple("easy" if role == "survivor" else "normal" for role in played)
    assert all(side.decides for side in sides.of(replace(chase, options={"monster_rerolls": 1})))
