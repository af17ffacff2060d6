"""What `add` takes as a `body`."""

import inspect
from collections.abc import Iterable
from typing import Any, ClassVar

from fliperama.mistakes import mistake, shown
from fliperama.world.vector import as_number, as_positive, as_within


class Body:
    """The base of the kinds of body.

    `shape` is fitted from the model unless it is given: "box", "sphere", "capsule", "cylinder",
    "hull" or "mesh"; a shape such as `fl.Box(1)`; another model; or a list of (shape, at) or
    (shape, at, rotation). It is in a `layer`, and passes through the layers that it `ignores`.
    """

    _motion: ClassVar[Any]

    def __init__(
        self,
        shape: Any = None,
        *,
        friction: float = 0.6,
        layer: str = "default",
        ignores: str | Iterable[str] = (),
    ) -> None:
        if isinstance(shape, int | float):
            raise mistake(f"a body's first argument is a shape. For a weight, write mass={shape}")
        names = [ignores] if isinstance(ignores, str) else list(ignores)
        if not all(isinstance(name, str) for name in (layer, *names)):
            raise mistake(f'a layer is a name, such as "debris", not {shown((layer, ignores))}')
        self.shape = shape
        self._matter: dict[str, Any] = {
            "motion": self._motion,
            "friction": as_within(friction, "friction", 0, 100),
            "layer": layer,
            "ignores": tuple(sorted(set(names))),
        }


class Static(Body):
    """A body that stands still, such as a level. A model collides as its triangles."""

    _motion = "static"


class Kinematic(Body):
    """A body that your rules move, such as a lift or a door. It pushes and carries others."""

    _motion = "kinematic"


class Trigger(Body):
    """A volume that stops nothing. Ask who `touches` it, or use `on_contact`."""

    _motion = "trigger"


class Rigid(Body):
    """A body that falls, slides and tumbles. A model collides as its convex hull.

    `mass` is in kilograms. `bounce` is the share of its speed that it keeps in a blow, and
    `damping` and `spin_damping` the shares that it loses in a second. `gravity` multiplies the
    world's. An `upright` one never tips over. One that `sleeps` costs nothing at rest.
    """

    _motion = "rigid"

    def __init__(
        self,
        shape: Any = None,
        *,
        mass: float = 1.0,
        bounce: float = 0.0,
        damping: float = 0.02,
        spin_damping: float = 0.15,
        gravity: float = 1.0,
        upright: bool = False,
        sleeps: bool = True,
        friction: float = 0.6,
        layer: str = "default",
        ignores: str | Iterable[str] = (),
    ) -> None:
        super().__init__(shape, friction=friction, layer=layer, ignores=ignores)
        self._matter |= {
            "mass": _mass(mass),
            "bounce": as_within(bounce, "bounce", 0, 1),
            "damping": (
                as_within(damping, "damping", 0, 1),
                as_within(spin_damping, "spin_damping", 0, 1),
            ),
            "gravity": as_number(gravity, "gravity"),
            "upright": bool(upright),
            "sleeps": bool(sleeps),
        }


class Character(Body):
    """An upright capsule that walks and jumps. It is as high as its model.

    It climbs a `step` of so many meters and a `slope` of so many degrees. Its accelerations are in
    meters a second squared, and `gravity` multiplies the world's. It pushes rigid bodies with up to
    `push` newtons. If it `turns`, it comes to face the way that it walks.
    """

    _motion = "character"

    def __init__(
        self,
        *,
        radius: float | None = None,
        step: float = 0.35,
        slope: float = 46.0,
        acceleration: float = 60.0,
        air_acceleration: float = 30.0,
        gravity: float = 2.5,
        mass: float = 70.0,
        push: float = 600.0,
        turns: bool = True,
        layer: str = "default",
        ignores: str | Iterable[str] = (),
    ) -> None:
        super().__init__(layer=layer, ignores=ignores)
        self.radius = None if radius is None else as_positive(radius, "radius")
        self.turns = bool(turns)
        self._matter |= {"mass": _mass(mass), "gravity": as_number(gravity, "gravity")}
        self._gait = (
            as_within(step, "step", 0, 100),
            as_within(slope, "slope", 1, 80),
            as_positive(acceleration, "acceleration"),
            as_within(air_acceleration, "air_acceleration", 0, 1e9),
            as_within(push, "push", 0, 1e9),
        )


class Vehicle(Body):
    """A car that faces -Y. Its wheels are the model's parts named wheel or tire, or its corners.

    `top_speed` is in meters a second, and `acceleration` is from rest. `grip` is how hard it can
    corner, as a share of its gravity. If it `recovers`, it gets back on its wheels by itself.
    `wheel_radius` is for wheels at its corners: it climbs a curb of over half of that.
    """

    _motion = "rigid"

    def __init__(
        self,
        *,
        mass: float = 1000.0,
        top_speed: float = 28.0,
        acceleration: float = 12.0,
        grip: float = 1.2,
        wheel_radius: float | None = None,
        gravity: float = 1.8,
        recovers: bool = True,
        layer: str = "default",
        ignores: str | Iterable[str] = (),
    ) -> None:
        super().__init__(friction=0.05, layer=layer, ignores=ignores)
        self.recovers = bool(recovers)
        self.wheel_radius = wheel_radius and as_positive(wheel_radius, "wheel_radius")
        self._matter |= {
            "mass": _mass(mass),
            "bounce": 0.15,
            "damping": (0.0, 0.2),
            "gravity": as_positive(gravity, "gravity"),
            "sleeps": False,
        }
        self._handling = (
            as_positive(top_speed, "top_speed"),
            as_positive(acceleration, "acceleration"),
            as_positive(grip, "grip"),
        )


def check_fields(body: Body, names: Iterable[str]) -> None:
    """One of the body's own settings would pass for a field of the maker's, and do nothing."""
    kind = type(body)
    for name in names:
        if name in inspect.signature(kind).parameters and name != "radius":
            raise mistake(f"{name} belongs to the body: write body=fl.{kind.__name__}({name}=…)")
        if name in ("velocity", "spin") and body._motion in ("rigid", "character"):
            raise mistake(f"add has no argument {name}. Set it afterwards: `entity.{name} = …`")


def as_body(value: object) -> Body:
    if isinstance(value, type) and issubclass(value, Body):
        raise mistake(f"body takes a body, not its class: write fl.{value.__name__}()")
    if not isinstance(value, Body):
        raise mistake(
            "a body is fl.Static(), fl.Kinematic(), fl.Rigid(), fl.Trigger(), fl.Character() or "
            f"fl.Vehicle(), not {shown(value)}"
        )
    return value


def _mass(value: float) -> float:
    if as_number(value, "mass") <= 0:
        raise mistake(f"mass must be above 0, not {value:g}. What never moves is fl.Static()")
    return as_within(value, "mass", 1e-4, 1e9)
