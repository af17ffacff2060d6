"""Shortens a WebRTC offer or answer, so that it fits in a tracker's message."""

from collections import Counter
from ipaddress import ip_address, ip_network

MOST_BYTES = 1800
"""Encrypted, three such offers fit in one announce: one for each other player of a room."""

_CANDIDATE = "a=candidate:"
_SPARE_FINGERPRINTS = "a=fingerprint:sha-384", "a=fingerprint:sha-512"


def shorten(sdp: str) -> str:
    """Keep one fingerprint, and as many candidates as fit.

    An address that is left out still sends checks, from which the other side learns it.
    """
    lines = [line for line in sdp.splitlines(True) if not line.startswith(_SPARE_FINGERPRINTS)]
    candidates = _most_useful_first([line for line in lines if line.startswith(_CANDIDATE)])
    while candidates and sum(map(len, lines)) > MOST_BYTES:
        lines.remove(candidates.pop())
    return "".join(lines)


def _most_useful_first(candidates: list[str]) -> list[str]:
    """The kinds take turns, so that many of one kind never push out another.

    Within a kind, each network gets an address before any gets a second.
    """
    in_network: Counter[object] = Counter()
    in_kind: Counter[object] = Counter()
    repeats, turns = {}, {}
    for line in candidates:
        network = _kind(line), ip_network((line.split()[4], _prefix(line)), strict=False)
        repeats[line] = in_network[network]
        in_network[network] += 1
    for line in sorted(candidates, key=repeats.__getitem__):
        turns[line] = in_kind[_kind(line)]
        in_kind[_kind(line)] += 1
    return sorted(candidates, key=turns.__getitem__)


def _kind(candidate: str) -> tuple[str, int, bool]:
    """Its type (host, srflx or relay), its IP version, and whether the internet can reach it."""
    fields = candidate.split()
    address = ip_address(fields[4])
    return fields[7], address.version, address.is_global


def _prefix(candidate: str) -> int:
    return 64 if ":" in candidate.split()[4] else 24
