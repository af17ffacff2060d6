"""What online play keeps in the profile. Reading it loads no network code."""

from dataclasses import dataclass, field

from fliperama.net import Destination, Servers
from fliperama.store import Document

TICKET_SECONDS = 45.0
"""How long a ticket is good: the seat's hold, plus the time a host takes to notice a drop."""


@dataclass(frozen=True)
class Ticket:
    """The last room entered as a guest, so that a restarted program finds its seat."""

    target: Destination
    token: str = field(repr=False)
    held_at: float = 0.0
    """When the seat was last known to be ours, in seconds since 1970. 0 once it is given up."""
    earned: int = 0

    def fresh(self, now: float) -> bool:
        return 0 <= now - self.held_at < TICKET_SECONDS

    def is_for(self, target: Destination) -> bool:
        same_address = target.address is not None and target.address == self.target.address
        return same_address or target.code == self.target.code


@dataclass(frozen=True)
class OnlineSettings:
    name: str = ""
    servers: Servers = field(default_factory=Servers)
    ticket: Ticket | None = None


ONLINE = Document("arcana_online", OnlineSettings)
