"""Moves the stage's camera to a view's shot, with the player's turning on top."""

import math
from dataclasses import replace
from itertools import product

import numpy as np

from fliperama.arrays import Floats
from fliperama.render.cameras import Camera, OrthographicCamera, PerspectiveCamera
from fliperama.render.shake import Shake
from fliperama.render.stage import Stage
from fliperama.ui.easing import approach
from fliperama.view.camera import ORTHOGRAPHIC_DISTANCE, Shot
from fliperama.view.clearance import Clearance, Probe
from fliperama.world.entity import Entity
from fliperama.world.store import Store
from fliperama.world.vector import Vec3
from fliperama.world.volumes import volumes

FIELD_OF_VIEW = 45

_FIRST_PERSON_FIELD = 62
_OVERVIEW_PITCH = 40
_FOLLOW_RATE, _CHASE_RATE, _SWING_RATE = 7.0, 14.0, 4.0
_FLAT_FRAME = 16, 9
_ZOOMS = 0.3, 3.0


class Director:
    def __init__(self, stage: Stage, shot: Shot) -> None:
        self._stage, self.shot = stage, shot
        self.focus = Vec3()
        self.shake = Shake()
        self._cut = True
        self._clearance: Clearance | None = None
        self._pitch, self.heading, self._zoom = shot.pitch, shot.heading, 1.0
        self._field: float | None = None
        stage.set_camera(_camera_for(shot))

    @property
    def distance(self) -> float:
        return self.shot.distance * self._zoom

    def change(self, shot: Shot) -> None:
        """What the player has turned stays, unless the shot asks for other angles."""
        before, self.shot = self.shot, shot
        turned = shot.turnable or (shot.chases and before.chases)
        if (shot.pitch, shot.heading, turned) != (before.pitch, before.heading, True):
            self._pitch, self.heading, self._zoom = shot.pitch, shot.heading, 1.0
        if (shot.frame is None, shot.first_person) != (before.frame is None, before.first_person):
            self._stage.set_camera(_camera_for(shot))
            self._cut, self._field = True, None

    def keep_turn_of(self, other: "Director") -> None:
        """Go on from where the player had turned another, if its shot was much the same."""
        if self.shot.turnable and other.shot.turnable:
            self._pitch, self.heading, self._zoom = other._pitch, other.heading, other._zoom

    def turn(self, right: float, down: float, notches: float) -> None:
        """By degrees, and by notches of the wheel."""
        if self.shot.turnable:
            lowest = -85 if self.shot.first_person else min(3, self.shot.pitch)
            self.heading -= right
            self._pitch = min(max(self._pitch + down, lowest), max(85, self.shot.pitch))
            self._zoom = min(max(self._zoom * 0.9**notches, _ZOOMS[0]), _ZOOMS[1])

    def widen(self, field: float | None) -> None:
        camera = self._stage.camera
        if field != self._field and isinstance(camera, PerspectiveCamera):
            usual = _FIRST_PERSON_FIELD if self.shot.first_person else FIELD_OF_VIEW
            self._field = field
            camera.set_field_of_view(field or usual)

    def look_along(self, aim: Vec3, dt: float) -> None:
        if aim and self.shot.first_person:
            left = math.remainder(math.degrees(math.atan2(-aim.x, aim.y)) - self.heading, 360)
            down = math.degrees(math.atan2(-aim.z, math.hypot(aim.x, aim.y)))
            self.heading += approach(0, left, _CHASE_RATE, dt)
            self._pitch = approach(self._pitch, down, _CHASE_RATE, dt)

    def avoid(self, probe: Probe) -> None:
        self._clearance = self._clearance or Clearance(probe)

    def swing_behind(self, forward: Vec3, dt: float) -> None:
        if math.hypot(forward.x, forward.y) > 0.3:
            left = math.remainder(
                math.degrees(math.atan2(-forward.x, forward.y)) - self.heading, 360
            )
            self.heading += left if self._cut else approach(0, left, _SWING_RATE, dt)

    def update(self, target: Vec3 | None, dt: float, *, reduce_motion: bool) -> None:
        """`target` is None once the entity in the shot is gone, and the camera then stays."""
        shot, camera = self.shot, self._stage.camera
        trailing = isinstance(shot.target, Entity) and not (shot.first_person or shot.frame)
        clearance = self._clearance if trailing else None
        if target is not None:
            goal = target + (0, 0, shot.lift)
            if self._cut or shot.first_person or not isinstance(shot.target, Entity):
                self.focus, self._cut = goal, False
            else:
                pairs = zip(self.focus, goal, strict=True)
                rate = _CHASE_RATE if shot.chases else _FOLLOW_RATE
                eased = Vec3(*(approach(now, to, rate, dt) for now, to in pairs))
                self.focus = clearance.focus(goal, eased) if clearance else eased
        if shot.frame and isinstance(camera, OrthographicCamera):
            camera.frame(0, 0, *shot.frame)
        pitch, heading, distance = self._pitch, self.heading, self.distance
        if clearance:
            pitch, heading, distance = clearance.shot(self.focus, pitch, heading, distance, dt)
        camera.node.set_hpr(heading, -pitch, 0)
        camera.node.set_pos(*self.focus + self.shake.advance(dt, reduce_motion=reduce_motion))
        camera.node.set_pos(camera.node, 0, -distance, 0)

    def level(self, right: float, ahead: float) -> Vec3:
        """A direction on the screen as one on the ground."""
        sin, cos = math.sin(math.radians(self.heading)), math.cos(math.radians(self.heading))
        return Vec3(right * cos - ahead * sin, right * sin + ahead * cos)


def default_shot(store: Store) -> Shot:
    """It follows an entity that is alone, and otherwise holds them all in the picture."""
    rows = store.shown()
    if not len(rows):
        return Shot(Vec3(), 14, 30)
    found = volumes(store, rows)
    lows, highs = found.bounds()
    low, high = lows.min(axis=0), highs.max(axis=0)
    if found.flat.all():
        width, height = np.maximum(2 * np.maximum(-low, high)[:2], _FLAT_FRAME).tolist()
        return Shot(Vec3(), ORTHOGRAPHIC_DISTANCE, 90, frame=(width, height))
    radius = float(np.linalg.norm(high - low)) / 2
    middle = Vec3(*((low + high) / 2).tolist())
    whole = Shot(middle, max(10, _distance_that_holds((high - low) / 2)), _OVERVIEW_PITCH)
    roots = rows[store.table.parent[rows] < 0]
    if len(roots) > 1:
        return whole
    alone: Entity = store.handles[roots[0]]
    lift = float(high[2]) - alone.z
    return replace(whole, target=alone, distance=max(7, 4 * radius), pitch=15, lift=lift)


def _distance_that_holds(half: Floats) -> float:
    """For a box of this half size, even across the window's shorter side."""
    sin, cos = math.sin(math.radians(_OVERVIEW_PITCH)), math.cos(math.radians(_OVERVIEW_PITCH))
    x, y, z = (np.array(list(product((-1, 1), repeat=3))) * half).T
    aside = np.maximum(np.abs(x), np.abs(y * sin + z * cos))
    return float((aside / math.tan(math.radians(FIELD_OF_VIEW / 2)) - (y * cos - z * sin)).max())


def _camera_for(shot: Shot) -> Camera:
    if shot.frame:
        return OrthographicCamera()
    if shot.first_person:
        return PerspectiveCamera(_FIRST_PERSON_FIELD, near=0.1, far=3000)
    return PerspectiveCamera(FIELD_OF_VIEW, near=0.25, far=6000)
