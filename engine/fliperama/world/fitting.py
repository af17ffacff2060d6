"""The collider and the wheels that suit an entity's model."""

import re
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from fliperama.mistakes import choices, mistake, shown
from fliperama.physics.character import SKIN
from fliperama.physics.colliders import Collider, hull_of, tiled, transform_of, vector
from fliperama.physics.vehicle import Wheel
from fliperama.world import rotation
from fliperama.world.bodies import Body, Character
from fliperama.world.kinds import Kind
from fliperama.world.vector import Vec3, as_vector

Resolve = Callable[[Any], tuple[Kind, Vec3]]
"""From what `add` takes to its kind and its stretch."""

_FORMS = "box", "sphere", "capsule", "cylinder", "hull", "mesh"
_DEFAULTS = {"static": "mesh", "trigger": "box"}
_PLANE_DEPTH = 0.2
_SMALLEST, _LARGEST = 1e-3, 1e5
_MOST_KEPT = 256

_fitted: OrderedDict[object, Collider] = OrderedDict()


def collider_for(body: Body, kind: Kind, stretch: Vec3, scale: Vec3, resolve: Resolve) -> Collider:
    if min(scale) <= 0:
        raise mistake(f"a body's scale must be above 0, not {shown(tuple(scale))}")
    if isinstance(body, Character):
        return _capsule(kind, stretch * scale, body.radius)
    shape = body.shape
    if isinstance(shape, list | tuple):
        return _compound(shape, scale, resolve)
    named = isinstance(shape, str) and "." not in shape
    if named and shape not in _FORMS:
        raise mistake(f"there is no shape {shape!r}. {choices(shape, _FORMS, 'shapes')}")
    if shape is not None and not named:
        kind, own = resolve(shape)
        stretch = own if kind.primitive else own * stretch  # a file in the model's own units
    collider = fitted(kind, stretch * scale, shape if named else None, body._motion)
    if collider.is_hollow and body._motion != "static":
        raise mistake(
            f"a {type(body).__name__} cannot be a triangle mesh or a Terrain, which has no inside. "
            'Give it the shape "hull" or a list of shapes, or make it fl.Static()'
        )
    return collider


def fitted(kind: Kind, scale: Vec3, form: str | None, motion: str) -> Collider:
    """Each is made once: a level's takes a while, and a match may be played many times."""
    size = Vec3(*kind.half) * scale * 2
    thinnest = min(size[:2]) if kind.primitive == "plane" else sorted(size)[1]
    if kind.flat or not _SMALLEST <= thinnest <= max(size) <= _LARGEST:
        raise mistake(
            f"a body needs a solid from 1 mm to 100 km wide, and this {kind.name} is not one. "
            "Give it a shape, as in fl.Rigid(fl.Box(1))"
        )
    default = "heights" if kind.heights is not None else _DEFAULTS.get(motion, "hull")
    form = form or kind.primitive or default
    if (key := (kind.key, scale, form, motion == "static")) not in _fitted:
        made = _fit(kind, scale, size, form)
        _fitted[key] = tiled(made) if made.form == "box" and motion == "static" else made
        if len(_fitted) > _MOST_KEPT:
            _fitted.popitem(last=False)
    return _fitted[key]


def chassis(kind: Kind, scale: Vec3, radius: float | None) -> tuple[Collider, list[Wheel]]:
    """A box above the axles with a raised nose and tail, whose weight lies low."""
    whole = fitted(kind, scale, "box", "rigid")
    center, half = np.array(whole.center), np.array(whole.size) / 2
    wheels = _named_wheels(kind, scale)
    if len(wheels) < 3:
        radius = radius or float(min(half[1] / 5, half[2] * 0.7))
        reach = half * (0.9, 0.65, 1) - (0, 0, radius)
        corners = product((-1, 1), (-1, 1), [-1])
        wheels = [Wheel(vector(center + reach * corner), radius) for corner in corners]
    axles = np.mean([wheel.center for wheel in wheels], axis=0)
    radius, top = wheels[0].radius, center[2] + half[2]
    levels = (axles[2] - 0.2 * radius, 0.7), (min(axles[2] + 0.5 * radius, top), 1), (top, 0.8)
    points = np.array(
        [
            (center[0] + x * half[0], center[1] + y * half[1] * length, z)
            for z, length in levels
            for x, y in product((-1, 1), repeat=2)
        ]
    )
    weight = axles + (0, 0, 0.3 * radius)
    return Collider("hull", whole.size, vector(weight), points - weight), wheels


