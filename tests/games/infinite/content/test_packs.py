"""Packs as files, and on the command line."""

import base64
import json
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from msgspec.structs import replace

from boardgames.cli import main
from boardgames.core.errors import FileError
from boardgames.games.infinite.content import packs, spreadsheet
from boardgames.games.infinite.content.cards import Character, Effect, Entry
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.content.packs import Pack
from boardgames.games.infinite.content.store import Store
from boardgames.games.registry import find_game
from boardgames.storage import record
from boardgames.storage.formats import photos

SAMPLES = Path(__file__).parents[3] / "samples"
SAMPLE, SHEET = SAMPLES / "pack-1.pack", SAMPLES / "cards-1.csv"
TEXT = SAMPLE.read_text(encoding="utf-8")
FIELDS = json.loads(TEXT)
[PICTURE] = FIELDS["pictures"]
MINE = ("--set", "decks=Militia", "--set", "scenario=the well")
SIM = ("sim", "infinite", "--games", 1, "--jobs", 1, "--seed", 1, "--bots", "random", "--json")


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "given.pack").write_text(text, encoding="utf-8")
        return packs.load(tmp_path / "given.pack")

    return load


@pytest.fixture
def run(capsys):
    def run(*arguments):
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


def changed(**fields):
    return json.dumps(FIELDS | fields)


def test_the_sample_opens_whole():
    pack = packs.load(SAMPLE)
    flavour = "Never short of a stone, says Zoë."
    slinger = Character("Slinger", 3, 4, 2, 2, 2, 4, 2, flavour=flavour, picture=PICTURE)
    drum = Effect("War Drum", "boost", ("M",), 2)
    assert pack.cards == (slinger, drum)
    assert pack.decks[0].cards == (Entry(8, slinger), Entry(2, drum))
    assert pack.maps[0].scenery == ((1, -2), (-1, 2))
    assert pack.scenarios[0].story == "The river is dry.\nOne well is left."
    assert pack.scenarios[0].units[0].card == slinger
    assert photos.decode(pack.pictures[PICTURE]).size == (64, 48)
    assert json.loads(packs.encode(pack)) == FIELDS


def test_accents_and_spaces_from_a_text_editor_are_mended(load):
    edited = TEXT.replace("ë", "e\u0308").replace("The well", "The\xa0well")
    assert load(edited) == packs.load(SAMPLE)


BAD = {
    "format 3, but this version reads formats up to 2": changed(format=3, cards=7),
    "the file is empty": "",
    "not a JSON object": "name,S,M",
    "line 3: .*malformed": TEXT.replace('"infinite"', "infinite"),
    "truncated": TEXT[:500],
    "nested too deeply": '{"x":' + "[" * 100_000,
    "limit of 2,000,000 values": '{"x":[' + "{}," * 1_000_000 + "0]}",
    "length <= 2000": changed(cards=FIELDS["cards"] * 1001),
    "length <= 48000": changed(pictures={PICTURE: "A" * 64_004}),
    "no cards, decks, maps or scenarios": '{"format": 1, "sound": true}',
    "house rules or a record": changed(options={}),
    "for the game 'red'": changed(game="red"),
    "card 'Slinger': S must be 1-6, not 7": TEXT.replace('"S": 3', '"S": 7'),
    "there is no map 'yard'": changed(maps=[]),
    "a deck's id": TEXT.replace('"militia"', '"../militia"'),
    "an objective names": TEXT.replace('"zone": "well"', f'"zone": "{"w" * 41}"'),
    r"xx… - at `\$.cards\[0\].type`": changed(cards=[{"type": "x" * 9999}]),
    "picture of card 'Slinger' is not a PNG or JPEG": changed(
        pictures={PICTURE: base64.b64encode(b"print(1)").decode()}
    ),
}


@pytest.mark.parametrize(("cause", "text"), BAD.items(), ids=BAD)
def test_a_bad_pack_is_refused(load, cause, text):
    with pytest.raises(FileError, match=f"given.pack.*{cause}"):
        load(text)


def test_a_file_over_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.pack").open("wb") as file:
        file.truncate(packs.SIZE_LIMIT + 1)
    with pytest.raises(FileError, match="larger than the limit of 131,072 kB"):
        packs.load(tmp_path / "big.pack")


