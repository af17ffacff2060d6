"""Where a view wants its camera."""

import math
from dataclasses import dataclass

from fliperama.mistakes import mistake
from fliperama.world.entity import Entity, as_entity
from fliperama.world.vector import Vec3, VectorLike, as_number, as_positive, as_vector, as_within

ORTHOGRAPHIC_DISTANCE = 200.0


@dataclass(frozen=True)
class Shot:
    """A camera looks at `target` from `distance`. Angles are degrees, and pitch looks down."""

    target: Entity | Vec3
    distance: float
    pitch: float
    heading: float = 0.0
    lift: float = 0.0
    """How far above its target it looks."""
    turnable: bool = False
    chases: bool = False
    frame: tuple[float, float] | None = None
    """The least width and height in view, if it has no perspective."""

    @property
    def first_person(self) -> bool:
        return self.distance == 0

    @property
    def top_down(self) -> bool:
        return self.frame is not None and self.pitch == 90


class Camera:
    """A view's `camera`. Call one of its methods, at the start or whenever it should change.

    Angles are degrees. `pitch` looks down, and `heading` turns left from looking along Y.
    """

    _shot: Shot | None = None
    """None leaves it to the engine."""
    fov: float | None = None
    """The degrees in view across the window's shorter side. None is 45, or 62 in first person."""
    position = Vec3()
    """Where it was in the last frame. It is only for reading, as `forward` is."""
    forward = Vec3(0, 1, 0)

    def _moved(self, position: Vec3, forward: Vec3) -> None:
        vars(self).update(position=position, forward=forward)

    def __setattr__(self, name: str, value: object) -> None:
        if name not in ("_shot", "fov"):
            raise mistake(
                f"a camera's {name} cannot be set. Call fixed(at, look_at), follow, chase, orbit, "
                "first_person or orthographic, which may be done in every frame"
            )
        if name == "fov" and value is not None:
            as_within(value, "fov, in degrees,", 1, 150)
        vars(self)[name] = value

    def fixed(self, at: VectorLike, look_at: VectorLike = (0, 0, 0)) -> None:
        """Stand at one point and look at another."""
        target = as_vector(look_at, "look_at")
        x, y, z = way = target - as_vector(at, "at")
        if not way:
            raise mistake("a camera cannot look at the point where it stands")
        pitch, heading = math.atan2(-z, math.hypot(x, y)), math.atan2(-x, y + 0.0)
        self._shot = Shot(target, way.length, math.degrees(pitch), math.degrees(heading))

    def follow(
        self, entity: Entity, distance: float = 10.0, *, pitch: float = 30.0, heading: float = 0.0
    ) -> None:
        """Keep an entity in the middle, easing after it from one side.

        It stays out of static and kinematic bodies, unless they ignore the layer "camera".
        """
        followed, far = as_entity(entity, "what is followed"), as_positive(distance, "distance")
        self._shot = Shot(followed, far, *_angles(pitch, heading), lift=_middle(followed))

    def chase(self, entity: Entity, distance: float = 8.0, *, pitch: float = 15.0) -> None:
        """Like `follow`, but it swings round to stay behind the entity, as a car needs."""
        chased, far = as_entity(entity, "what is chased"), as_positive(distance, "distance")
        self._shot = Shot(chased, far, *_angles(pitch, 0), lift=2 * _middle(chased), chases=True)

    def orbit(
        self,
        target: Entity | VectorLike = (0, 0, 0),
        distance: float = 10.0,
        *,
        pitch: float = 30.0,
        heading: float = 0.0,
    ) -> None:
        """Like `follow`, but a drag or the right stick turns it, and the wheel zooms."""
        far, middle = as_positive(distance, "distance"), _target(target)
        self._shot = Shot(middle, far, *_angles(pitch, heading), _middle(middle), turnable=True)

    def first_person(self, entity: Entity, height: float = 0.7, *, heading: float = 0.0) -> None:
        """See from `height` above an entity's position. The mouse is captured to look around."""
        eyes, lift = as_entity(entity, "whose eyes it is"), as_number(height, "height")
        self._shot = Shot(eyes, 0, *_angles(0, heading), lift=lift, turnable=True)

    def orthographic(
        self,
        height: float = 9.0,
        width: float | None = None,
        *,
        target: Entity | VectorLike = (0, 0, 0),
        pitch: float = 90.0,
        heading: float = 0.0,
    ) -> None:
        """Show at least this many units, with no perspective, about a point or an entity.

        It looks straight down, as a 2D game needs. `pitch=35, heading=45` is isometric.
        """
        least = 0.0 if width is None else as_positive(width, "width"), as_positive(height, "height")
        angles = _angles(pitch, heading)
        self._shot = Shot(_target(target), ORTHOGRAPHIC_DISTANCE, *angles, frame=least)


def _target(value: Entity | VectorLike) -> Entity | Vec3:
    return as_entity(value, "") if isinstance(value, Entity) else as_vector(value, "the target")


def _middle(target: Entity | Vec3) -> float:
    """How far above its position. A model's is often at its feet."""
    if not isinstance(target, Entity):
        return 0.0
    stretch: float = target._store.table.stretch.item(target._row, 2)
    return target._kind.center[2] * stretch * target.scale.z


def _angles(pitch: float, heading: float) -> tuple[float, float]:
    return as_within(pitch, "pitch, in degrees,", -90, 90), as_number(heading, "heading")
