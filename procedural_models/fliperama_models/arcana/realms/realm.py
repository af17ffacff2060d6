"""What a realm looks like."""

from collections.abc import Callable
from dataclasses import dataclass

from fliperama.mesh import Color, Mesh, Model, rgb
from fliperama.sim import Floats


@dataclass(frozen=True)
class Prop:
    model: Callable[[], Model]
    weight: float
    """How often it is scattered, against the realm's other props."""
    glow: Color | None = None
    """The light that it throws on the floor."""


@dataclass(frozen=True)
class Realm:
    floor: Callable[[], Floats]
    """A seamless, opaque RGBA tile of 512 pixels and as many world units, bottom row first."""
    props: dict[str, Prop]
    mote: Color
    """Of what drifts in the air."""
    dusk: Color
    """The tint of the screen's edges."""


def prop(build: Callable[[], Mesh], weight: float, glow: int | None = None) -> dict[str, Prop]:
    """An entry of `Realm.props`, named after the function that builds it."""
    light = None if glow is None else rgb(glow)
    return {build.__name__: Prop(lambda: Model(build()), weight, light)}