def places(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield (*path, key)
        if isinstance(value[key], dict | list):
            yield from places(value[key], (*path, key))


@pytest.mark.parametrize("junk", [None, -1, 10**400, "", "\0\n" * 999, "\ud800", [], {}], ids=type)
def test_junk_anywhere_gives_one_short_line_or_a_pack_that_can_be_saved(junk):
    for *path, key in places(FIELDS):
        fields = deepcopy(FIELDS)
        reduce(getitem, path, fields)[key] = junk
        try:
            pack = packs.parse(Path("x"), json.dumps(fields))
        except FileError as error:
            message = str(error)
        else:
            message = pack.contents
            assert packs.parse(Path("x"), packs.encode(pack).decode()) == pack
        assert message.isprintable()
        assert len(message) < 400


def test_a_pack_that_could_not_be_opened_is_never_written():
    cards = (Character(f"Imp {n}", 1, 2, 1, 1, 1) for n in range(packs.MOST_CARDS + 1))
    with pytest.raises(FileError, match="at most 2,000 cards"):
        packs.encode(Pack.of(*cards))


def test_names_in_a_pack_never_become_paths(run, tmp_path, home):
    path = tmp_path / "given.pack"
    path.write_text(TEXT.replace(PICTURE, "con").replace("Slinger", "../../x"), encoding="utf-8")
    assert run("cards", path, "--import")[0] == 0
    written = {each for each in tmp_path.rglob("*") if each.is_file()} - {path}
    written.discard(home / "workshop/.mine.pack.lock")
    assert written == {home / "workshop/mine.pack", home / f"workshop/pictures/{PICTURE}.jpg"}


def test_a_pack_comes_back_out_of_the_workshop_unchanged(run, tmp_path):
    assert "2 cards, 1 deck, 1 map and 1 scenario" in run("cards", SAMPLE, "--import")[1]
    run("cards", "workshop", "-o", tmp_path / "out.pack")
    assert packs.load(tmp_path / "out.pack") == packs.load(SAMPLE)


def test_play_reads_a_pack_without_importing_it(run, monkeypatch, home):
    opened = []
    monkeypatch.setattr(
        "boardgames.screens.launch.open_match", lambda match, *files: opened.append(match)
    )
    assert "unknown deck 'militia'" in run("play", "infinite", *MINE)[2]
    assert run("play", "infinite", "--pack", SAMPLE, *MINE)[0] == 0
    pack, content = packs.load(SAMPLE), opened[0].options.content
    assert (content.decks, content.maps) == (pack.decks, pack.maps)
    assert (content.scenarios, content.pictures) == (pack.scenarios, pack.pictures)
    assert not (home / "workshop").exists()


def test_sim_takes_packs_for_this_game_only(run):
    options = json.loads(run(*SIM, "--pack", SAMPLE, *MINE)[1])["options"]
    assert (options["decks"], options["scenario"]) == ("militia", "the_well")
    assert "its game is 'infinite', not 'red'" in run("sim", "red", "--pack", SAMPLE)[2]


def test_decks_from_two_packs_may_share_an_id(run, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(
        "boardgames.screens.launch.open_match", lambda match, *files: opened.append(match)
    )
    other = tmp_path / "other.pack"
    other.write_text(TEXT.replace('"Militia"', '"Mob"'), encoding="utf-8")
    run("play", "infinite", "--pack", SAMPLE, "--pack", other, "--set", "decks=militia,mob")
    assert [deck.title for deck in opened[0].options.the_decks] == ["Militia", "Mob"]


def test_editing_a_card_leaves_old_games_alone(run, tmp_path, home):
    store, pack = Store(home), packs.load(SAMPLE)
    store.add(pack, overwrite=False)
    run(*SIM, *MINE, "--records", tmp_path / "games")
    store.put(replace(pack.cards[0], D=6, picture=""), pack.cards[0])
    assert store.load().decks != pack.decks
    [path] = (tmp_path / "games").iterdir()
    content = record.load(path, find_game, pytest.fail).options.content
    assert (content.decks, content.pictures) == (pack.decks, pack.pictures)


def test_cards_prices_a_sheet_and_lists_every_bad_row(run, tmp_path):
    assert run("cards", SHEET)[1].endswith("16 cards, 138 points.\n")
    (tmp_path / "bad.csv").write_text("name,S,M,D,A,W,R,Ra,abilities\nA,9,2,1,1,1\nB,1,2,1,1,x")
    status, out, err = run("cards", tmp_path / "bad.csv", "--import")
    assert (status, out, err.count("bad.csv, row")) == (2, "", 2)
    assert "nothing in your workshop" in run("cards", "workshop")[2]


def test_a_sheet_with_copies_becomes_a_deck_and_replacing_keeps_pictures(run, tmp_path, home):
    sheet = tmp_path / "my_mob.csv"
    sheet.write_text("name,S,M,D,A,W,R,Ra,abilities,copies\nSlinger,1,2,1,1,1,,,,10")
    run("cards", SAMPLE, "--import")
    assert "card 'Slinger': it was replaced" in run("cards", sheet, "--import", "--replace")[2]
    slinger = Character("Slinger", 1, 2, 1, 1, 1, picture=PICTURE)
    decks = Store(home).load().decks
    assert {deck.id: deck.card("Slinger") for deck in decks} == dict.fromkeys(
        ("militia", "my_mob"), slinger
    )


def test_export_loses_no_card_to_a_namesake(run, tmp_path):
    given = tmp_path / "given.pack"
    given.write_text(TEXT.replace('"S": 3', '"S": 4', 1), encoding="utf-8")
    run("cards", given, "-o", tmp_path / "out.csv")
    names = [entry.card.name for entry in spreadsheet.read(tmp_path / "out.csv", pytest.fail)]
    assert sorted(names) == ["Slinger", "Slinger 2", "War Drum"]


def test_a_stock_deck_is_exported_even_if_the_workshop_is_damaged(run, tmp_path, home):
    (home / "workshop").mkdir(parents=True)
    Store(home).path.write_text("{")
    assert "The file is kept" in run("cards", "Ember Crown", "-o", tmp_path / "out.csv")[2]
    assert (
        tuple(spreadsheet.read(tmp_path / "out.csv", pytest.fail))
        == stock().deck("ember_crown").cards
    )


def test_output_never_replaces_the_input_or_the_workshop(run, tmp_path, home):
    given = tmp_path / "given.csv"
    given.write_bytes(SHEET.read_bytes())
    run("cards", SAMPLE, "--import")
    for out in (given, Store(home).path):
        assert "would overwrite" in run("cards", given, "-o", out)[2]
    assert "must end in .csv or .pack" in run("cards", given, "-o", tmp_path / "out.xlsx")[2]


def test_the_sample_of_format_2_opens_whole():
    sample = SAMPLE.with_name("pack-2.pack")
    pack = packs.load(sample)
    assert (pack.cards[0].powers[0].name, len(pack.scenarios[0].rules)) == ("Healing aura", 1)
    assert json.loads(packs.encode(pack)) == json.loads(sample.read_bytes())
