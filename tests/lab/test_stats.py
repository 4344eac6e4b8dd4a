"""The statistics against SciPy, and against how often their intervals hold the truth."""

from random import Random

import pytest
from scipy import stats as scipy

from boardgames.lab import stats
from boardgames.lab.stats import Sums


def sums(values):
    return Sums(len(values), sum(values), sum(value**2 for value in values))


def lengths(seed, games, longest=40):
    rng = Random(seed)
    return [rng.randint(1, longest) for _ in range(games)]


@pytest.mark.parametrize(("hits", "trials"), [(0, 10), (1, 1), (3, 7), (481, 1000), (999, 1000)])
def test_shares(hits, trials):
    theirs = scipy.binomtest(hits, trials).proportion_ci(method="wilson")
    assert stats.share(hits, trials)[1:] == pytest.approx(tuple(theirs))


@pytest.mark.parametrize("degrees", [1, 1.5, 2, 3, 7.25, 29, 49.9, 50, 1000])
def test_students_quantile(degrees):
    assert stats.t_quantile(degrees) == pytest.approx(scipy.t.ppf(0.975, degrees), rel=1e-4)


@pytest.mark.parametrize("games", [2, 5, 30, 400])
def test_means_and_their_differences(games):
    a, b = lengths(1, games), lengths(2, 2 * games, 90)
    one, two = scipy.ttest_1samp(a, 0), scipy.ttest_ind(b, a, equal_var=False)
    assert stats.mean(sums(a))[1:] == pytest.approx(tuple(one.confidence_interval()), rel=1e-3)
    found = stats.mean_difference(sums(a), sums(b))
    assert found[1:] == pytest.approx(tuple(two.confidence_interval()), rel=2e-3)


@pytest.mark.parametrize(("a", "b"), [(0.5, 0.5), (0.1, 0.3), (0.02, 0.05)])
def test_a_difference_of_shares_holds_the_truth_about_95_times_in_100(a, b):
    games = 60
    shares = [stats.share(hits, games) for hits in range(games + 1)]
    chances_a, chances_b = (scipy.binom.pmf(range(games + 1), games, p) for p in (a, b))
    held = sum(
        chances_a[x] * chances_b[y]
        for x in range(games + 1)
        for y in range(games + 1)
        if (found := stats.share_difference(shares[x], shares[y])).low <= b - a <= found.high
    )
    assert 0.94 <= held <= 0.99


def test_a_ratio_agrees_with_the_bootstrap():
    below = lengths(3, 300)
    above = [y + extra for y, extra in zip(below, lengths(4, 300), strict=True)]
    products = sum(x * y for x, y in zip(above, below, strict=True))

    def of(x, y, axis):
        return x.sum(axis) / y.sum(axis)

    theirs = scipy.bootstrap((above, below), of, paired=True, method="percentile", rng=1)
    ours = stats.ratio(sums(above), sums(below), products)
    assert ours[1:] == pytest.approx(tuple(theirs.confidence_interval), rel=0.005)


def test_the_games_that_would_tell_give_four_chances_in_five():
    error = (2 * 0.25 / 200) ** 0.5
    games = stats.games_to_tell(0.05, error, 200)
    power = scipy.norm.sf(scipy.norm.ppf(0.975) - 0.05 / (2 * 0.25 / games) ** 0.5)
    assert power == pytest.approx(0.8, abs=0.001)
