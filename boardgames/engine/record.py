"""The record file: JSON Lines, a header and then one step a line. See docs/formats.md."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from boardgames.engine.errors import BoardgamesError, FileError, MalformedStepError
from boardgames.engine.files import (
    check_format,
    read_object,
    read_text,
    tidy_keys,
    write_atomically,
)
from boardgames.engine.game import FindGame
from boardgames.engine.match import NAME_LIMIT, Forfeit, Luck, Match, Move, Played, Seat, Timeout
from boardgames.engine.text import clean

FORMAT = 1
SUFFIX = ".jsonl"
SIZE_LIMIT = 16 * 1024 * 1024


class _Header(Struct):
    format: int
    game: str
    options: dict[str, Any] | None = None
    seats: list[dict[str, Any]] | None = None
    seed: int | None = None
    started: str = ""
    practice: bool = False


class _StepLine(Struct):
    seat: int | None = None
    action: str | None = None
    chance: str | None = None
    timeout: bool = False
    forfeit: int | None = None
    seconds: Annotated[float, Meta(ge=0, le=1e9)] = 0.0


def save(match: Match, path: Path) -> None:
    write_atomically(path, header_line(match) + step_lines(match.history))


def header_line(match: Match) -> bytes:
    header: dict[str, object] = {
        "format": FORMAT,
        "game": match.game.id,
        "options": match.options.as_dict(),
        "seats": msgspec.to_builtins(match.seats),
        "seed": match.seed,
    }
    if match.started:
        header["started"] = match.started
    if match.practice:
        header["practice"] = True
    return _encode(header)


def step_lines(history: Iterable[Played]) -> bytes:
    return b"".join(_encode(_step_fields(played)) for played in history)


def _step_fields(played: Played) -> dict[str, object]:
    fields: dict[str, object]
    match played.step:
        case Move(seat, action):
            fields = {"seat": seat, "action": str(action)}
        case Luck(chance, result):
            fields = {"chance": chance.write(result)}
        case Timeout():
            fields = {"timeout": True}
        case Forfeit(seat):
            fields = {"forfeit": seat}
    if played.seconds:
        fields["seconds"] = round(played.seconds, 2)
    return fields


def _encode(fields: dict[str, object]) -> bytes:
    return json.dumps(fields, ensure_ascii=False).encode() + b"\n"


def load(path: Path, find_game: FindGame, warn: Callable[[str], None]) -> Match:
    """Replay a record, checking every step. `FileError` names the line at fault."""
    lines = read_text(path, SIZE_LIMIT).split("\n")
    last = max((number for number, line in enumerate(lines, start=1) if line.strip()), default=0)
    match: Match | None = None
    for number, line in enumerate(lines[:last], start=1):
        if not line.strip():
            continue
        try:
            if match is None:
                match = _start(read_object(line), find_game)
            elif number == last and _is_torn(line, ends_file=number == len(lines)):
                warn(f"{path}, line {number}: the last line is cut short and was dropped")
            else:
                _apply(match, msgspec.convert(read_object(line), _StepLine, strict=False))
        except BoardgamesError as error:
            raise FileError(f"{path}, line {number}: {error}") from None
        except msgspec.DecodeError as error:
            expected = "step" if match else "record header"
            raise FileError(f"{path}, line {number}: not a {expected}: {error}") from None
    if match is None:
        raise FileError(f"{path}, line 1: the file is empty, so it is not a record")
    return match


def _is_torn(line: str, ends_file: bool) -> bool:
    """Whether a last line is what an interrupted write leaves: broken off, or never ended."""
    try:
        read_object(line)
    except msgspec.ValidationError:
        return False
    except msgspec.DecodeError as error:
        return ends_file or "truncated" in str(error)
    return False


def _start(fields: dict[str, Any], find_game: FindGame) -> Match:
    check_format(fields, FORMAT)
    header = msgspec.convert(fields, _Header, strict=False)
    seats = None if header.seats is None else [_seat(seat) for seat in header.seats]
    match = Match(find_game(header.game), header.options, seats, header.seed)
    match.started = clean(header.started)
    match.practice = header.practice
    return match


def _seat(fields: dict[str, Any]) -> Seat:
    seat = msgspec.convert(tidy_keys(fields), Seat)
    return Seat(clean(seat.name).strip()[:NAME_LIMIT], clean(seat.bot or "").strip() or None)


def _apply(match: Match, line: _StepLine) -> None:
    kinds = (line.action, line.chance, line.timeout or None, line.forfeit)
    if sum(kind is not None for kind in kinds) != 1:
        raise MalformedStepError("a step has exactly one of action, chance, timeout and forfeit")
    if line.action is not None:
        if line.seat is None:
            raise MalformedStepError("an action needs its seat")
        match.play(line.seat, line.action, seconds=line.seconds)
    elif line.chance is not None:
        match.roll(line.chance, seconds=line.seconds)
    elif line.forfeit is not None:
        match.forfeit(line.forfeit, seconds=line.seconds)
    else:
        match.time_out(seconds=line.seconds)