def _fit(kind: Kind, scale: Vec3, size: Vec3, form: Any) -> Collider:
    center, (x, y, z) = Vec3(*kind.center) * scale, size
    if form == "plane" or (form == "box" and z < _SMALLEST):
        return Collider("box", (x, y, _PLANE_DEPTH), center - (0, 0, _PLANE_DEPTH / 2))
    if form == "heights" and kind.heights is not None:
        shares = (kind.heights - kind.heights.min()) / max(np.ptp(kind.heights), 1e-9)
        rise = max(z, _SMALLEST)
        return Collider("heights", (x, y, rise), center + (0, 0, (rise - z) / 2), shares)
    round_enough = abs(x - y) < 1e-6 and (form != "sphere" or abs(x - z) < 1e-6)
    if form == "box" or (form in _FORMS[1:4] and (round_enough or form != kind.primitive)):
        wide = max(size) if form == "sphere" else max(x, y)
        sides = size if form == "box" else (wide, wide, z if form == "cylinder" else max(z, wide))
        return Collider(form, sides, center)
    assert kind.model is not None
    mesh = kind.model().mesh
    points = np.round(mesh.positions, 4) * scale  # its last digits vary with the CPU
    if form == "mesh":
        return Collider("mesh", size, points=points, triangles=mesh.triangles)
    return hull_of(points)


def _capsule(kind: Kind, scale: Vec3, radius: float | None) -> Collider:
    """A model's arms and gear stick out of it. It floats a skin above the model's feet."""
    box = fitted(kind, scale, "box", "rigid")
    x, y, z = box.size
    wide = 2 * radius if radius else min(x, y, z if kind.primitive else 0.5 * z)
    if wide > z + 1e-6:
        raise mistake(f"a Character {z:g} m high has a radius of at most {z / 2:g}, not {radius}")
    return Collider("capsule", (wide, wide, z), (0, 0, box.center[2] + SKIN))


def _compound(parts: Any, scale: Vec3, resolve: Resolve) -> Collider:
    placed, corners, weights = [], [], []
    for part in parts:
        art, at, *turn = (
            part if isinstance(part, list | tuple) and len(part) > 1 else (part, (0, 0))
        )
        kind, stretch = resolve(art)
        if (own := fitted(kind, stretch * scale, None, "rigid")).is_hollow:
            raise mistake("a Terrain cannot be one of a list of shapes")
        degrees = as_vector(turn[0] if turn else (0, 0, 0), "a part's rotation")
        matrix = rotation.matrices(np.array([degrees]))[0]
        middle = np.array(as_vector(at, "a part's place") * scale) + matrix @ own.center
        reach = np.abs(matrix) @ own.size / 2
        placed.append((own, middle, degrees))
        corners += [middle - reach, middle + reach]
        weights.append(np.prod(own.size))
    if not placed:
        raise mistake("a list of shapes needs at least one")
    center = np.average([middle for _, middle, _ in placed], axis=0, weights=weights)
    return Collider(
        "compound",
        vector(2 * np.abs(np.array(corners) - center).max(axis=0)),
        vector(center),
        parts=tuple(
            (replace(own, center=(0, 0, 0)), transform_of(middle - center, degrees))
            for own, middle, degrees in placed
        ),
    )


def _named_wheels(kind: Kind, scale: Vec3) -> list[Wheel]:
    if (asset := kind.asset) is None:
        return []
    from fliperama.gltf.rig import nodes_by_name, with_descendants

    wheels, taken, rest = [], set[int](), asset.scene_pose()
    for name, node in reversed(list(nodes_by_name(asset).items())):
        named = re.search("wheel|t[iy]re", name, re.I) and not re.search("steer|spare", name, re.I)
        if not named or node in taken:
            continue
        own = with_descendants(asset, [node])
        parts = [asset.placed(part, rest)[0] for part in asset.parts if part.node in own]
        if not parts:
            continue
        points = np.round(np.concatenate(parts), 4) * scale
        low, high = points.min(axis=0), points.max(axis=0)
        if np.ptp(points[:, 1]) < 1.5 * (high[2] - low[2]):  # or else it is a group of wheels
            radius = float(high[2] - low[2]) / 2
            wheels.append(Wheel(vector((low + high) / 2), radius, tuple(sorted(own))))
            taken |= own
    return wheels
