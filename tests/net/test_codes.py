import errno
import socket
from random import Random
from types import SimpleNamespace

import pytest

from boardgames.core.errors import BoardgamesError, OptionError
from boardgames.net import addresses, codes
from boardgames.net.codes import Invitation
from boardgames.net.listener import Listener

HOME = Invitation("192.168.1.20", codes.PORTS[0], "7K2M01")


def test_any_address_and_port_come_back_from_their_code():
    rng = Random(1)
    for _ in range(500):
        start = rng.choice([[192, 168], [10], [172, 16], [127, 0, 0, 1], [255, 255], []])
        address = ".".join(map(str, (start + [rng.randrange(256) for _ in range(4)])[:4]))
        invitation = Invitation(address, rng.choice(codes.PORTS), codes.new_secret())
        assert codes.read(invitation.code) == codes.read(invitation.plain) == invitation


def test_a_home_networks_code_has_twelve_characters_however_it_is_typed():
    assert [len(group) for group in HOME.code.split("-")] == [4, 4, 4]
    for typed in (
        HOME.code.lower().replace("-", " "),
        HOME.code.replace("0", "O").replace("1", "l").replace("-", ""),
        f" code: {HOME.code}\n",
        f"{HOME.place}/7k2mol",
    ):
        assert codes.read(typed) == HOME


def test_any_one_wrong_character_is_noticed_before_anyone_is_called():
    digits = HOME.code.replace("-", "")
    for place, right in enumerate(digits):
        for wrong in set("0123456789ABCDEFGHJKMNPQRSTVWXYZ") - {right}:
            with pytest.raises(OptionError, match="slip"):
                codes.read(digits[:place] + wrong + digits[place + 1 :])


@pytest.mark.parametrize("typed", ["", "hello!", "ABCD", "1.2.3.999:5 ABCDEF", "1.2.3.4:0 ABCDEF"])
def test_what_is_no_code_is_refused(typed):
    with pytest.raises(OptionError):
        codes.read(typed)


def test_the_rooms_network_comes_before_virtual_ones_and_dead_ones_are_left_out(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.4", "wlan0": "10.1.2.3"}
    cards = {"unplugged": "192.168.0.9", **cards}
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    found = [
        SimpleNamespace(
            nice_name=name,
            ips=[SimpleNamespace(ip=each, nice_name=name) for each in (ip, ("::1", 0, 0))],
        )
        for name, ip in cards.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert list(addresses.own_addresses()) == ["10.1.2.3", "172.17.0.1", "169.254.3.4", "127.0.0.1"]


def test_an_address_that_cannot_be_bound_is_named_with_the_reason(monkeypatch):
    bind = socket.socket.bind

    def refuse(self, address):
        if address[1] in codes.PORTS:
            raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")
        bind(self, address)

    monkeypatch.setattr(socket.socket, "bind", refuse)
    with pytest.raises(BoardgamesError, match=r"127\.0\.0\.1: it is not one of this computer’s"):
        Listener(addresses.LOOPBACK, codes.PORTS, "7K2M01", lambda: None)
