from boardgames.core.measures import Sample
from boardgames.games.village.game import GAME
from boardgames.games.village.rules.options import VillageOptions
from tests.games.village.helpers import at, loaded, start, turn

MINED, BLASTS, SET_OFF, MISHAPS = GAME.measures


def counted(measure, state, *turns):
    events = []
    for orders in turns:
        state, new = turn(state, orders)
        events += new
    return list(measure.count(state.position.options, events, state))


def test_a_road_is_mined_once_the_planting_is_finished():
    state = start(digger=loaded("river"))
    assert counted(MINED, state, "digger:plant convoy:load", "") == [Sample("River road", 1)]
    assert counted(MINED, state, "digger:plant", "patrol:river") == []


def test_blasts_are_counted_by_road_and_set_against_the_ieds_left():
    state, orders = start(ieds=("valley", "valley", "quarry")), "patrol:valley uav:quarry"
    assert counted(BLASTS, state, orders) == [Sample("Valley road", 1)]
    assert counted(SET_OFF, state, orders) == [
        Sample("Valley road", 1, 1),
        Sample("Valley road", 0, 1),
        Sample("Quarry road", 0, 1),
    ]


def test_each_way_out_of_action_has_its_row():
    state = start(ieds=("river",), uav=at("ridge", fuel=1), digger=loaded("valley"))
    assert counted(MISHAPS, state, "patrol:valley convoy:river") == [
        Sample("Convoy blown up", 1),
        Sample("Digger captured", 1),
        Sample("UAV run dry", 1),
    ]


def test_the_map_has_every_road_running_between_its_places():
    marks = MINED.marks(VillageOptions())
    places = {mark.points[0]: mark.caption for mark in marks if len(mark.points) == 1}
    ends = {mark.row: [places[point] for point in mark.points[::2]] for mark in marks if mark.row}
    across = ["West village", "East village"]
    assert ends == {
        "Ridge road": across,
        "Market road": across,
        "Valley road": across,
        "River road": ["Base", "West village"],
        "Quarry road": ["Base", "East village"],
    }
