"""The static colliders of the city, fitted to the light meshes of its models.

They are in three layers. The camera stays out of a "wall", a "prop" is too small to hide anyone,
and a "limit" is an unseen wall round the map.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

import fliperama as fl
from fliperama.mesh import Mesh, join
from fliperama.sim import Floats
from fliperama_games.horizonte.rules import plan
from fliperama_games.horizonte.rules.plan import BLOCKS, CITY_EDGE, LIMITS, Point, Thing
from fliperama_models.horizonte import MODELS, beach, terrain

_GROUND_DEPTH, _LIMIT_THICKNESS, _LIMIT_HEIGHT, _NET_THICKNESS = 4, 10, 160, 0.15
_ELBOW_ROOM = 0.6

Fit = Callable[[Mesh], list[Any]]
"""From a model's solid parts to ready-made shapes, each with its middle."""


def add_solids(space: fl.EmbeddedWorld) -> None:
    """Add all that never moves."""
    _add_ground(space)
    _add_limits(space)
    for kind, art, at, rotation, scale in _placements():
        layer = "prop" if kind.partition(".")[0] in _PROPS else "wall"
        body = fl.Static("hull" if kind in _ROCKS else None, layer=layer)
        space.add_many(art, at, rotation=rotation, scale=scale, body=body)


def front_of(thing: Thing) -> Point:
    """Where someone stands to use a thing: just clear of what is below his head."""
    corners = _solid_parts(thing.kind).positions
    return thing.point(0, round(float(corners[corners[:, 2] < 2, 1].min()), 2) - _ELBOW_ROOM)


@cache
def _solid_parts(kind: str) -> Mesh:
    """The triangles that have an outline. Paint, flags and glass have none."""
    mesh = MODELS.build(kind).light_mesh
    return replace(
        mesh, triangles=mesh.triangles[mesh.outline[mesh.triangles[:, 0]] > 0]
    ).compacted()


def _extent(mesh: Mesh) -> tuple[list[float], list[float]]:
    """Its size and its middle. They are rounded, since the last digits vary with the CPU."""
    low, high = np.round(mesh.bounds(), 3)
    return (high - low).tolist(), ((low + high) / 2).tolist()


def _foot(mesh: Mesh) -> Mesh:
    """The faces that reach the ground."""
    grounded = mesh.positions[mesh.triangles, 2].min(axis=1) < 0.05
    return replace(mesh, triangles=mesh.triangles[grounded]).compacted()


def _box(mesh: Mesh) -> list[Any]:
    size, middle = _extent(mesh)
    return [(fl.Box(*size), middle)]


def _plinth(mesh: Mesh) -> list[Any]:
    return _box(_foot(mesh))


def _trunk(mesh: Mesh) -> list[Any]:
    (width, depth, height), middle = _extent(_foot(mesh))
    return [(fl.Cylinder(min(width, depth) / 2, height), middle)]


def _net(mesh: Mesh) -> list[Any]:
    """The back, sides and top of its box."""
    (width, depth, height), (x, y, z) = _extent(mesh)
    thin = _NET_THICKNESS
    return [
        (fl.Box(width, thin, height), (x, y + (depth - thin) / 2, z)),
        (fl.Box(width, depth, thin), (x, y, z + (height - thin) / 2)),
        *((fl.Box(thin, depth, height), (x + side * (width - thin) / 2, y, z)) for side in (-1, 1)),
    ]


_TRUNKS = (
    "tree", "yellow_ipe", "pink_ipe", "palm", "wild_tree", "young_tree", "purple_tree", "lamp",
    "hydrant", "red_parasol", "blue_parasol",
)  # fmt: skip
_BOXES = (
    "parked_car", "taxi", "van", "popcorn_cart", "phone", "cash_machine", "water_cooler",
    "surfboards", "beach_net", "pallet",
)  # fmt: skip
_PLINTHS = "bench", "bed", "mayor_chair", "kite_reel", "fishing_spot", "sandcastle"
_FITS: dict[str, Fit] = {
    **dict.fromkeys(_TRUNKS, _trunk),
    **dict.fromkeys(_BOXES, _box),
    **dict.fromkeys(_PLINTHS, _plinth),
    "goal": _net,
}
"""All else collides as its triangles."""

