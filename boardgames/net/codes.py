"""The join code: an address, a port and a secret, in characters that can be read aloud."""

import re
import secrets
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from boardgames.core.errors import OptionError
from boardgames.core.language import tr
from boardgames.core.text import quote

PORTS = range(27400, 27528)
SECRET_LENGTH = 6

# Crockford's digits: there is no I, L, O or U to mishear or misread.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", " -_.–—")
# The commonest networks come first, so that their codes are shortest.
_NETWORKS = tuple(
    map(IPv4Network, ("127.0.0.1/32", "192.168.0.0/16", "172.16.0.0/12", "10.0.0.0/8", "0.0.0.0/0"))
)
_SHORTEST_PLACE, _LONGEST_PLACE = 5, 8
_PLAIN = re.compile(r"([0-9.]{7,15}):([0-9]{1,5})[\s/,;]+(.+)")


class Invitation(NamedTuple):
    address: str
    port: int
    secret: str

    @property
    def place(self) -> str:
        return f"{self.address}:{self.port}"

    @property
    def plain(self) -> str:
        return f"{self.place} {self.secret}"

    @property
    def code(self) -> str:
        if self.port not in PORTS:
            return self.plain
        address, number = IPv4Address(self.address), 0
        for network in _NETWORKS:
            if address in network:
                number += int(address) - int(network.network_address)
                break
            number += network.num_addresses
        number, digits = number * len(PORTS) + PORTS.index(self.port), ""
        while number or len(digits) < _SHORTEST_PLACE:
            number, digit = divmod(number, len(_DIGITS))
            digits = _DIGITS[digit] + digits
        digits = self.secret + digits
        return "-".join(re.findall(".{1,4}", digits + _check(digits)))


def new_secret() -> str:
    return "".join(secrets.choice(_DIGITS) for _ in range(SECRET_LENGTH))


def _check(digits: str) -> str:
    """Changes with any one wrong character, and with nearly any two that are swapped."""
    return _DIGITS[sum(3**n * _DIGITS.index(d) for n, d in enumerate(digits, 1)) % len(_DIGITS)]


def read(text: str) -> Invitation:
    """A code, or `ADDRESS:PORT SECRET`, in any case and with any spacing."""
    typed = text[:200].strip().upper().removeprefix("CODE:").strip()
    plain = _PLAIN.fullmatch(typed)
    digits = (plain[3] if plain else typed).translate(_LOOKALIKES)
    if wrong := set(digits) - set(_DIGITS):
        raise OptionError(
            tr(
                "{text} is not a join code: no code has {letter}",
                text=quote(text),
                letter=quote(min(wrong)),
            )
        )
    if plain:
        with suppress(ValueError):
            if 0 < int(plain[2]) < 2**16 and len(digits) == SECRET_LENGTH:
                return Invitation(str(IPv4Address(plain[1])), int(plain[2]), digits)
        raise OptionError(
            tr(
                "{text} must be like {example}",
                text=quote(text),
                example=f"192.168.1.20:{PORTS[0]} 7K2MQ9",
            )
        )
    place = digits[SECRET_LENGTH:-1]
    if not _SHORTEST_PLACE <= len(place) <= _LONGEST_PLACE:
        raise OptionError(
            tr("{text} is not a join code: one has 12 to 15 letters and digits", text=quote(text))
        )
    number = sum(_DIGITS.index(d) * len(_DIGITS) ** n for n, d in enumerate(reversed(place)))
    number, port = divmod(number, len(PORTS))
    for network in _NETWORKS if _check(digits[:-1]) == digits[-1] else ():
        if number < network.num_addresses:
            return Invitation(str(network[number]), PORTS[port], digits[:SECRET_LENGTH])
        number -= network.num_addresses
    raise OptionError(
        tr("the join code {text} has a slip in it; compare it with the host’s", text=quote(text))
    )
