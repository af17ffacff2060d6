"""The contract between the engine and the games.

Importing a title loads no Panda3D, so that headless commands start fast and open nothing. It
names its view and its models with `lazy`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, ClassVar

from fliperama.errors import UserError
from fliperama.identity import Identity
from fliperama.runs.launch import Launch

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
    from fliperama.sim.rules import Rules, Setup
    from fliperama.store.profile import Profile


def lazy(name: str) -> Callable[..., Any]:
    """A function that imports "package.module:name" only when it is called.

    It then calls what it finds, or returns it if that cannot be called.
    """

    def call(*arguments: Any) -> Any:
        found = resolve_name(name)
        return found(*arguments) if callable(found) else found

    return call


def _no_models() -> Registry:
    from fliperama.mesh.registry import Registry

    return Registry("fliperama", {})


@dataclass(frozen=True)
class Poster:
    """A title's picture in the launcher, composed for a width of `ASPECT` times its height."""

    ASPECT: ClassVar[float] = 1.6

    stage: Stage
    animate: Callable[[float], None]
    """Poses the stage for a time in seconds."""


@dataclass(frozen=True)
class Tool:
    """A subcommand that a title adds to the command line."""

    name: str
    help: str
    """One line, for the list of commands."""
    run: Callable[[Mapping[str, Any]], int]
    """From the values of its flags to the exit status."""
    flags: tuple[Flag, ...] = ()
    description: str = ""
    """For its own `--help`."""


@dataclass(frozen=True, kw_only=True)
class Title:
    """A game, as the launcher and the command line know it. It needs a name, rules and a scene."""

    name: str
    rules: Rules[Any]
    open: Callable[[App, Launch], Scene]
    """Makes its scene."""
    tagline: str = ""
    package: str | None = None
    """The package whose `locale` folder translates its text."""
    controls: ControlSet | None = None
    """What the launcher's settings offer to rebind."""
    poster: Callable[[Display], Poster] | None = None
    record: Callable[[Profile], str | None] = lambda profile: None
    """The player's best, in a few translated words; None before the first match."""
    models: Callable[[], Registry] = _no_models
    """It imports them at each call, which is what lets the gallery reload them."""
    sounds: Callable[[], Sequence[Effect | Tune]] = tuple
    colliders: Callable[[Any], Colliders] = lambda world: ()
    """The shapes with which the rules test a world's contacts, for the F3 overlay."""
    play_flags: tuple[Flag, ...] = ()
    sim_flags: tuple[Flag, ...] = ()
    sim_setups: Callable[[int, Mapping[str, Any]], Sequence[Setup]] | None = None
    """The matches that `fliperama sim` plays for a seed and the values of `sim_flags`.

    By default there is one, whose setup is made from the seed alone.
    """
    sim_ticks: int | None = None
    """Where `fliperama sim` stops by default, for a match that may never end."""
    heaviest_scene: Callable[[App], Scene] | None = None
    """For `fliperama bench`. By default the bot plays seed 1."""
    tools: tuple[Tool, ...] = ()
    horde: Callable[[int], Setup] | None = None
    """For `fliperama bench horde`: a match that keeps this many enemies alive."""

    @property
    def id(self) -> str:
        return self.rules.title

    @property
    def has_models(self) -> bool:
        return self.models is not _no_models

    def setups_for(self, seed: int, flags: Mapping[str, Any]) -> Sequence[Setup]:
        """What `sim_setups` gives, or its default."""
        return self.sim_setups(seed, flags) if self.sim_setups else [self.rules.setup_type(seed)]

    def open_heaviest(self, app: App) -> Scene:
        """What `heaviest_scene` gives, or its default."""
        if self.heaviest_scene:
            return self.heaviest_scene(app)
        flags = {flag.names[0]: flag.default for flag in self.play_flags}
        return self.open(app, Launch(seed=1, bot=True, flags=flags))


@dataclass(frozen=True)
class Home:
    """The launcher: the scene from which a catalog's titles are opened."""

    package: str
    open: Callable[[App, Sequence[Title], Launch], Scene]
    models: Callable[[], Registry]
    sounds: Callable[[], Sequence[Effect | Tune]]
    crowd_figure: Callable[[], Model]
    """For `fliperama bench crowd`: jointed, with a clip named "walk"."""


@dataclass(frozen=True)
class Catalog:
    """A launcher and its titles: what `run` makes a command line of.

    With no launcher it holds one title, which its commands then do not name.
    """

    home: Home | None
    titles: tuple[Title, ...]
    identity: Identity = field(default_factory=Identity)

    @property
    def only(self) -> Title | None:
        """The title of a catalog that has no launcher."""
        return None if self.home else self.titles[0]

    @property
    def launcher(self) -> Home:
        """Its `home`, for what cannot do without one."""
        if self.home is None:
            raise UserError(f"{self.identity.name} has no launcher")
        return self.home

    @property
    def by_id(self) -> dict[str, Title]:
        return {title.id: title for title in self.titles}

    @property
    def owners(self) -> dict[str, Title | Home]:
        """All that have models and sounds."""
        return {**self.by_id, **({"launcher": self.home} if self.home else {})}

    @property
    def tools(self) -> dict[str, Tool]:
        return {tool.name: tool for title in self.titles for tool in title.tools}

    @property
    def packages(self) -> tuple[str, ...]:
        """All that have text to translate."""
        own = (each.package for each in (self.home, *self.titles) if each and each.package)
        return tuple(dict.fromkeys(("fliperama", *own)))