_ROCKS = "boulder", "crag", "mossy_crag"
_PROPS = {
    *_FITS, "town_hall_room", "hospital_room", "depot_room", "terrace", "pier_railing",
    "hill_parapets", "market_flags", "showroom", "junction", "pitch", "fountain", "bus_stop",
    "stall", "pastel_stall", "stamp_desk", "nurse_station", "beach_chair", "telescope", "rent_sign",
    "roadworks",
}  # fmt: skip
_INTANGIBLE = "bush", "grove", "buoy", "police_bay", "army_bay"


@cache
def _placements() -> list[tuple[str, Any, Floats, Floats, Floats]]:
    """Each shape of each kind of thing, with the place, rotation and scale of all its copies."""
    by_kind, found = defaultdict(list), []
    for thing in (*plan.things(), *plan.wilds()):
        if thing.kind not in _INTANGIBLE:
            by_kind[thing.kind].append(thing)
    for kind, things in by_kind.items():
        mesh = _solid_parts(kind)
        rotation = np.array([(0, 0, 90.0 * it.facing) for it in things])
        scale = np.array([[it.scale] * 3 for it in things], float)
        for art, (x, y, z) in _FITS[kind](mesh) if kind in _FITS else [(mesh, (0, 0, 0))]:
            at = np.array([it.point(x * it.scale, y * it.scale, z * it.scale) for it in things])
            found.append((kind, art, at, rotation, scale))
    return found


@cache
def _land() -> Mesh:
    """The slopes and the sand, as far as the limits."""
    west, south, east, north = LIMITS
    sand = MODELS.build("sand").light_mesh
    length = 2 * terrain.BEACH_END / beach.STRIP
    land = join(*terrain.chunks(), sand.placed((plan.PROMENADE_EDGE, 0, 0), scale=(1, length, 1)))
    corners = land.positions[land.triangles, :2]
    within = (corners.max(axis=1) > (west, south)) & (corners.min(axis=1) < (east, north))
    return replace(land, triangles=land.triangles[within.all(axis=1)]).compacted()


def _add_ground(space: fl.EmbeddedWorld) -> None:
    """The paved ground is only paint, so it gets boxes from the plan's measures."""
    wall, depth = fl.Static(layer="wall"), _GROUND_DEPTH
    space.add(_land(), body=wall)
    roads = fl.Box(2 * CITY_EDGE, 2 * CITY_EDGE, depth)
    space.add(roads, (0, 0, -plan.KERB_HEIGHT - depth / 2), body=wall)
    blocks = [(x, y, -depth / 2) for x in BLOCKS for y in BLOCKS]
    space.add_many(fl.Box(plan.BLOCK, plan.BLOCK, depth), blocks, body=wall)
    promenade = fl.Box(beach.PROMENADE_WIDTH, 2 * terrain.BEACH_END, depth)
    space.add(promenade, (-CITY_EDGE - beach.PROMENADE_WIDTH / 2, 0, -depth / 2), body=wall)


def _add_limits(space: fl.EmbeddedWorld) -> None:
    west, south, east, north = LIMITS
    thick, high, limit = _LIMIT_THICKNESS, _LIMIT_HEIGHT, fl.Static(layer="limit")
    x, y, z = (west + east) / 2, (south + north) / 2, high / 2 - thick
    sides = [(west - thick / 2, y, z), (east + thick / 2, y, z)]
    ends = [(x, south - thick / 2, z), (x, north + thick / 2, z)]
    space.add_many(fl.Box(thick, north - south + 2 * thick, high), sides, body=limit)
    space.add_many(fl.Box(east - west + 2 * thick, thick, high), ends, body=limit)
