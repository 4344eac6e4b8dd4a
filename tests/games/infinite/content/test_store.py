"""The user's own content: saving, importing, and what damage may not cost."""

from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from boardgames.core.errors import FileError, OptionError
from boardgames.games.infinite.content import merging, packs
from boardgames.games.infinite.content.finder import InfiniteContentFinder
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.content.packs import Pack
from boardgames.games.infinite.content.store import Draft, Store
from boardgames.storage import files

PACK = packs.load(Path(__file__).parents[3] / "samples" / "pack-1.pack")
SLINGER, DRUM, YARD, MILITIA, WELL = PACK.things
EMBER = stock().deck("ember_crown")
KNIGHT = EMBER.card("Knight")
RIVAL = replace(
    PACK.with_cards(lambda card: replace(card, D=5) if card == SLINGER else card),
    maps=(replace(YARD, scenery=()),),
)


@pytest.fixture
def store(home):
    store = Store(home)
    store.add(PACK, overwrite=False)
    return store


def titles(pack):
    return [packs.title_of(thing) for thing in pack.things]


def write_draft(store, *things):
    path = store.new_draft_path()
    files.write_atomically(path, msgspec.json.encode(Draft(Pack.of(*things), Pack())))
    return path


def test_edits_reach_whatever_uses_the_card_or_map(store):
    card = store.put(replace(SLINGER, name="Hurler"), SLINGER)
    board = store.put(replace(YARD, title="Old Mühle"), YARD)
    mine = store.load()
    assert mine.cards == (card, DRUM)
    assert mine.decks[0].cards[0].card == mine.scenarios[0].units[0].card == card
    assert mine.scenarios[0].map == board.id == "old_muhle"


def test_a_refused_change_leaves_the_file_alone(store):
    before = store.path.read_bytes()
    with pytest.raises(OptionError, match="there is a card 'war drum' already"):
        store.put(replace(SLINGER, name="war drum"), SLINGER)
    with pytest.raises(FileError, match="cannot be saved: card 'Slinger': S must be 1-6"):
        store.put(replace(SLINGER, S=7), SLINGER)
    with pytest.raises(OptionError, match="in use, by 'The well'"):
        store.remove(YARD)
    assert store.path.read_bytes() == before


def test_two_windows_keep_each_others_work(store, home):
    Store(home).put(replace(DRUM, name="Fife"), None)
    store.put(replace(DRUM, name="Horn"), None)
    assert titles(store.load())[:4] == ["Slinger", "War Drum", "Fife", "Horn"]


def test_editing_stock_content_overwrites_nothing(store):
    with pytest.raises(OptionError, match="there is a deck 'Ember Crown' already"):
        store.put(replace(EMBER, cards=()), EMBER)
    assert store.put(replace(EMBER, title="Ember Crown!"), EMBER).id == "ember_crown_2"
    mine = store.put(replace(KNIGHT, S=1), KNIGHT)
    with pytest.raises(OptionError, match="there is a card 'Knight' already"):
        store.put(replace(KNIGHT, S=2), KNIGHT)
    assert mine in store.load().cards
    assert store.load().decks[1].card("Knight") == KNIGHT


@pytest.mark.parametrize("overwrite", [False, True])
@pytest.mark.parametrize("name", ["ember_crown", "ember__crown", "other"])
def test_an_import_never_hides_stock_content(store, home, name, overwrite):
    new = store.add(Pack.of(replace(MILITIA, id=name, title="Ember Crown")), overwrite)
    assert titles(new) == ["Ember Crown 2"]
    supplied = InfiniteContentFinder(home, [], pytest.fail).supply({"decks": "ember_crown"})
    assert supplied["content"].decks == (EMBER,)


def test_namesakes_are_numbered_and_still_belong_together(store):
    assert merging.clashes(store.load(), RIVAL) == [SLINGER, YARD, MILITIA, WELL]
    new = store.add(RIVAL, overwrite=False)
    assert titles(new) == ["Slinger 2", "Yard 2", "Militia 2", "The well 2"]
    assert new.decks[0].cards[0].card == new.scenarios[0].units[0].card == new.cards[0]
    assert new.scenarios[0].map == new.maps[0].id
    assert store.load() == Pack.of(*PACK.things, *new.things)


def test_importing_again_adds_nothing(store):
    store.add(RIVAL, overwrite=False)
    before = store.load()
    assert [store.add(pack, overwrite=False) for pack in (PACK, RIVAL)] == [Pack(), Pack()]
    assert store.load() == before


def test_overwriting_when_asked(store):
    store.put(replace(KNIGHT, S=1), None)
    store.add(Pack.of(*RIVAL.things, KNIGHT), overwrite=True)
    assert store.load() == Pack.of(*RIVAL.things, KNIGHT)


def test_a_bundle_brings_what_it_needs(store):
    assert store.bundle([WELL]) == replace(PACK, cards=(SLINGER,), decks=())


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "cards": [', b'{"format": 3}'])
def test_a_damaged_workshop_is_never_written_over(store, home, damage):
    store.path.write_bytes(damage)
    for change in (
        lambda: store.put(KNIGHT, None),
        lambda: store.remove(DRUM),
        lambda: store.add(PACK, overwrite=True),
    ):
        with pytest.raises(FileError, match=r"mine\.pack"):
            change()
    warnings = []
    assert (
        InfiniteContentFinder(home, [], warnings.append).supply({})["content"].decks
        == stock().decks
    )
    assert "The file is kept" in warnings[0]
    assert store.path.read_bytes() == damage


def test_unfinished_drafts_open_and_damaged_ones_are_kept(store):
    unfinished = replace(SLINGER, name="", R=0)
    good = write_draft(store, unfinished)
    bad = [write_draft(store, *things) for things in ([], [replace(DRUM, parts=("?",))], [DRUM])]
    bad[2].write_bytes(bad[2].read_bytes()[:-9])
    warnings = []
    assert list(store.drafts(warnings.append)) == [(good, Draft(Pack.of(unfinished), Pack()))]
    assert [warning.partition(": ")[0] for warning in warnings] == sorted(map(str, bad))
    assert all(path.exists() for path in bad)


def test_a_picture_goes_only_when_not_even_a_damaged_draft_uses_it(store, home):
    draft = write_draft(store, SLINGER)
    draft.write_bytes(draft.read_bytes()[:-9])
    for thing in (SLINGER, MILITIA, WELL):
        store.remove(thing)
    assert Store(home).pictures([SLINGER]) == PACK.pictures
    draft.unlink()
    store.remove(store.put(SLINGER, None))
    assert Store(home).pictures([SLINGER]) == {}


def test_a_damaged_picture_is_left_out_until_it_is_imported_again(store, home):
    [path] = (store.folder / "pictures").iterdir()
    path.write_bytes(b"junk")
    assert Store(home).bundle([SLINGER]).pictures == {}
    Store(home).add(PACK, overwrite=False)
    assert Store(home).bundle([SLINGER]).pictures == PACK.pictures
