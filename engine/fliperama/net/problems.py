"""Why playing together failed."""

from typing import Literal

Problem = Literal[
    # Finding and reaching a room.
    "not_found",
    "no_answer",
    "tracker",
    "lan_only",
    "no_tls",
    "tls_untrusted",
    "tls_name",
    "tls_date",
    "tls_failed",
    "no_webrtc",
    "no_extra",
    "nat",
    "relay",
    "cannot_listen",
    # Being let in.
    "version",
    "needs_code",
    "wrong_code",
    "full",
    "seat_lost",
    # Staying.
    "kicked",
    "bad_guest",
    "bad_host",
    "host_left",
    "lost",
    "expired",
    "finished",
]
"""The reason why a connection failed or ended, as a key for the game to put into words."""


class NetError(Exception):
    """Connecting or listening failed. `problem` says why."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class ProtocolError(ValueError):
    """A peer sent data that is malformed, out of range or out of turn."""
