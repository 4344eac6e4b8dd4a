"""Cards in spreadsheets, as programs save them and as people type them."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from boardgames.core.errors import FileError, RowErrors
from boardgames.games.infinite.content import exchange, packs, spreadsheet
from boardgames.games.infinite.content.cards import Character, Effect, Entry
from boardgames.games.infinite.content.library import stock

SAMPLE = Path(__file__).parents[3] / "samples" / "cards-1.csv"
HEADER = "name,S,M,D,A,W,R,Ra,abilities"
ROWS = "McÉwan’s Own,3,4,2,1,5,7,6,fire_power xray\nKnight,3,5,3,4,2,0,0,armour\n"
PLAIN = f"{HEADER}\n{ROWS}"
CARDS = [
    Character("McÉwan’s Own", 3, 4, 2, 1, 5, 7, 6, ("fire_power", "xray")),
    Character("Knight", 3, 5, 3, 4, 2, abilities=("armour",)),
]


@pytest.fixture
def unused():
    return []


@pytest.fixture
def read(tmp_path, unused):
    def read(data):
        (tmp_path / "cards.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        return spreadsheet.read(tmp_path / "cards.csv", unused.append)

    return read


def each_line(change):
    return "\n".join(map(change, PLAIN.splitlines()))


FORMS = {
    "plain": PLAIN,
    "semicolons": PLAIN.replace(",", ";"),
    "tabs": PLAIN.replace(",", "\t"),
    "sep line": "sep=;\r\n" + PLAIN.replace(",", ";").replace("\n", "\r\n"),
    "bom": PLAIN.encode("utf-8-sig"),
    "utf-16": PLAIN.replace(",", "\t").encode("utf-16"),
    "utf-16 unmarked": PLAIN.encode("utf-16-le"),
    "windows-1252": PLAIN.encode("cp1252"),
    "all quoted": each_line(lambda line: '"' + line.replace(",", '","') + '"'),
    "spaced": PLAIN.replace(",", " , "),
    "reversed": each_line(lambda line: ",".join(reversed(line.split(",")))),
    "capitals": f"{HEADER.upper()}\n{ROWS}",
    "full names": f"Name,Speed,Movement,Defense,Attack,Wounds,Range,Ranged Attack,Ability\n{ROWS}",
    "a card's words": f"name,speed,movement,defence,melee,wounds,range,shooting,abilities\n{ROWS}",
    "spellings": PLAIN.replace("fire_power xray", "Fire power X-Ray").replace("armour", "Armor"),
    "plus": PLAIN.replace("r x", "r+x"),
    "semicolon": PLAIN.replace("r x", "r; x"),
    "quoted comma": PLAIN.replace("fire_power xray", '"fire power, x ray"'),
    "bare comma": PLAIN.replace("r x", "r, x"),
    "bare semicolon": PLAIN.replace("r x", "r,x").replace(",", ";"),
    "decimals": PLAIN.replace(",3,", ",3.0,"),
    "decimal commas": PLAIN.replace(",", ";").replace(";3;", ";3,0;"),
    "empty shot": PLAIN.replace("0,0", ","),
    "dashes": PLAIN.replace("0,0", "-,-"),
    "blank rows": PLAIN.replace("\n", "\n\n,,,,,,,,\n"),
    "title": f"My cards; name, S and more\n\n{PLAIN}",
    "extra columns": each_line(lambda line: f"id,{line},notes,,"),
    "header again": PLAIN.replace("Knight", f"{HEADER}\nKnight"),
    "comment": f"{PLAIN}# to do, 2 more",
    "fence": f"```csv\n{PLAIN}```",
    "sums": f"{PLAIN}Total,6,9,5,5,7,7,6,",
    "bare total": f"{PLAIN}Total:,,,,,,,,",
}


@pytest.mark.parametrize("data", FORMS.values(), ids=FORMS)
def test_every_form_gives_the_same_cards(read, data):
    assert read(data) == [Entry(1, card) for card in CARDS]


def test_the_sample_opens_whole():
    entries = spreadsheet.read(SAMPLE, pytest.fail)
    assert [entry.card.cost for entry in entries] == [5, 14, 25, 13, 4, 4, 4]
    assert [entry.copies for entry in entries] == [5, 3, 1, 2, 1, 2, 2]
    assert entries[1].card.flavour == 'He said "charge", and they did.'
    assert (entries[4].card.name, entries[4].card.flavour) == ("=1+1", "007")
    assert entries[6].card == Effect("Jammer", "curse", ("Ra",), 2)


def test_bare_commas_between_abilities_do_not_shift_later_columns(read):
    [entry] = read(f"{HEADER},copies,flavor,emblem\nK,3,5,3,4,2,,,armour,flight,2,Hi,Big Axe")
    card = Character("K", 3, 5, 3, 4, 2, 0, 0, ("armour", "flight"), "big_axe", "Hi")
    assert entry == Entry(2, card)


def test_a_card_whose_name_looks_like_a_comment_is_kept(read):
    assert read(f"{HEADER}\n#1 Fan,3.0,5.0,3.0,3.0,2.0,,,")[0].card.name == "#1 Fan"


def test_every_bad_row_is_reported_by_row_and_column(read):
    rows = {
        "A,x,5,3,3,2,,,": "column 'S': 'x' is not a whole number",
        "B,3,1,3,3,2,,,": "column 'M': M must be 2-6, not 1",
        "C,3,5,3.5,3,2,,,": "column 'D': '3.5' is not a whole number",
        "D,3,5,3,,2,,,": "column 'A': a number is missing",
        "E,3,5,3,3,2,4,,": "column 'Ra': R is 4, so Ra is needed too",
        "F,3,5,3,3,2,,,flihgt": "column 'abilities': 'flihgt' is not one of",
        "G,3,5,3,3,2,,,xray": "column 'abilities': xray and fire_power need a ranged attack",
        "H,6,6,6,6,6,,,": "columns S to abilities: it costs 79",
        ",3,5,3,3,2,,,": "column 'name': the card has no name",
        "I,3,5,3,3,2,,,,-1": "column 'copies': copies must be 0-999",
        "K,3,5,3,3,2,,,,1,more": "column 11: the row has 1 cell more",
        "KNIGHT,3,5,3,4,3,,,armour": "column 'name': 'KNIGHT' is in row 5 too",
        "Total,7,5,3,3,2,,,": "column 'S': S must be 1-6, not 7",
        '"J,3,5,3,3,2,,,': "column 'name': its opening \" is never closed",
    }
    with pytest.raises(RowErrors) as caught:
        read(f"Title\n{HEADER},copies\n\n{ROWS}" + "\n".join(rows))
    problems = caught.value.problems
    for number, (problem, cause) in enumerate(zip(problems, rows.values(), strict=True), 6):
        assert f"cards.csv, row {number}, {cause}" in problem


BAD = {
    "no header was found": ROWS,
    "row 1: the header has no column for W": PLAIN.replace(",W", ",Life"),
    "'A' and 'Attack' both mean A": f"{HEADER},Attack\n{ROWS}",
    "no cards below the header": HEADER,
    "row 1, column 'name': this card is above the header": ROWS + PLAIN,
    "larger than the limit of 1,024 kB": PLAIN * 20_000,
    "longer than the limit of 5,000 rows": PLAIN + ROWS * 2500,
}


@pytest.mark.parametrize(("cause", "data"), BAD.items(), ids=BAD)
def test_a_bad_file_is_refused(read, cause, data):
    with pytest.raises(FileError, match=cause):
        read(data)


def test_stock_decks_survive_the_way_back(read):
    entries = [entry for deck in stock().decks for entry in deck.cards]
    assert read(spreadsheet.encode(entries)) == entries


@pytest.mark.parametrize("text", ["=1+1", "'=1+1", "@x", "-", "007", "#1", "```", '"A", b; c'])
def test_odd_names_stay_text_and_survive_the_way_back(read, text):
    cards = Character(text, 1, 2, 1, 1, 1, flavour=text), Effect(f"{text}!", "equip", ("S",))
    entries = [Entry(2, card) for card in cards]
    data = spreadsheet.encode(entries)
    assert read(data) == entries
    assert not any(line.startswith((b"=", b"@", b"-", b"0")) for line in data.splitlines())


@pytest.mark.parametrize("heading", ["Amount", "Qty", "Card count", "# of copies", "How many?"])
def test_the_usual_names_for_copies_are_read(read, unused, heading):
    [entry] = read(f"{HEADER},{heading}\nK,3,5,3,4,2,,,,3")
    assert (entry.copies, unused) == (3, [])


def test_all_that_is_not_used_is_named(read, unused):
    header = f"{HEADER},Count,Amount,Artist,,cost"
    rows = ["Mine", header, "K,2,3,4,2,3,,,,2,9,Al,hm,99", "# soon", header, ",,,,,,,,,,,Bo", "Sum"]
    assert [entry.copies for entry in read("\n".join(rows))] == [2]
    causes = [
        "column 'Amount': not used, since 'Count' gives copies",
        "column 'Artist': not used, since it is none of name, S,",
        "column 13: not used, since it has no heading",
        "row 1 ('Mine'): not used, since it is above the header",
        "row 3, column 'cost': not used, since the rules make it",
        "row 4 ('# soon'): not used, since it is a comment",
        "row 5 ('name'): not used, since it repeats the header",
        "row 6 ('Bo'): not used, since it has nothing in a card's columns",
        "row 7 ('Sum'): not used, since it holds totals",
    ]
    for told, cause in zip(unused, causes, strict=True):
        assert cause in told


def test_a_card_with_no_copies_is_kept_outside_the_deck(read):
    entries = read(f"{HEADER},copies\nK,3,5,3,4,2,,,,3\nL,1,5,3,4,2,,,,0")
    pack = exchange.from_sheet(Path("mine.csv"), entries, packs.Pack(), pytest.fail)
    assert ([card.name for card in pack.cards], pack.decks[0].names) == (["K", "L"], ("K",) * 3)
    assert read(spreadsheet.encode(exchange.entries_of(pack))) == entries


@pytest.mark.parametrize("mark", ["\\n", "<br/>", " <BR> ", "<br />", "\r\n"])
def test_line_breaks_in_flavour_last_through_sheets_and_packs(read, mark):
    [entry] = read(f'{HEADER},flavour\nK,3,5,3,4,2,,,,"In.{mark}Out."')
    assert entry.card.flavour == "In.\nOut."
    assert read(spreadsheet.encode([entry])) == [entry]
    pack = packs.Pack.of(entry.card)
    assert packs.parse(Path("a.pack"), packs.encode(pack).decode(), pytest.fail) == pack


def test_unknown_keys_of_a_pack_are_named(unused):
    text = packs.encode(packs.Pack.of(CARDS[1])).decode()
    text = text.replace('"abilities"', '"abilites"').replace('"format"', '"by": 1, "format"')
    packs.parse(Path("a.pack"), text, unused.append)
    places = [told.partition(":")[0] for told in unused]
    assert places == ["a.pack, key 'by' at $", "a.pack, key 'abilites' at $.cards[0]"]


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
def test_a_workbook_gives_the_cards_of_its_csv(unused, suffix):
    entries = spreadsheet.read(SAMPLE.with_suffix(suffix), unused.append)
    assert entries == spreadsheet.read(SAMPLE, pytest.fail)
    assert [told.partition(", ")[2] for told in unused] == [
        "sheet 'Notes': not used, since only 'Cards' is read"
    ]


@pytest.mark.parametrize(
    ("suffix", "old", "new", "cause"),
    [
        (".xlsx", b'r="B2"', b'r="XFD1048576"', "past a workbook's limit"),
        (".xlsx", b"<sheetData>", b"<sheetData>" + b" " * 11_000_000, "past a workbook's limit"),
        (".xlsx", b"<sheetData>", b"<sheetData", "damaged"),
        (".ods", b"-row>", b'-row table:number-rows-repeated="9999999">', "past a workbook's"),
    ],
    ids=["far cell", "bomb", "damaged", "repeats"],
)
def test_a_workbook_that_would_fill_the_memory_is_refused(tmp_path, suffix, old, new, cause):
    path = tmp_path / f"big{suffix}"
    with ZipFile(SAMPLE.with_suffix(suffix)) as sample, ZipFile(path, "w", ZIP_DEFLATED) as copy:
        for name in sample.namelist():
            copy.writestr(name, sample.read(name).replace(old, new, 1))
    with pytest.raises(FileError, match=cause):
        spreadsheet.read(path, pytest.fail)
