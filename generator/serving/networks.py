"""The networks that this computer is on."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

# Linux and macOS give an adapter a short name, such as docker0, and Windows describes it in words.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|lx[cd]|br-|bridge|veth|virbr|vmnet|vnic|vbox|u?tun|tap|wg|ppp|ipsec|zt)"
    r"|virtual|vmware|vpn|tunnel|wireguard|wintun|tailscale|zerotier",
    re.IGNORECASE,
)


class Network(NamedTuple):
    adapter: str
    address: str


def networks() -> list[Network]:
    """Those with an IPv4 address. The first is the one that a phone in the room is likeliest to be on."""
    found = {
        each.ip: Network(adapter.nice_name, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not ((ip := IPv4Address(each.ip)).is_loopback or ip.is_link_local)
    }
    return sorted(found.values(), key=_unlikeliness)


def _unlikeliness(network: Network) -> tuple[bool, ...]:
    """An address that ends in .1 is usually a router's, which a computer is only for its own virtual machines."""
    ip = IPv4Address(network.address)
    return bool(_VIRTUAL.search(network.adapter)), not ip.is_private, ip.packed[3] == 1, ip.packed[0] != 192
