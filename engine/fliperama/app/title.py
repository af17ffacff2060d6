"""The contract between the engine and the games.

Importing a title loads no Panda3D, so that headless commands start fast and open nothing. Its
functions import their view when they are called.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fliperama.app.app import App
    from fliperama.app.flags import Flag
    from fliperama.app.scene import Scene
    from fliperama.audio.sound import Effect, Tune
    from fliperama.input.bindings import ControlSet
    from fliperama.mesh.model import Model
    from fliperama.mesh.registry import Registry
    from fliperama.mesh.wires import Colliders
    from fliperama.render.display import Display
    from fliperama.render.stage import Stage
    from fliperama.runs.replay import Replay
    from fliperama.sim.rules import Rules, Setup
    from fliperama.store.profile import Profile

    Models = Registry
    Sounds = Sequence[Effect | Tune]

POSTER_ASPECT = 1.6


@dataclass(frozen=True)
class Launch:
    """How a title was asked for."""

    seed: int | None = None
    """None draws a fresh seed for each match."""
    bot: bool = False
    replay: Replay | None = None
    flags: Mapping[str, Any] = field(default_factory=dict)
    """The values of the title's own play flags."""

    @property
    def spectating(self) -> bool:
        """Nobody is playing: the menus are skipped, and no progress is stored."""
        return self.bot or self.replay is not None


@dataclass(frozen=True)
class Poster:
    """A title's picture in the launcher, composed for POSTER_ASPECT."""

    stage: Stage
    animate: Callable[[float], None]
    """Poses the stage for a time in seconds."""


@dataclass(frozen=True)
class Tool:
    """A subcommand that one title adds."""

    name: str
    help: str
    run: Callable[[Sequence[str]], int]
    """From its arguments to the exit status."""


@dataclass(frozen=True)
class Title:
    name: str
    tagline: str
    package: str
    """Where its `locale` folder is."""
    rules: Rules[Any]
    sim_setups: Callable[[int, Mapping[str, Any]], Sequence[Setup]]
    """The matches that `fliperama sim` plays for one seed and the values of `sim_flags`."""
    open: Callable[[App, Launch], Scene]
    heaviest_scene: Callable[[App], Scene]
    """For `fliperama bench`."""
    poster: Callable[[Display], Poster]
    record: Callable[[Profile], str | None]
    """The player's best, in a few translated words; None before the first match."""
    models: Callable[[], Models]
    """It imports them at each call, which is what lets the gallery reload them."""
    sounds: Callable[[], Sounds]
    colliders: Callable[[Any], Colliders]
    """The shapes with which the rules test a world's contacts, for the F3 overlay."""
    controls: ControlSet
    play_flags: tuple[Flag, ...] = ()
    sim_flags: tuple[Flag, ...] = ()
    sim_ticks: int | None = None
    """Where `fliperama sim` stops by default, for a match that may never end."""
    tools: tuple[Tool, ...] = ()
    horde: Callable[[int], Setup] | None = None
    """For `fliperama bench horde`: a match that keeps this many enemies alive."""

    @property
    def id(self) -> str:
        return self.rules.title


@dataclass(frozen=True)
class Home:
    """The launcher."""

    package: str
    open: Callable[[App, Sequence[Title], Launch], Scene]
    models: Callable[[], Models]
    sounds: Callable[[], Sounds]
    crowd_figure: Callable[[], Model]
    """For `fliperama bench crowd`: jointed, with a clip named "walk"."""


@dataclass(frozen=True)
class Catalog:
    home: Home
    titles: tuple[Title, ...]

    @property
    def by_id(self) -> dict[str, Title]:
        return {title.id: title for title in self.titles}

    @property
    def owners(self) -> dict[str, Title | Home]:
        """All that have models and sounds."""
        return {**self.by_id, "launcher": self.home}

    @property
    def tools(self) -> dict[str, Tool]:
        return {tool.name: tool for title in self.titles for tool in title.tools}

    @property
    def packages(self) -> tuple[str, ...]:
        """All that have text to translate."""
        return "fliperama", self.home.package, *(title.package for title in self.titles)
