"""Host and guest each read their own language, and say the same on the wire in any."""

import json

import pytest

from boardgames.core.language import ENGLISH, speaking
from boardgames.core.refusals import reason_of
from boardgames.net import messages, reasons, wire
from boardgames.net.guest import Guest
from release.languages import pseudo
from tests.net.room import Stranger


def in_language(language, act):
    def spoken(*given, **named):
        with speaking(language):
            return act(*given, **named)

    return spoken


@pytest.fixture(params=["the host is foreign", "the guests are foreign"])
def reads(request, room, monkeypatch):
    """Tells whether a text is in the guests' language. All but the guests speak the other."""
    hosts, guests = ENGLISH, pseudo.language()
    if request.param == "the host is foreign":
        hosts, guests = guests, hosts
    for name in ("__init__", "pump"):
        monkeypatch.setattr(Guest, name, in_language(guests, getattr(Guest, name)))

    def check(text):
        with speaking(guests):
            words = text() if callable(text) else text
        is_english = words.replace("’", "").isascii()
        return is_english if guests is ENGLISH else not (is_english or pseudo.untranslated(words))

    with speaking(hosts):
        yield check


def test_a_guest_reads_why_it_is_turned_away(room, reads):
    room.open("red", ["guest", "guest"])
    room.host.ready = False
    first, second, third = room.join(), room.join(), room.join()
    room.host.dismiss(0)
    room.host.close()
    room.until(lambda: first.failure and second.failure)
    room.host = None
    assert all(reads(guest.failure) for guest in (first, second, third))
    assert len({guest.failure for guest in (first, second, third)}) == 3


def test_a_guest_reads_a_notice_and_a_name_that_nobody_gave(room, reads):
    room.open("red", ["guest", "guest"])
    tables = [room.table(guest) for guest in [room.join(), room.join()]]
    room.until(lambda: room.session.match.history or any(each.actions for each in tables))
    consent = room.session.authority._consent
    consent.ask(0, 0)
    consent.vote(1, agrees=False)
    room.until(lambda: room.warnings)
    assert "2" in room.warnings[0]
    assert reads(room.warnings[0])


def test_a_guest_reads_why_its_step_is_refused(room, reads):
    room.open("red", ["guest", "guest"])
    guests = [room.join(), room.join()]
    for guest in guests:
        room.table(guest)
    room.until(lambda: room.session.match.to_move)
    idle = guests[1 - room.session.match.to_move[0]]
    room.until(
        lambda: idle.replica.told.moment == room.session.authority.local.moment(idle.replica.seat)
    )
    idle.dialer.send(messages.Roll(idle.replica.told.moment))
    room.guests.remove(room.keep(idle))  # or its table would take the refusal
    room.until(lambda: idle.pump() and idle.refusal)
    assert idle.refusal.kind == "not_your_throw"
    assert reads(lambda: reason_of(idle.refusal))


def test_another_release_is_told_in_english(room, reads):
    room.open("red", ["guest", None])
    stranger = room.keep(Stranger(room.host.invitation))
    stranger.greet(version="0.0")
    assert json.loads(stranger.last_words())["reason"].endswith("both need the same version")


@pytest.mark.parametrize(
    "more", [{}, {"kind": "new"}, {"kind": "other_version", "values": {"advice": "x"}}]
)
def test_a_reason_of_no_known_kind_is_shown_as_it_came(more):
    line = json.dumps({"type": "Refused", "reason": "go away", **more}).encode()
    assert reasons.in_words(wire.decode(line, messages.FromHost)) == "go away"
