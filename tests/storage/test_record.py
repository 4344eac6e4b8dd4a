import json
from pathlib import Path

import pytest

from boardgames.core.errors import FileError
from boardgames.core.match import Seat
from boardgames.games.registry import find_game
from boardgames.storage import record
from tests.core.toy import find_toy

HEADER = '{"format": 1, "game": "red", "seats": [{"name": "Zoë"}, {"bot": "strong"}]}\n'
STEPS = (
    '{"seat": 0, "action": "pair 27 33"}\n{"chance": "W W W"}\n{"seat": 0, "action": "take 21"}\n'
)
CLEAN = HEADER + STEPS
SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def load(tmp_path):
    def load(content, warn=pytest.fail, find=find_game):
        path = tmp_path / "game.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return record.load(path, find, warn)

    return load


def test_only_format_and_game_are_required(load):
    match = load('{"format": 1, "game": "red"}')
    assert (match.options.size, match.seats, match.history) == (5, (Seat(), Seat()), [])


def test_what_is_written_holds_every_option(load):
    header = json.loads(record.header_line(load(CLEAN)))
    of_the_standard_design = {"design", "content"}  # which the first release would refuse
    declared = find_game("red").options.declared().keys()
    assert header["options"].keys() == declared - of_the_standard_design
    assert record.step_lines(load(CLEAN).history).decode() == STEPS


def test_timeouts_and_forfeits_are_lines(load):
    deal = (
        '{"format": 1, "game": "toy", "options": {"players": 2}}\n' + 2 * '{"chance": "draw Low"}\n'
    )
    for line, reason in (('{"timeout": true}\n', "outbid"), ('{"forfeit": 0}\n', "forfeit")):
        match = load(deal + line, find=find_toy)
        assert match.outcome.reason == reason
        assert record.step_lines(match.history[-1:]).decode() == line


@pytest.mark.parametrize(
    "variant",
    [
        *(CLEAN.encode(e) for e in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n \n" + CLEAN.replace("\n", "\n\n"),
        CLEAN.rstrip(),
        CLEAN.replace('{"bot"', '{"name": null, "Bot"').replace('{"ch', '{"seconds": null, "ch'),
        HEADER.replace("red", "RED") + STEPS.upper().replace("W W W", "w  w  w"),
        CLEAN.replace('"seat": 0', '"seat": "0", "mood": "good"'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, variant):
    match, clean = load(variant), load(CLEAN)
    assert (match.seats, match.history) == (clean.seats, clean.history)


def test_a_picture_is_no_record(load):
    with pytest.raises(FileError, match=r"game.jsonl: not text"):
        load(b"\x89PNG\r\n\x1a\n\0\0")


@pytest.mark.parametrize("after", [b"", b"\n", b"\0" * 9])
def test_half_a_letter_at_the_end_spoils_no_name(load, after):
    torn, warnings = '{"note": "Лин 漢'.encode()[:-1] + after, []
    match = load(CLEAN.replace("Zoë", "Лин").encode() + torn, warnings.append)
    assert (match.names[0], len(match.history), len(warnings)) == ("Лин", 3, 1)


def test_a_last_line_torn_anywhere_is_dropped_with_a_warning(load):
    last = '{"seat": 1, "action": "pair 1 6", "by": "Zoë"}'.encode()
    for tail in [last[:cut] for cut in range(1, len(last))] + [b"\0" * 30, last[:20] + b"\n"]:
        warnings = []
        match = load(CLEAN.encode() + tail, warnings.append)
        assert (len(match.history), match.names[0]) == (3, "Zoë")
        assert len(warnings) == 1
        assert "line 5" in warnings[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "line 1: the file is empty"),
        ("My game\n" + CLEAN, "line 1: not a record header"),
        ('{"game": "red"}', "line 1: .*missing required field `format`"),
        ('{"format": 1, "game": "chess"}', "line 1: unknown game 'chess'"),
        ('{"format": 7, "game": {}}', "line 1: .*format 7.*formats up to 2"),
        ('{"format": 1, "game": "red", "options": {"size": 6}}', "line 1: option size"),
        ('{"format": 1, "game": "red", "seats": [{}]}', "line 1: RED has 2 seats"),
        (HEADER + '{"seat": 0, "act\n' + STEPS, "line 2: not a step"),
        (HEADER + '{"seat": 1, "action": "pair 27 33"}', "line 2: seat 1 cannot move"),
        (HEADER + '{"seat": 0, "action": "pair 27 45"}', r"line 2: .*one hexagon \(R3\)"),
        (HEADER + '{"action": "pair 27 33"}', "line 2: an action needs its seat"),
        (HEADER + '{"seat": 0, "acton": "pair 27 33"}', "line 2: a step has exactly one"),
        (HEADER + '{"chance": "W W W"}', "line 2: no chance step is due"),
        (HEADER + '{"forfeit": 2}', "line 2: there is no seat 2"),
        (HEADER + '{"forfeit": true}', "line 2: not a step"),
        (HEADER + '{"rating": 6}', "line 2: not a step: Expected `int` <= 5"),
        (HEADER + '{"rating": 5, "seat": 2}', "line 2: there is no seat 2"),
        (HEADER + '{"note": ""}\n' * 10_001, "line 10002: more than the limit of 10,000 notes"),
        (HEADER + "[1]", "line 2: not a step"),
        (HEADER + '{"a": ' + "[" * 100_000 + "\n" + STEPS, "line 2: .*nested too deeply"),
        ("My essay", "line 1: not a record header"),
    ],
    ids=lambda value: str(value)[-30:].encode("ascii", "replace").decode(),
)
def test_a_fault_is_named_with_its_line(load, content, message):
    with pytest.raises(FileError, match=f"game.jsonl, {message}"):
        load(content)


def test_a_file_past_the_size_limit_is_refused(load):
    with pytest.raises(FileError, match="larger than the limit of 32,768 kB"):
        load(HEADER + "\n" * record.SIZE_LIMIT)


def test_names_are_cleaned_for_drawing(load):
    match = load(HEADER.replace("Zoë", r"\u200bA\u0000\nB" + "x" * 99))
    assert match.names[0] == "A B" + "x" * 37


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("record-*.jsonl")), ids=lambda p: p.name)
def test_stored_samples_of_every_format_open_whole(sample):
    match = record.load(sample, find_game, pytest.fail)
    assert match.outcome
    old, new = sample.read_bytes().splitlines(), record.encode(match).splitlines()
    assert new[1:] == old[1:]
    assert holds_all_of(json.loads(old[0]), json.loads(new[0]))


def holds_all_of(old, new):
    """A later release may add keys."""
    if isinstance(old, dict):
        return all(key in new and holds_all_of(value, new[key]) for key, value in old.items())
    return old == new
