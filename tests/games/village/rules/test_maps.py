"""Maps of the designer's own."""

from random import Random

import pytest
from msgspec.structs import replace

from boardgames.bots import choosing
from boardgames.core.errors import OptionError
from boardgames.core.match import Match
from boardgames.games.village.game import GAME
from boardgames.games.village.rules import redrawing
from boardgames.games.village.rules.board import BLUE, PIECES, RED
from boardgames.games.village.rules.design import Place, Start
from boardgames.games.village.rules.options import QUICK
from boardgames.games.village.rules.stock import STANDARD, STOCK
from boardgames.games.village.text.names import CARGO, title

OWN = replace(STANDARD, title="Own")


def with_place(place):
    return replace(OWN, places=(*OWN.places, place))


def test_the_stock_maps_are_sound():
    assert not [each for design in STOCK for each in (*design.faults(), *design.warnings())]


def test_a_third_village_must_be_won_too():
    match = Match(GAME, {"design": "three_villages"})
    match.roll("maker mill_village")
    assert match.view(RED).own.bank_site == "west"
    for village in "west", "east":
        match.edit(f"set the sentiment of {village} to 80")
    assert (match.outcome, match.options.aid_start, title("mill_village")) == (
        None,
        1200,
        "Mill village",
    )


def test_pieces_and_ieds_start_where_the_map_says():
    starts = Start("convoy", "west", loaded=True), Start("digger", loaded=True)
    match = Match(GAME, {"content": replace(OWN, starts=starts, mined=("river",))})
    match.roll("maker east")
    blue, digger = match.view(BLUE).own, match.view(RED).own.pieces["digger"]
    assert (blue.pieces["convoy"].place, blue.ieds) == ("west", ("river",))
    assert (digger.place, digger.loaded) == ("east", True)


@pytest.mark.parametrize(
    ("design", "cause"),
    [
        (with_place(Place("village", 30, 58, "Mill")), "cannot get from the base to Mill village"),
        (with_place(Place("village", 33, 56, "Mill", ("valley",))), "Smuggler.*Mill village"),
        (with_place(Place("village", 33, 56, "Mill", ("base",))), "Only roads lead to the base"),
        (with_place(Place("road", 52, 46, "Near", ("west",))), "too close together"),
        (with_place(Place("road", 33, 56, "a:b", ("west",))), "letters, digits and spaces"),
        (with_place(Place("road", 33, 56, "RIVER", ("west",))), "2 places called River road"),
        (with_place(Place("road", 33, 56, "Lost", ("nowhere",))), "link to 'nowhere'"),
        (replace(OWN, starts=(Start("digger", "base"),)), "Digger cannot start"),
        (replace(OWN, mined=("west",)), "no road"),
        (replace(OWN, places=()), "one base"),
    ],
)
def test_a_fault_is_named(design, cause):
    with pytest.raises(OptionError, match=cause):
        Match(GAME, {"content": design})


def test_a_new_name_takes_links_starts_and_ieds_along():
    design = replace(OWN, starts=(Start("uav", "valley"),), mined=("valley",))
    land = redrawing.replaced(design, 5, replace(design.places[5], name="Old Lane")).land
    assert (land.links["base"][0], land.start_of("uav"), *land.mined) == ("old_lane_road",) * 3
    assert redrawing.replaced(design, 5, replace(design.places[5], name="river")) is None
    assert not any(redrawing.removed(design, 5).faults())


def random_map(rng):
    """By the editor's own changes, of which it keeps those that leave no fault."""
    design = OWN
    for _ in range(60):
        new, count = design, len(design.places)
        match rng.randrange(5):
            case 0 if count < 14:
                new = redrawing.added(design, rng.choice(("village", "road", "trail")))
                for other in rng.sample(range(count), 2):
                    new = redrawing.link_toggled(new, count, other)
            case 1 if design.places[number := rng.randrange(count)].name:
                new = redrawing.removed(design, number)
            case 2 if rng.random() < 0.3:
                piece, place = rng.choice(PIECES), rng.choice(design.places).id
                new = redrawing.posted(design, piece, place=place, loaded=piece in CARGO)
                new = replace(new, mined=(rng.choice(design.land.roads),))
            case _:
                new = redrawing.link_toggled(design, *rng.sample(range(count), 2))
        design = design if any(new.faults()) else new
    return design


@pytest.mark.parametrize("seed", range(6))
def test_bots_and_samples_find_their_way_on_any_map(seed):
    rng = Random(seed)
    options = {**QUICK.options, "content": random_map(rng), "aid_start": 900, "turn_limit": 24}
    match = Match(GAME, options | {"red_sees_all": (seed % 3 > 0 and 1) or 0}, seed=seed)
    bots = ("normal", "strong", "expert")[seed % 3], ("strong", "normal")[seed % 2]
    match.roll()
    while not match.outcome:
        view = match.view(seat := match.to_move[0])
        assert view.sample(rng).view(seat, view.events) == view
        action = choosing.ask(match, seat, GAME.bot(bots[(seat + seed // 3) % 2]))
        assert GAME.explain(view, action)
        match.play(seat, action)
    assert match.outcome.reason in GAME.endings


def test_blue_wins_three_villages_from_an_idle_red():
    match = Match(GAME, {"design": "three_villages"}, seed=1)
    match.roll()
    while not match.outcome:
        match.play(RED, "-")
        match.play(BLUE, choosing.ask(match, BLUE, GAME.bot("strong")))
    assert match.outcome.reason == "sentiment"


@pytest.mark.parametrize(
    ("edit", "other", "blind"),
    [
        ("move digger to river", "move digger to quarry", BLUE),
        ("put a hidden IED in river", "put a hidden IED in ridge", BLUE),
        ("set the balance to 900", "set the balance to 700", BLUE),
        ("make financier loaded", "make financier empty", BLUE),
        ("take digger out for 2 turns", "take smuggler out for 5 turns", BLUE),
        ("set the bomb maker to ready", "set the bomb maker to building", BLUE),
        (
            "put the bomb maker in west and unknown to blue",
            "put the bomb maker in east and unknown to blue",
            BLUE,
        ),
        ("set the aid stock to 900", "set the aid stock to 1000", RED),
        ("set the fuel of uav to 2", "set the fuel of uav to 3", RED),
        ("make convoy loaded", "make convoy empty", RED),
        ("take uav out for 2 turns", "take convoy out for 3 turns", RED),
    ],
)
def test_a_referees_edit_gives_no_secret_away(edit, other, blind):
    matches = [Match(GAME, seed=1) for _ in range(2)]
    for match, text in zip(matches, (edit, other), strict=True):
        match.roll()
        match.edit(text)
    for seat, alike in (blind, True), (None, True), (1 - blind, False):
        assert (matches[0].view(seat) == matches[1].view(seat)) == alike
