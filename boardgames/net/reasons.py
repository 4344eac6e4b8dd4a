"""Why a guest is turned away. It travels as a kind and its values, and is worded on arrival."""

from collections.abc import Sequence
from contextlib import suppress

from boardgames.core.details import NOTE_LIMIT
from boardgames.core.language import ENGLISH, later, speaking
from boardgames.core.text import clean
from boardgames.net.messages import Refused
from boardgames.session.notices import Notice

_WORDS = {
    "other_version": later(
        "the host has Boardgames {host}, and you have {guest}; both need the same version"
    ),
    "wrong_code": later("the code is wrong, or is that of an earlier game"),
    "bad_message": later("the host refused a message: {error}"),
    "flooding": later("the host refused a message: more than {most} a second"),
    "moved": later("the host has moved to another network; ask for the new code"),
    "called_off": later("the host has called the game off"),
    "full": later("every guest’s seat is taken"),
    "replaced": later("your seat has connected anew"),
    "freed": later("the host has freed your seat"),
    # The guest's own dialer gives these.
    "nonsense": later("the host sent something that makes no sense: {error}"),
    "failed": later("the connection failed: {error}"),
    "lost": later("the host at {place} was lost. {advice}"),
    "silent": later("the host at {place} does not answer. {advice}"),
}
_ADVICE = later(
    "Check the code, that the host is still hosting, that both computers are on the same network "
    "(guest and campus Wi-Fi often keep them apart), and that the host’s firewall lets it in"
)


def refused(kind: str, *, final: bool = True, **values: str) -> Refused:
    with speaking(ENGLISH):
        reason = _WORDS[kind].format(advice=_ADVICE, **values)
    return Refused(reason[:NOTE_LIMIT], final, kind, values)


def in_words(told: Refused) -> str:
    with suppress(KeyError, TypeError):
        return clean(_WORDS[told.kind].format(advice=_ADVICE, **told.values))
    return clean(told.reason).strip()


def with_name(notice: Notice, names: Sequence[str]) -> Notice:
    """Each laptop calls a seat whose player gave no name in its own language."""
    if "seat" not in notice.values:
        return notice
    return Notice(notice.kind, notice.values | {"name": names[int(notice.values["seat"])]})
