"""How a title was asked for, and so who plays it and from which seed."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fliperama.runs.replay import Replay


@dataclass(frozen=True)
class Launch:
    """How a title was opened: for a person, for the bot or for a replay, and with which flags."""

    seed: int | None = None
    """None draws a fresh seed for each match."""
    bot: bool = False
    replay: Replay | None = None
    flags: Mapping[str, Any] = field(default_factory=dict)
    """The values of the title's own play flags."""

    @property
    def spectating(self) -> bool:
        """Whether the bot or a replay plays in place of a person."""
        return self.bot or self.replay is not None


def seed_for(launch: Launch) -> int:
    """The seed for the next match: the one that `--seed` gave, or else a fresh one."""
    return secrets.randbelow(10**9) if launch.seed is None else launch.seed
