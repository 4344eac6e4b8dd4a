"""The statistics against values from SciPy 1.17.1, and how often their intervals hold the truth."""

from math import comb
from random import Random
from statistics import NormalDist

import pytest

from boardgames.lab import stats
from boardgames.lab.stats import Sums


def sums(values):
    return Sums(len(values), sum(values), sum(value**2 for value in values))


def lengths(seed, games, longest=40):
    rng = Random(seed)
    return [rng.randint(1, longest) for _ in range(games)]


@pytest.mark.parametrize(
    ("hits", "trials", "interval"),
    [
        (0, 10, (0.0, 0.2775328)),
        (1, 1, (0.20654931, 1.0)),
        (3, 7, (0.15821986, 0.74954164)),
        (481, 1000, (0.45016456, 0.51198085)),
        (999, 1000, (0.99435744, 0.99982345)),
    ],
)
def test_shares(hits, trials, interval):
    """From `binomtest(hits, trials).proportion_ci(method="wilson")`."""
    assert stats.share(hits, trials)[1:] == pytest.approx(interval)


@pytest.mark.parametrize(
    ("degrees", "quantile"),
    [
        (1, 12.706205),
        (1.5, 6.016663),
        (2, 4.302653),
        (3, 3.182446),
        (7.25, 2.348195),
        (29, 2.04523),
        (49.9, 2.008659),
        (50, 2.008559),
        (1000, 1.962339),
    ],
)
def test_students_quantile(degrees, quantile):
    """From `t.ppf(0.975, degrees)`."""
    assert stats.t_quantile(degrees) == pytest.approx(quantile, rel=1e-4)


@pytest.mark.parametrize(
    ("games", "of_mean", "of_difference"),
    [
        (2, (-154.88687, 200.88687), (-78.104033, 71.104033)),
        (5, (-0.90338161, 31.303382), (-1.105357, 43.705357)),
        (30, (13.538014, 23.128652), (20.565074, 35.901593)),
        (400, (19.456179, 21.748821), (22.753446, 26.989054)),
    ],
)
def test_means_and_their_differences(games, of_mean, of_difference):
    """The intervals of `ttest_1samp(a, 0)` and `ttest_ind(b, a, equal_var=False)`."""
    a, b = lengths(1, games), lengths(2, 2 * games, 90)
    assert stats.mean(sums(a))[1:] == pytest.approx(of_mean, rel=1e-3)
    found = stats.mean_difference(sums(a), sums(b))
    assert found[1:] == pytest.approx(of_difference, rel=2e-3)


@pytest.mark.parametrize(("a", "b"), [(0.5, 0.5), (0.1, 0.3), (0.02, 0.05)])
def test_a_difference_of_shares_holds_the_truth_about_95_times_in_100(a, b):
    games = 60
    shares = [stats.share(hits, games) for hits in range(games + 1)]
    chances_a, chances_b = (
        [comb(games, n) * p**n * (1 - p) ** (games - n) for n in range(games + 1)] for p in (a, b)
    )
    held = sum(
        chances_a[x] * chances_b[y]
        for x in range(games + 1)
        for y in range(games + 1)
        if (found := stats.share_difference(shares[x], shares[y])).low <= b - a <= found.high
    )
    assert 0.94 <= held <= 0.99


def test_a_ratio_agrees_with_the_bootstrap():
    """From `bootstrap` of the ratio of sums, with `paired=True, method="percentile", rng=1`."""
    below = lengths(3, 300)
    above = [y + extra for y, extra in zip(below, lengths(4, 300), strict=True)]
    products = sum(x * y for x, y in zip(above, below, strict=True))
    ours = stats.ratio(sums(above), sums(below), products)
    assert ours[1:] == pytest.approx((1.8365445, 2.0027627), rel=0.005)


def test_the_games_that_would_tell_give_four_chances_in_five():
    error = (2 * 0.25 / 200) ** 0.5
    games = stats.games_to_tell(0.05, error, 200)
    power = NormalDist().cdf(0.05 / (2 * 0.25 / games) ** 0.5 - NormalDist().inv_cdf(0.975))
    assert power == pytest.approx(0.8, abs=0.001)


HIT, MISS, NEITHER = (True, True), (False, True), (False, False)


def test_paired_shares_go_by_the_pairs_that_differ_with_one_more_each_way():
    pairs = {(HIT, HIT): 50, (HIT, MISS): 5, (MISS, HIT): 19, (MISS, MISS): 24}
    half = stats.Z_95 * ((0.06 + 0.20) / 100) ** 0.5
    assert stats.Paired(pairs).difference() == pytest.approx((14 / 98, 0.14 - half, 0.14 + half))


def test_pairs_gain_only_what_they_show():
    unrelated = {(a, b): 250 for a in (HIT, MISS) for b in (HIT, MISS)}
    alike = unrelated | {(HIT, MISS): 25, (MISS, HIT): 25}
    assert stats.Paired(unrelated).gain == pytest.approx(1, abs=0.01)
    assert stats.Paired(alike).gain > 5


def test_games_without_a_winner_move_no_paired_share():
    pairs = {(HIT, HIT): 40, (HIT, NEITHER): 40, (MISS, MISS): 10, (MISS, NEITHER): 10}
    gap = stats.Paired(pairs).difference()
    assert gap.low < gap.value == 0 < gap.high


@pytest.mark.parametrize(("games", "differing"), [(30, 0.5), (30, 0.1), (125, 0.5), (125, 0.3)])
def test_paired_false_alarms_are_as_rare_as_claimed_far_out_in_the_tail(games, differing):
    """Exactly, over all the ways in which the pairs of two equal shares can fall."""
    z, alarms = stats.strict_z(100), 0.0
    for apart in range(games + 1):
        chance = comb(games, apart) * differing**apart * (1 - differing) ** (games - apart)
        for up in range(apart + 1) if chance > 1e-7 else ():
            pairs = {(HIT, HIT): games - apart, (MISS, HIT): up, (HIT, MISS): apart - up}
            if stats.Paired(pairs).difference(z).low > 0:
                alarms += 2 * chance * comb(apart, up) / 2**apart
    assert alarms <= 0.05 / 100
