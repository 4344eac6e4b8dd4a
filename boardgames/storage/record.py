"""The record file: JSON Lines, a header and then one step a line. See docs/formats.md."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from boardgames.core.details import RATINGS, Feedback, Note, RulesLabel
from boardgames.core.errors import (
    BoardgamesError,
    FileError,
    MalformedStepError,
    NeedsGameFileError,
    UnknownVersionError,
)
from boardgames.core.game import FindGame, Game
from boardgames.core.language import tr
from boardgames.core.match import (
    NAME_LIMIT,
    ChanceStep,
    Edit,
    Forfeit,
    Match,
    Move,
    Played,
    Seat,
    Step,
    Timeout,
)
from boardgames.core.text import clean, labelled
from boardgames.storage.files import (
    check_format,
    decode,
    read_bytes,
    read_object,
    tidy_keys,
    write_atomically,
)

FORMAT = 2
UNEDITED_FORMAT = 1  # of a record without an edit, so that the first release reads it
SUFFIX = ".jsonl"
SIZE_LIMIT = 32 * 1024 * 1024
MOST_NOTES = 10_000

_BEYOND_ASCII = bytes(range(128, 256))
_DETAIL_KEYS = ("started", "practice", "assisted", "own_dice", "own_cards", "rules", "position")


class _Header(Struct):
    format: int
    game: str
    source: str = ""
    options: dict[str, Any] | None = None
    seats: list[dict[str, Any]] | None = None
    seed: int | None = None
    started: str = ""
    practice: bool = False
    assisted: bool = False
    own_dice: bool = False
    own_cards: bool = False
    rules: RulesLabel | None = None
    position: str = ""


_Seconds = Annotated[float, Meta(ge=0, le=1e9)]


class _Line(Struct):
    seat: int | None = None
    action: str | None = None
    chance: str | None = None
    timeout: bool = False
    forfeit: int | None = None
    edit: str | None = None
    seconds: _Seconds = 0.0
    at: _Seconds | None = None
    note: str | None = None
    rating: Annotated[int, Meta(ge=RATINGS[0], le=RATINGS[-1])] | None = None
    comment: str | None = None


def save(match: Match, path: Path) -> None:
    write_atomically(path, encode(match))


def encode(match: Match) -> bytes:
    lines = [header_line(match), *(step_lines([played]) for played in match.history)]
    for note in match.details.notes_within(len(match.history)):
        lines[note.step] += _encode_given({"note": str(note.text), "seat": note.seat})
    for given in match.details.feedback:
        lines.append(_encode_given(msgspec.structs.asdict(given)))
    return b"".join(lines) + time_line(match)


def time_line(match: Match) -> bytes:
    """The time since the last step, so that a clock goes on from where it stopped."""
    last = match.history[-1].at if match.history else 0.0
    return _encode({"at": round(match.elapsed, 2)}) if match.elapsed - last >= 1 else b""


def header_line(match: Match) -> bytes:
    header: dict[str, object] = {
        "format": FORMAT if match.is_edited else UNEDITED_FORMAT,
        "game": match.game.id,
        **({"source": match.game.source} if match.game.source else {}),
        "options": match.first_options.for_record(),
        "seats": msgspec.to_builtins(match.seats),
        "seed": match.seed,
    }
    for key in _DETAIL_KEYS:
        if value := getattr(match.details, key):
            header[key] = msgspec.to_builtins(value)
    return _encode(header)


def bare_header(game: Game, options: Mapping[str, object]) -> bytes:
    """Of a user's game that fails before it has a match."""
    named = {"format": UNEDITED_FORMAT, "game": game.id, "source": game.source}
    return _encode({**named, "options": options})


def step_lines(history: Iterable[Played]) -> bytes:
    return b"".join(_encode(_step_fields(played)) for played in history)


def step_line(step: Step) -> bytes:
    return _encode(_what(step))


def _what(step: Step) -> dict[str, object]:
    match step:
        case Move(seat, action):
            return {"seat": seat, "action": str(action)}
        case ChanceStep(chance, result):
            return {"chance": chance.write(result)}
        case Timeout():
            return {"timeout": True}
        case Forfeit(seat):
            return {"forfeit": seat}
        case Edit(text):
            return {"edit": text}


def _step_fields(played: Played) -> dict[str, object]:
    fields = _what(played.step)
    if played.seconds:
        fields["seconds"] = round(played.seconds, 2)
    if played.at:
        fields["at"] = round(played.at, 2)
    return fields


def _encode_given(fields: dict[str, object]) -> bytes:
    return _encode({key: value for key, value in fields.items() if value is not None})


def _encode(fields: dict[str, object]) -> bytes:
    return json.dumps(fields, ensure_ascii=False).encode() + b"\n"


def load(path: Path, find_game: FindGame, warn: Callable[[str], None]) -> Match:
    """Replay a record, checking every step. `FileError` names the line at fault."""
    return parse(_read(path), path, find_game, warn)


def skim(path: Path, find_game: FindGame) -> Iterator[Match]:
    """Replay a record line by line in little memory: the match forgets all but its last step."""
    for match in _replay(_read(path), path, find_game, lambda problem: None):
        del match.history[:-1]
        yield match


