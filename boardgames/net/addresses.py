"""This computer's addresses, read from its interfaces. Nothing is sent to find them."""

import re
from ipaddress import IPv4Address

from boardgames.core.language import later

LOOPBACK = "127.0.0.1"
_NOT_THE_ROOM = re.compile(
    "docker|^br-|^veth|vir|vm|vbox|hyper-v|wsl|vpn|^u?tun|^tap|^wg|tailscale|bluetooth", re.I
)


def own_addresses() -> dict[str, str]:
    """Each with its interface's name, the likeliest to reach the room first."""
    import ifaddr
    import psutil

    # Only ifaddr has the makers' names that give away a virtual adapter on Windows, but it also
    # lists adapters that are unplugged or switched off.
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    found = {
        each.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and each.ip != "0.0.0.0" and each.nice_name not in down
    }
    found.setdefault(LOOPBACK, later("this computer"))

    def unlikeliness(text: str) -> tuple[bool, ...]:
        address, virtual = IPv4Address(text), bool(_NOT_THE_ROOM.search(found[text]))
        return address.is_loopback, address.is_link_local, virtual, not address.is_private

    return {text: found[text] for text in sorted(found, key=unlikeliness)}
