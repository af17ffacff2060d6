"""The camera that follows the player, or looks through his eyes."""

import math
from dataclasses import dataclass
from itertools import product
from typing import Any

import fliperama as fl
from fliperama import ui
from fliperama.render import Camera
from fliperama.sim import ticks_in

DISTANCE, NEAREST = 6.8, 3.0
"""On foot: how far it stands back, and the least room that it accepts before it moves round."""
PROBE_RADIUS = 0.4
"""Less than the body's radius, so the head is always clear; more than the near plane's reach."""
PEERING_AFTER = ticks_in(0.7)
"""How long he is seen at a telescope before the view is through it."""

_PROBE = fl.Sphere(PROBE_RADIUS)
_BLOCKING = "wall", "ride"
_LOWEST, _HIGHEST, _LOWEST_SEAT, _STEEPEST = -0.9, 1.25, -0.08, 1.15
_AIM_ABOVE = 0.16  # of the distance: he stands below the middle, and the city fills the view
_DODGE_RATE, _RETURN_RATE, _CHASE_RATE = 9.0, 2.5, 3.2
_HANDS_OFF_SECONDS = 1.2
# Radians of rise and of swing, the mildest first.
_DODGES = sorted(
    product(
        (0, 0.25, -0.3, 0.55, -0.8, 0.9, -1.3),
        (0, 0.4, -0.4, 0.9, -0.9, 1.45, -1.45, 2.2, -2.2, math.pi),
    ),
    key=lambda dodge: abs(dodge[0]) * 1.3 + abs(dodge[1]),
)


@dataclass(frozen=True)
class Subject:
    """What the camera keeps in view."""

    anchor: fl.Vec3
    """A point inside it, which is clear of every wall by the probe's radius."""
    eye: fl.Vec3
    distance: float = DISTANCE
    heading: float | None = None
    """A vehicle's, which the camera stays behind."""
    own: Any = ()
    """Its entity, which is not in the way."""


class FollowCamera:
    """At `heading` 0 it looks north; `elevation` looks down.

    Where a wall would bring it too near, it rises, ducks or slides along the wall instead.
    """

    def __init__(self, camera: Camera, space: fl.World) -> None:
        self._camera, self._space = camera, space
        self.first_person = self.chasing = False
        self.heading, self.elevation = 0.0, 0.24
        self.distance = DISTANCE
        self.eye = fl.Vec3()
        self._rise = self._sink = self._hands_on = 0.0
        self._was: Subject | None = None

    def turn(self, right: float, down: float) -> None:
        self.heading -= right
        self.elevation = min(_HIGHEST, max(_LOWEST, self.elevation + down))
        if right or down:
            self._hands_on = _HANDS_OFF_SECONDS

    def swap_view(self) -> None:
        self.first_person = not self.first_person
        self.elevation = 0.0 if self.first_person else 0.24

    def swing_behind(self, heading: float, rate: float, dt: float) -> None:
        """Ease round to look the way that a model with this heading faces."""
        turn = math.remainder(heading + math.pi - self.heading, math.tau)
        self.heading += turn - ui.approach(turn, 0, rate, dt)

    def to_world(self, right: float, forward: float) -> tuple[float, float]:
        cosine, sine = math.cos(self.heading), math.sin(self.heading)
        return right * cosine - forward * sine, right * sine + forward * cosine

    def update(self, subject: Subject, dt: float, *, through_eyes: bool = False) -> None:
        self._follow(subject, dt)
        if self.first_person or through_eyes:
            self.distance, self.eye = 0.0, self._short_of_walls(subject, subject.eye)
            self._camera.look(self.eye, self.eye - self._back(0, self.elevation))
            return
        seat = max(self.elevation, _LOWEST_SEAT)
        # It backs away gently, but comes forward at once: it is never inside a wall.
        eased = ui.approach(max(self.distance, NEAREST), subject.distance, 4, dt)
        back = self._stand(subject, seat, eased)
        if abs(self._rise) > 0.005 or (self.eye - subject.anchor).length < NEAREST:
            self._keep_clear(subject, seat, dt)
            back = self._stand(subject, seat, eased)
        self.distance = (self.eye - subject.anchor).length
        roomy = min(1.0, self.distance / DISTANCE) ** 2  # from near, all of him must fit
        above = _AIM_ABOVE * math.cos(self._rise) ** 3 * self.distance + 0.25
        lift = self._sink + above * roomy + math.tan(seat - self.elevation) * self.distance
        self._camera.look(self.eye, subject.anchor - back * 0.1 + (0, 0, lift))

    def _stand(self, subject: Subject, seat: float, distance: float) -> fl.Vec3:
        """Put the eye as far back as there is room, and return the direction."""
        back = self._back(0, _risen(seat, self._rise))
        wanted = subject.anchor + back * distance + (0, 0, 0.25 + self._sink)
        self.eye = self._short_of_walls(subject, wanted)
        return back

    def _follow(self, subject: Subject, dt: float) -> None:
        """Its height lags behind a jump or a kerb, and its heading behind a vehicle's."""
        was, self._was = self._was or subject, subject
        sunk = min(max(self._sink + was.anchor.z - subject.anchor.z, -1), 1)
        self._sink = ui.approach(sunk, 0, 9, dt)
        self.chasing, self._hands_on = subject.heading is not None, self._hands_on - dt
        if subject.heading is None:
            return
        if self.first_person and was.heading is not None:
            self.heading += math.remainder(subject.heading - was.heading, math.tau)
        if self._hands_on < 0:
            self.swing_behind(subject.heading, _CHASE_RATE, dt)

    def _keep_clear(self, subject: Subject, seat: float, dt: float) -> None:
        def room(rise: float, swing: float) -> float:
            back = self._back(swing, _risen(seat, rise))
            end = self._short_of_walls(subject, subject.anchor + back * NEAREST + (0, 0, 0.25))
            return (end - subject.anchor).length

        if (now := room(self._rise, 0)) >= NEAREST - 0.05:
            lower = ui.approach(self._rise, 0, _RETURN_RATE, dt)
            if room(lower, 0) >= NEAREST - 0.05:
                self._rise = lower
            return
        rooms = {(self._rise, 0.0): now + 0.3}  # only a clear gain is worth a move
        for dodge in _DODGES:
            rooms[dodge] = room(*dodge)
            if rooms[dodge] >= NEAREST - 0.05:
                rooms[dodge] = math.inf
                break
        rise, swing = max(rooms, key=rooms.__getitem__)
        # The tighter it is, the sooner it gets there.
        share = max(1 - ui.approach(1, 0, _DODGE_RATE, dt), min(1.0, 2 - 2.4 * now / NEAREST))
        self._rise += (rise - self._rise) * share
        self.heading += swing * share
        if room(self._rise, 0) < NEAREST / 2:
            self._rise, self.heading = rise, self.heading + swing * (1 - share)

    def _back(self, swing: float, elevation: float) -> fl.Vec3:
        heading, level = self.heading + swing, math.cos(elevation)
        return fl.Vec3(math.sin(heading) * level, -math.cos(heading) * level, math.sin(elevation))

    def _short_of_walls(self, subject: Subject, wanted: fl.Vec3) -> fl.Vec3:
        way = wanted - subject.anchor
        hit = self._space.sweep(
            _PROBE, subject.anchor, way, way.length, ignore=subject.own, layer=_BLOCKING
        )
        return subject.anchor + way * (hit.distance / way.length) if hit else wanted


def _risen(seat: float, rise: float) -> float:
    return min(max(seat + rise, _LOWEST_SEAT), max(seat, _STEEPEST))
