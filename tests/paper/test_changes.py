"""Printing only a part of a kit, or only what changed."""

from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from boardgames.core.errors import FileError, OptionError
from boardgames.core.language import speaking
from boardgames.games.infinite.content import packs
from boardgames.games.infinite.content.cards import Entry
from boardgames.games.infinite.content.library import Library, stock
from boardgames.games.registry import GAMES, find_game
from boardgames.paper.changes.printing import Printing
from boardgames.paper.changes.versions import Version, Versions, of_printing
from boardgames.storage.user import printed
from release.languages import pseudo
from tests.paper.helpers import texts

SAMPLES = Path(__file__).parents[1] / "samples"
RED, INFINITE = GAMES["red"], GAMES["infinite"]


def printing(home, game, since=None, only=(), **given):
    return Printing(home, game, game.options.read(given), "a4", None, only, since)


def versions(home, game, **given):
    finder = game.finder(home, [], pytest.fail)
    return Versions(game, game.options.read(given), finder, find_game, pytest.fail)


def names(items):
    return Counter(item.name for item in items)


def with_deck(deck):
    return {"decks": [deck.id, stock().decks[1].id], "content": Library(decks=(deck,))}


def reworked():
    """A renamed copy of a stock deck, with new words on one card and one more copy of another."""
    deck = stock().decks[0]
    first, second, *rest = deck.cards
    cards = (
        Entry(first.copies, replace(first.card, flavour="New words.")),
        Entry(second.copies + 1, second.card),
        *rest,
    )
    return replace(deck, id="mine", title="Mine", cards=cards), first, second


def test_only_changed_cards_and_extra_copies_are_printed_though_the_deck_is_renamed(tmp_path):
    deck, first, second = reworked()
    since = versions(tmp_path, INFINITE).standard()
    job = printing(tmp_path, INFINITE, since, ["cards"], deck_points=300, **with_deck(deck))
    assert names(job.change.new) == {first.card.name: first.copies, second.card.name: 1}
    assert names(job.change.gone) == {first.card.name: first.copies}
    note, _, fronts, _ = texts(job.pdf())
    assert f"{first.card.name} {first.copies} Cards: {stock().decks[0].title} Replaced" in note
    assert fronts.count("New words.") == first.copies


def test_a_pack_stands_for_its_own_version_of_the_deck(tmp_path):
    deck, _, second = reworked()
    path = tmp_path / "old.pack"
    path.write_bytes(
        packs.encode(packs.Pack.of(replace(deck, id="old", cards=deck.cards[:1] + deck.cards[2:])))
    )
    given = {"deck_points": 300, **with_deck(deck)}
    since = versions(tmp_path, INFINITE, **given).of_file(path)
    assert [each.id for each in since.held.the_decks] == ["old", stock().decks[1].id]
    assert second.card.name not in since.held.the_decks[0].names


def test_a_printed_kit_is_remembered_and_its_pdf_says_the_same(tmp_path):
    first = printing(tmp_path, RED, only=["pieces"])
    (tmp_path / "kit.pdf").write_bytes(first.pdf())
    first.remember(pytest.fail)
    first.remember(pytest.fail)
    (kept,) = printed.recall(tmp_path, "red", pytest.fail)
    assert versions(tmp_path, RED).of_file(tmp_path / "kit.pdf").held == kept

    again = printing(tmp_path, RED, of_printing(kept), ["pieces"])
    assert not again.is_needed
    assert again.summary.startswith("Nothing has changed in the pieces since the kit of")
    stones = RED.options.read({}).red_stones
    more = printing(tmp_path, RED, of_printing(kept), ["pieces"], red_stones=stones + 2)
    assert (names(more.change.new), more.change.gone) == ({"Red": 2}, [])
    assert len(more.contents.items) == len(kept.items) + 2


def test_a_rule_that_touches_no_piece_prints_only_pages_of_rules(tmp_path):
    game = GAMES["village"]
    change = printing(tmp_path, game, Version("", game.options.read({})), turn_seconds=30).change
    assert {item.kind for item in change.new} == {"rules"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_change_of_language_changes_nothing(tmp_path, game):
    english = printing(tmp_path, game).contents
    with speaking(pseudo.language()):
        other = printing(tmp_path, game, of_printing(english))
        assert not other.is_needed
        assert other.contents.items == english.items


def test_changes_to_an_english_kit_are_printed_in_the_readers_language(tmp_path):
    deck, first, _ = reworked()
    since = of_printing(printing(tmp_path, INFINITE, deck_points=300).contents)
    with speaking(pseudo.language()):
        job = printing(tmp_path, INFINITE, since, ["cards"], deck_points=300, **with_deck(deck))
        note, _, fronts, _ = texts(job.pdf())
    assert len(job.change.new) == first.copies + 1
    assert {item.name for item in job.change.gone} < {item.name for item in job.change.new}
    assert pseudo.pseudo("Replaced") in note
    assert fronts.count("New words.") == first.copies


def test_translated_rules_are_replaced_whole_since_their_pages_end_elsewhere(tmp_path):
    game = GAMES["village"]
    with speaking(pseudo.language()):
        whole = printing(tmp_path, game, only=["rules"], turn_seconds=30).change.new
        since = Version("", game.options.read({}))
        change = printing(tmp_path, game, since, turn_seconds=30).change
    rules = [item for item in whole if item.place == pseudo.pseudo("Rules")]
    assert change.new == change.gone == rules


def test_a_game_without_cards_says_so(tmp_path):
    with pytest.raises(OptionError, match="RED has no cards; its kit has rules"):
        printing(tmp_path, RED, only=["cards"]).pdf()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("other.pdf", b"%PDF-1.4", "no list of what a kit holds"),
        ("torn.pdf", b'%PDF\n{"format":1,"printed_kit":"red","wh', "not the list of a printed"),
        ("later.pdf", b'%PDF\n{"format":9,"printed_kit":"red"}', "newer Boardgames"),
        ("notes.txt", b"", "not a kit, house rules, a pack or a saved game"),
        ("game.jsonl", b'{"format": 1, "game": "village"}\n', "it is for village, not red"),
    ],
)
def test_a_file_that_is_no_version_of_the_game_is_refused(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(FileError, match=cause):
        versions(tmp_path, RED).of_file(tmp_path / name)


def test_a_stored_list_opens_and_a_damaged_one_is_kept(tmp_path):
    folder, problems = tmp_path / "printed" / "red", []
    folder.mkdir(parents=True)
    (folder / "1.json").write_bytes((SAMPLES / "printed-1.json").read_bytes())
    (folder / "2.json").write_bytes(b"\xff")
    (kit,) = printed.recall(tmp_path, "red", problems.append)
    assert (kit.paper, kit.items[0].kind) == ("a4", "rules")
    assert len(problems) == 1
    assert (folder / "2.json").exists()
