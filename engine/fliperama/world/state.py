"""The engine's own part of a maker's world."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fliperama.mistakes import MissingError, choices, mistake
from fliperama.sim.rules import Outcome
from fliperama.sim.stream import Stream
from fliperama.world.player import Command
from fliperama.world.saved import encoded
from fliperama.world.store import Store
from fliperama.world.timers import Timers
from fliperama.world.vector import Vec3


@dataclass(frozen=True)
class Setup:
    seed: int
    level: int = 1
    saved: str = "{}"
    """The game's own data, as JSON."""

    def __post_init__(self) -> None:
        encoded(json.loads(self.saved))


@dataclass(frozen=True)
class Event:
    """Something that a world tells its view. What else `emit` was given is an attribute too."""

    name: str
    at: Vec3 | None
    data: Mapping[str, Any]

    def __getattr__(self, name: str) -> Any:
        data = vars(self).get("data", {})
        if name.startswith("_") or name not in data:
            known = choices(name, ("name", "at", *data), "names")
            raise mistake(f"the event has no {name}. {known}", kind=MissingError)
        return data[name]


@dataclass(eq=False)
class State:
    setup: Setup
    store: Store
    timers: Timers = field(default_factory=Timers)
    streams: dict[str, Stream] = field(default_factory=dict)
    ticks: int = 0
    held: tuple[str, ...] = ()
    outcome: Outcome = "running"
    results: dict[str, Any] = field(default_factory=dict)
    saved: dict[str, Any] = field(init=False)

    # The rest has no bearing on the match, and is not hashed.
    events: list[Event] = field(default_factory=list)
    used: dict[str, None] = field(default_factory=dict)
    """The actions that the rules have asked about, with "move" and "pointer"."""
    history: list[Command] = field(default_factory=list)
    """Each tick's input, with which a mistake is traced to its line."""

    def __post_init__(self) -> None:
        self.saved = json.loads(self.setup.saved)
