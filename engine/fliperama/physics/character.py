"""A walker that is moved by sweeping a capsule, so that no speed takes it through a wall."""

import math
from dataclasses import dataclass

from panda3d.core import LPoint3f, TransformState, Vec3

from fliperama.mesh.transform import Vector
from fliperama.physics.bodies import Body, Touch
from fliperama.physics.space import Space

SKIN = 0.02
"""The gap that it keeps: a sweep that starts in contact cannot be trusted."""

_UP = Vec3(0, 0, 1)
_GRACE, _BUFFER = 0.12, 0.15
_MOST_SLIDES = 4
_FASTEST_FALL = 55.0
_LEAST_MOVE = 1e-4
_HANGS_ON = 0.6  # the least upward share of an edge's push that still holds it on a ledge


@dataclass(frozen=True)
class Gait:
    step: float
    slope: float
    """The steepest that it can stand on, in degrees."""
    acceleration: float
    air_acceleration: float
    push: float
    """Its greatest force on a rigid body."""


class Character:
    def __init__(self, space: Space, body: Body, gait: Gait, dt: float) -> None:
        self.space, self.body, self._gait, self._dt = space, body, gait, dt
        self._flattest = math.cos(math.radians(gait.slope)) - 1e-3
        self._radius, self._half = body.collider.size[0] / 2, body.collider.size[2] / 2
        self.wish = Vec3()
        """The level velocity to seek in the next tick."""
        self.velocity = Vec3()
        self.ground: Touch | None = None
        self.touches: dict[Body, Touch] = {}
        self.blocked = self.jumped = self._rising = self._cut = False
        self.landed = self.speed = self.turned = 0.0
        self._jump, self._jump_age, self._air_time = 0.0, math.inf, math.inf
        self._ground_was: TransformState | None = None
        self._carried = Vec3()
        self._at = LPoint3f(body.center)
        self._unsettled = True

    def hashed_state(self) -> object:
        timers = self._jump, self._jump_age, self._air_time, self._rising, self._cut
        return tuple(self.velocity), self.ground and self.ground.other.number, timers

    def jump(self, speed: float) -> None:
        self._jump, self._jump_age, self._cut = speed, 0.0, False

    def cut_jump(self) -> None:
        self._cut = True

    def throw(self, velocity: Vector) -> None:
        self.velocity, self._rising = Vec3(*velocity), False
        if self.velocity.z > 0:
            self.ground, self._air_time = None, math.inf

    def placed(self) -> None:
        """Call it when its body has been put somewhere else."""
        self._at, self.ground, self._unsettled = LPoint3f(self.body.center), None, True

    def advance(self) -> None:
        """Call it after the space's step."""
        space, before = self.space, LPoint3f(self._at)
        self._mask = space.solid_mask(self.body)
        self.touches, self.turned, self.landed = {}, 0.0, 0.0
        space.hide([self.body])
        self._ride()
        if space.stirred or self._unsettled:
            self._leave_overlaps()
        self._steer()
        start = LPoint3f(self._at)
        if self.ground:
            self._walk()
        else:
            self._fly()
        space.hide([self.body], hidden=False)
        self._take_stock(start)
        if self._at != before:
            space.wake_around(self.body)
            self._put_body()

    def _take_stock(self, start: LPoint3f) -> None:
        moved, wish = (self._at - start) / self._dt, self.wish
        self.speed = math.hypot(moved.x, moved.y)
        walls = any(self._is_wall(touch) for touch in self.touches.values())
        self.blocked = walls and moved.dot(wish) < 0.5 * wish.length_squared()
        self.wish, self._unsettled = Vec3(), False
        if ground := self.ground:
            self._air_time, self._rising = 0.0, False
            self.touches.setdefault(ground.other, ground._replace(amount=0.0))
            moves = ground.other.motion != "static"
            self._ground_was = ground.other.node.get_transform() if moves else None
        else:
            self._air_time += self._dt

    def _put_body(self) -> None:
        origin = self._at - Vec3(*self.body.collider.center)
        self.space.move(self.body, TransformState.make_pos(origin))

    def _ride(self) -> None:
        """Go where the point underfoot has gone."""
        self._carried = Vec3()
        if not (self.ground and self._ground_was and self.ground.other.home):
            return
        floor, was = self.ground.other, self._ground_was
        if (now := floor.node.get_transform()) == was:
            return
        change = now.compose(was.get_inverse()).get_mat()
        foot = self._at - _UP * self._half
        shift, across = Vec3(change.xform_point(foot) - foot), change.get_row3(0)
        self.turned = math.degrees(math.atan2(across.y, across.x))
        self.space.hide([floor])
        self._at, _ = self._slide(self._at, shift)
        self.space.hide([floor], hidden=False)
        self._carried = shift / self._dt

    def _leave_overlaps(self) -> None:
        """Something has moved into it, or it was put into something."""
        self._rise_out_of_floor()
        for _ in range(_MOST_SLIDES):
            self.body.node.set_transform(TransformState.make_pos(self._at))
            inside = self.space.overlaps(self.body.node, self._mask, -_LEAST_MOVE)
            # Bullet moves a rigid body out of it, unless it was put there.
            inside = [it for it in inside if self._unsettled or it.other.motion != "rigid"]
            if not inside:
                return
            other, _point, normal, depth = deepest = max(inside, key=lambda it: it.amount)
            self.touches[other] = deepest._replace(amount=0.0)
            hidden = [other] * (not other.collider.is_hollow)
            self.space.hide(hidden)
            self._at, _ = self._slide(self._at, normal * (depth + SKIN))
            self.space.hide(hidden, hidden=False)

    def _rise_out_of_floor(self) -> None:
        """A mesh has no inside, so an overlap cannot tell which way is out."""
        sole = self._at - _UP * (self._half + SKIN / 2)
        floor = self.space.ray(self._at, sole, self._mask) if self._unsettled else None
        if floor and floor.normal.z > 0.2:
            leaning = self._radius * (1 / floor.normal.z - 1)
            self._at += _UP * (floor.point.z - sole.z + leaning + SKIN / 2)

    def _steer(self) -> None:
        gait, dt, velocity = self._gait, self._dt, self.velocity
        change = Vec3(self.wish.x - velocity.x, self.wish.y - velocity.y, 0)
        most = (gait.acceleration if self.ground else gait.air_acceleration) * dt
        if not (self.ground or self.wish.length_squared()):
            most /= 3  # so that a leap or a throw carries on
        velocity += change * min(1.0, most / max(change.length(), 1e-9))
        self.jumped = self._jump_age <= _BUFFER and self._air_time <= _GRACE
        self._jump_age += dt
        if self.jumped:
            velocity += Vec3(self._carried.x, self._carried.y, 0)
            velocity.z = self._jump + max(self._carried.z, 0)
            self.ground, self._rising = None, True
            self._jump_age = self._air_time = math.inf
        elif self._cut and self._rising and velocity.z > 0:
            velocity.z *= 0.45
            self._rising = False

    def _walk(self) -> None:
        gait, start, ground = self._gait, self._at, self.ground
        move = Vec3(self.velocity.x, self.velocity.y, 0) * self._dt
        self.velocity.z, length = 0, move.length()
        if ground is None or (length < _LEAST_MOVE and self._ground_holds_still(ground)):
            return
        normal = ground.normal
        along = move - _UP * (move.dot(normal) / normal.z)
        end, walls = self._slide(start, along, on_foot=True)
        drop = gait.step + min(length, 1) * math.tan(math.radians(gait.slope)) + SKIN
        if walls and (climbed := self._climb(move, end, ground)):
            (end, footing), walls = climbed, []
        else:
            end, footing = self._settle(end, drop)
        self._at, self.ground = end, footing
        self._meet(walls)

    def _ground_holds_still(self, ground: Touch) -> bool:
        return ground.other.motion == "static" and not self.space.stirred

    def _climb(
        self, move: Vec3, stopped: LPoint3f, ground: Touch
    ) -> tuple[LPoint3f, Touch | None] | None:
        """Up, along and down again, if that ends farther on and no higher than a step."""
        start, step = self._at, self._gait.step
        raised, _ = self._cast(start, _UP * (step + SKIN))
        ahead, _ = self._slide(raised, move, on_foot=True, noting=False)
        if (ahead - stopped).dot(move) < _LEAST_MOVE * move.length():
            return None
        end, hit = self._cast(ahead, -_UP * (raised.z - start.z + step))
        footing = hit and self._footing(hit, end)
        if not footing:
            return None
        rise = (footing.point - ground.point).dot(ground.normal) / ground.normal.z
        return (end, footing) if rise <= step + SKIN else None

    def _settle(self, at: LPoint3f, drop: float) -> tuple[LPoint3f, Touch | None]:
        """Onto the ground within `drop`, if there is any."""
        end, hit = self._cast(at + _UP * SKIN / 2, -_UP * drop)
        if hit is None:
            return at, None
        footing = self._footing(hit, end)
        if footing and hit.normal.z > _HANGS_ON:
            return (at if abs(end.z - at.z) < SKIN / 10 else end), footing
        # It leans on an edge or on a steep face, and is held only if there is a floor just below.
        reach = self._half + self._gait.step + 2 * SKIN
        below = self.space.ray(end, end - _UP * reach, self._mask)
        if below and below.normal.z >= self._flattest:
            return end, footing or below
        return at, None

    def _fly(self) -> None:
        velocity, dt = self.velocity, self._dt
        gain = self.space.gravity * self.body.matter.gravity * dt
        move = (velocity - _UP * gain / 2) * dt
        velocity.z = max(velocity.z - gain, -_FASTEST_FALL)
        falling, before = -velocity.z, self._at.z
        self._at, walls = self._slide(self._at, move)
        near = self._unsettled or any(touch.normal.z > 0.1 for touch in self.touches.values())
        if near and (falling > 0 or not self._rising):
            end, hit = self._cast(self._at + _UP * SKIN / 2, -_UP * 4 * SKIN)
            if hit and hit.normal.z > _HANGS_ON and (footing := self._footing(hit, end)):
                self._at, self.ground, self.landed = end, footing, max(falling, 0.0)
                velocity.z = 0
                return
        for touch in walls:
            self._push(touch)
            for normal in _faces(touch.normal):
                velocity -= normal * min(velocity.dot(normal), 0)
        if len(walls) > 1 and move.z < 0 and before - self._at.z < _LEAST_MOVE:
            velocity.z = 0
            self._air_time = 0  # it is wedged between two steep faces, and may jump out

    def _meet(self, walls: list[Touch]) -> None:
        """Push what can be pushed, and lose its speed into the rest."""
        for touch in walls:
            way = -_level(touch.normal)
            if not self._push(touch):
                self.velocity -= way * max(self.velocity.dot(way), 0)

    def _push(self, touch: Touch) -> bool:
        """Whether it is a rigid body, which is brought toward the speed of the walk."""
        other, way = touch.other, -_level(touch.normal)
        if other.motion != "rigid":
            return False
        mass, own = other.matter.mass, self.body.matter.mass
        wanted = self.wish.dot(way) * own / (own + mass)
        if (lacking := wanted - other.node.get_linear_velocity().dot(way)) > 0:
            self.space.wake(other)
            other.node.apply_central_impulse(way * min(lacking * mass, self._gait.push * self._dt))
        return True

    def _slide(
        self, at: LPoint3f, move: Vec3, *, on_foot: bool = False, noting: bool = True
    ) -> tuple[LPoint3f, list[Touch]]:
        """As far along `move` as it can go, and on along what it meets. Also the walls met."""
        walls: list[Touch] = []
        planes: list[Vec3] = []
        wanted = move
        for _ in range(_MOST_SLIDES):
            if move.length() < _LEAST_MOVE:
                break
            end, hit = self._cast(at, move)
            move, at = move - (end - at), end
            if hit is None:
                break
            normal = hit.normal
            if noting:
                impulse = max(0.0, -self.velocity.dot(normal)) * self.body.matter.mass
                self.touches.setdefault(hit.other, hit._replace(amount=impulse))
            if normal.z < self._flattest:
                walls.append(hit)
                if on_foot:
                    normal = _level(normal)
                elif normal.z > 0:
                    move = _clipped(move, _level(normal), planes)
            elif not on_foot and move.z < 0:
                move.z = 0  # a landing does not slip down the slope
            move = _clipped(move, normal, planes)
            planes.append(normal)
            if move.dot(wanted) <= 0:  # turning back is what shakes in a corner
                break
        return at, walls

    def _cast(self, at: LPoint3f, move: Vec3) -> tuple[LPoint3f, Touch | None]:
        """It looks a skin farther than it goes, and stops about a skin from what it meets."""
        length, make = move.length(), TransformState.make_pos
        way, reach = move / length, length + SKIN
        hit = self.space.sweep(
            self.body.collider.shape, make(at), make(at + way * reach), self._mask
        )
        if hit is None:
            return at + move, None
        gap = SKIN / max(-way.dot(hit.normal), 0.3)
        return at + way * min(max(hit.amount * reach - gap, 0), length), hit

    def _footing(self, hit: Touch, at: LPoint3f) -> Touch | None:
        """The surface that it stands on. At an edge, a sweep gives the capsule's normal instead."""
        if hit.normal.z > 0.9999:
            return hit
        beyond = hit.point - _level(hit.normal) * 2 * SKIN
        top = self.space.ray(beyond + _UP * 0.15, beyond - _UP * 0.15, self._mask)
        if top and top.normal.z >= self._flattest and hit.normal.z > 0:
            return top
        return hit if hit.normal.z >= self._flattest else None

    def _is_wall(self, touch: Touch) -> bool:
        return abs(touch.normal.z) < self._flattest


def _level(normal: Vec3) -> Vec3:
    return Vec3(normal.x, normal.y, 0).normalized()


def _faces(normal: Vec3) -> tuple[Vec3, ...]:
    """A steep face is met first as an upright wall, so that it is no ramp."""
    return (_level(normal), normal) if normal.z > 0 else (normal,)


def _clipped(move: Vec3, normal: Vec3, earlier: list[Vec3]) -> Vec3:
    """Along a plane, or along the crease that it makes with one that was met before."""
    along = move - normal * (min(move.dot(normal), 0) * 1.001)
    for other in earlier:
        if along.dot(other) < -1e-6 and (crease := normal.cross(other)).length() > 1e-2:
            return crease * (move.dot(crease) / crease.length_squared())
    return along