def _read(path: Path) -> str:
    data = read_bytes(path, SIZE_LIMIT)
    # Only a torn line ends beyond ASCII, and half a letter would hide that the rest is UTF-8.
    written = data.rstrip(b"\0\r\n")
    whole_letters = written.rstrip(_BEYOND_ASCII)
    return decode(data if whole_letters == written else whole_letters, path)


def parse(text: str, path: Path | str, find_game: FindGame, warn: Callable[[str], None]) -> Match:
    *_, match = _replay(text, path, find_game, warn)
    return match


def _replay(
    text: str, path: Path | str, find_game: FindGame, warn: Callable[[str], None]
) -> Iterator[Match]:
    lines = text.split("\n")
    last = next((number for number in range(len(lines), 0, -1) if lines[number - 1].strip()), 0)
    match: Match | None = None
    for number, line in enumerate(lines[:last], start=1):
        if not line.strip():
            continue
        try:
            if match is None:
                match = _start(read_object(line), find_game)
            elif number == last and _is_torn(line, ends_file=number == len(lines)):
                warn(
                    labelled(_place(path, number), tr("the last line is cut short and was dropped"))
                )
            else:
                _apply(match, msgspec.convert(read_object(line), _Line, strict=False))
        except UnknownVersionError as error:
            raise NeedsGameFileError(labelled(_place(path, number), error)) from None
        except BoardgamesError as error:
            raise FileError(labelled(_place(path, number), error)) from None
        except msgspec.DecodeError as error:
            fault = (
                tr("not a step: {error}", error=error)
                if match
                else tr(
                    "not a record header (one whole JSON object on one line): {error}", error=error
                )
            )
            raise FileError(labelled(_place(path, number), fault)) from None
        yield match
    if match is None:
        raise FileError(labelled(_place(path, 1), tr("the file is empty, so it is not a record")))
    yield _finished(match)


def _place(path: Path | str, line: int) -> str:
    return tr("{file}, line {line}", file=path, line=line)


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
    game = find_game(f"{header.game}@{header.source}" if header.source else header.game)
    match = Match(game, game.options.of_record(header.options or {}), seats, header.seed)
    match.amend(**{key: getattr(header, key) for key in _DETAIL_KEYS})
    match.amend(position=clean(header.position).strip()[:NAME_LIMIT])
    return match


def _seat(fields: dict[str, Any]) -> Seat:
    seat = msgspec.convert(tidy_keys(fields), Seat)
    return Seat(clean(seat.name).strip()[:NAME_LIMIT], clean(seat.bot or "").strip() or None)


def _apply(match: Match, line: _Line) -> None:
    kinds = (line.action, line.chance, line.timeout or None, line.forfeit, line.edit)
    steps = sum(kind is not None for kind in kinds)
    beside = (line.note, line.rating, line.comment, line.at if line.seat is None else None)
    if steps > 1 or not (steps or any(part is not None for part in beside)):
        raise MalformedStepError(
            tr("a step has exactly one of action, chance, timeout, forfeit and edit")
        )
    match.elapsed = max(match.elapsed, line.at or 0.0)
    if steps:
        _make_step(match, line)
    if line.note is not None:
        if len(match.details.notes) >= MOST_NOTES:
            raise FileError(
                tr("more than the limit of {most_notes:,} notes", most_notes=MOST_NOTES)
            )
        match.amend(
            notes=(
                *match.details.notes,
                Note(len(match.history), line.note, None if steps else line.seat),
            )
        )
    if line.rating is not None or line.comment is not None:
        match.give_feedback(Feedback(line.seat, line.rating, line.comment or ""))


def _fill_in(match: Match, line: _Line) -> None:
    """Make the automatic submissions that a hand-written record leaves out before `line`."""
    while True:
        due = {seat: match.state.automatic_action(seat) for seat in match.to_move}
        if line.seat in due and (due[line.seat] is None or str(due[line.seat]) == line.action):
            return
        seat = next((seat for seat, action in due.items() if action is not None), None)
        if seat is None:
            return
        match.play(seat, str(due[seat]))


def _finished(match: Match) -> Match:
    """With the automatic submissions left out after the last line, if they end the game."""
    ahead = match.until(len(match.history))
    # A skimmed match has forgotten the steps that `until` takes these from.
    ahead.elapsed, ahead.options, ahead.is_edited = match.elapsed, match.options, match.is_edited
    _fill_in(ahead, _Line())
    return ahead if ahead.outcome and not match.outcome else match


def _make_step(match: Match, line: _Line) -> None:
    if line.action is not None:
        if line.seat is None:
            raise MalformedStepError(tr("an action needs its seat"))
        _fill_in(match, line)
        match.play(line.seat, line.action, seconds=line.seconds)
    elif line.chance is not None:
        match.roll(line.chance, seconds=line.seconds)
    elif line.edit is not None:
        match.edit(line.edit, seconds=line.seconds)
    elif line.forfeit is not None:
        match.forfeit(line.forfeit, seconds=line.seconds)
    else:
        match.time_out(seconds=line.seconds)
