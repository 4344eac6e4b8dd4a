"""The campaign, and the gifts between its chapters (I53)."""

import json

import pytest

from boardgames.bots.choosing import play_out
from boardgames.core.errors import OptionError
from boardgames.core.match import Match
from boardgames.core.rewind import following
from boardgames.games.infinite.campaign import CAMPAIGN
from boardgames.games.infinite.content import packs
from boardgames.games.infinite.game import GAME
from boardgames.games.registry import find_game
from boardgames.lab.progress.bouts import mission_match
from boardgames.lab.progress.results import mission_of
from boardgames.storage import record

NORMAL = [GAME.bot("normal")] * 2


def won(options):
    games = (Match(GAME, options.as_dict(), seed=seed) for seed in range(40))
    return next(match for match in games if 0 in play_out(match, NORMAL).winners)


def test_it_is_a_plain_pack_of_eight_missions_on_their_own_maps():
    pack = packs.load(CAMPAIGN.pack)
    assert len({each.map for each in pack.scenarios}) == len(CAMPAIGN.missions) == 8
    chain = [chapter.scenario for each in pack.scenarios for chapter in each.next]
    assert chain == [each.id for each in CAMPAIGN.missions[1:]]
    assert all(each.story and each.idea for each in CAMPAIGN.missions)


def test_it_can_be_won_from_end_to_end_and_the_army_grows():
    army, sizes, veterans = {}, [], 0
    for place, mission in enumerate(CAMPAIGN.missions):
        sequel = CAMPAIGN.start(place, json.loads(json.dumps(army)))
        assert len(sequel.gifts) == (3 if place else 0)
        options = sequel.gifts[place % 3].options if place else sequel.options
        assert mission_of(mission_match(GAME, CAMPAIGN, options, "Ada")) == mission.id
        sizes.append(options.the_decks[0].cost)
        veterans += bool(options.the_scenario.survivors)
        army = CAMPAIGN.army_after(options, won(options).state)
    assert sizes == sorted(set(sizes))
    assert veterans >= 6


def test_i53_next_chapter_and_the_stored_army_lead_to_the_same_game():
    first = won(CAMPAIGN.start(0, {}).options)
    stored = CAMPAIGN.start(1, CAMPAIGN.army_after(first.options, first.state)).gifts[2]
    second = following(first, 2)
    assert second.options.the_decks == stored.options.the_decks
    assert second.options.the_scenario == stored.options.the_scenario
    assert stored.card in [entry.card for entry in second.options.the_decks[0].cards]
    read = record.parse(record.header_line(second).decode(), "", find_game, pytest.fail)
    assert read.options.the_decks == second.options.the_decks


def test_a_mission_with_other_rules_is_not_the_campaigns():
    options = CAMPAIGN.start(0, {}).options.as_dict() | {"points_per_turn": 60}
    assert CAMPAIGN.mission_of(GAME.options.read(options)) == ""


def test_a_damaged_army_is_named():
    with pytest.raises(OptionError, match="army from the last mission is damaged"):
        CAMPAIGN.start(1, {"deck": 3})
