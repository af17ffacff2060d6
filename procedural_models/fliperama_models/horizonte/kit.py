"""Parts that the city's models share. A unit is about a metre, and fronts face -Y."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import (
    Color,
    Mesh,
    Model,
    Point,
    Shape,
    Vector,
    grid_triangles,
    join,
    mix,
    normalized,
    rgb,
    solids,
)
from fliperama.sim import Floats

CREAM, CHALK, SLATE = rgb(0xFFF4DC), rgb(0xF2F5F8), rgb(0x3A4358)
GLASS, STEEL, WOOD = rgb(0x4F86B8), rgb(0xAEB8C6), rgb(0xA86B3C)
RED, BLUE, ORANGE = rgb(0xE8413F), rgb(0x2B6FE0), rgb(0xFF8A24)
YELLOW, GREEN, TEAL = rgb(0xFFCF3A), rgb(0x3FAE5A), rgb(0x22B8B0)
PINK, IRON, STONE = rgb(0xFF7FB0), rgb(0x27304A), rgb(0xE9E2D0)

LAYER = 0.025
"""How far each decal stands off the one below it."""

WALL = 0.6
"""The thickness of a wall that has a room behind it."""

Parts = list[Mesh]


def modelled(parts: Callable[[bool], Parts]) -> Callable[[], Model]:
    """A still model from a function of `fine`, which is false for its light mesh."""

    @wraps(parts)
    def build() -> Model:
        return Model(lambda light: join(*parts(not light)))

    return build


def darker(color: Color, amount: float = 0.25) -> Color:
    return mix(color, rgb(0x1B2140), amount)


def slab(
    size: tuple[float, float, float],
    color: Color,
    x: float = 0,
    y: float = 0,
    z: float = 0,
    bevel: float = 0,
) -> Mesh:
    """A box that stands on (x, y, z)."""
    return solids.box(size, color, bevel).placed((x, y, z + size[2] / 2))


def post(
    radius: float,
    height: float,
    color: Color,
    x: float = 0,
    y: float = 0,
    z: float = 0,
    *,
    sides: int = 6,
    top: float | None = None,
) -> Mesh:
    """A cylinder that stands on (x, y, z)."""
    return solids.cylinder(radius, height, color, sides, top).placed((x, y, z + height / 2))


def stem(radius: float, height: float, color: Color, *, sides: int, top: float) -> Mesh:
    """A post whose ends are both hidden, and so left open: a city has hundreds."""
    return solids.lathe([(radius, 0), (top, height)], color, sides)


def ball(radius: float, color: Color, at: Vector, sides: int = 6) -> Mesh:
    return solids.sphere(radius, color, sides).placed(at)


def repeated(mesh: Mesh, x: ArrayLike = 0, y: ArrayLike = 0, z: ArrayLike = 0) -> Mesh:
    """A copy at each place. The three coordinates broadcast, so a row and a column make a grid."""
    places = np.stack(np.broadcast_arrays(x, y, z), axis=-1).reshape(-1, 1, 3)
    count, each = len(places), len(mesh.positions)
    triangles = mesh.triangles + each * np.arange(count)[:, None, None]
    copies = mesh.select(np.tile(np.arange(each), count), triangles.reshape(-1, 3))
    return replace(copies, positions=(mesh.positions + places).reshape(-1, 3))


def swept(path: Floats, profile: Sequence[Point], color: Color) -> Mesh:
    """A cross-section drawn along a path. Its points are (right, up), from left to right."""
    ahead = normalized(np.gradient(path, axis=0) * (1, 1, 0))
    axes = np.stack([np.cross(ahead, (0, 0, 1)), np.broadcast_to((0, 0, 1), ahead.shape)], axis=1)
    faces = []
    for start, end in pairwise(np.array(profile, float)):
        positions = path[:, None] + np.array([start, end]) @ axes
        normals = np.repeat(normalized((end - start)[::-1] * (-1, 1)) @ axes, 2, axis=0)
        faces.append(
            Mesh.of(positions.reshape(-1, 3), normals, color, grid_triangles(len(path), 2))
        )
    return join(*faces)


def walls(
    size: Vector, color: Color, doorway: float, z: float = 0, thickness: float = WALL
) -> Mesh:
    """Four walls round the origin, with a gap in the middle of the front one."""
    width, depth, height = size
    across, back, jamb = (width - thickness) / 2, (depth - thickness) / 2, (width - doorway) / 2
    return join(
        repeated(slab((thickness, depth - 2 * thickness, height), color), [-across, across], 0, z),
        slab((width, thickness, height), color, 0, back, z),
        repeated(
            slab((jamb, thickness, height), color),
            [(jamb - width) / 2, (width - jamb) / 2],
            -back,
            z,
        ),
    )


def indoors(*parts: Mesh) -> Mesh:
    """Partly lit by itself, so that a room is bright under its roof and at night."""
    mesh = join(*parts)
    return replace(mesh, glow=np.where(mesh.glow == 0, 0.55, mesh.glow))


def two_sided(decals: Mesh) -> Mesh:
    back = replace(decals, normals=-decals.normals, triangles=decals.triangles[:, ::-1])
    return join(decals, back)


def out(mesh: Mesh, layers: float = 1) -> Mesh:
    return mesh.placed((0, -LAYER * layers, 0))


def patch(shape: Shape, color: Color, layers: float = 1) -> Mesh:
    return out(solids.decal(shape, color), layers)


def stripes(
    x: ArrayLike, z: ArrayLike, width: float, height: float, color: Color, layers: float = 1
) -> Mesh:
    return out(solids.panes(x, z, width, height, color), layers)


def laid(*decals: Mesh, z: float = 0) -> Mesh:
    """Decals drawn as a map, put on the ground. Their layers become thinner."""
    return join(*decals).placed((0, 0, z), scale=(1, 0.3, 1), pitch=-math.pi / 2)


def on_wall(decals: Mesh, side: int, distance: float) -> Mesh:
    """Put decals on the wall that is `side` quarter turns from the front."""
    return decals.placed((0, -distance, 0)).placed(heading=side * math.pi / 2)


def all_round(decals: Mesh, distance: float) -> Parts:
    return [on_wall(decals, side, distance) for side in range(4)]


def windows(
    xs: ArrayLike,
    zs: ArrayLike,
    width: float,
    height: float,
    fine: bool,
    *,
    frame: Color | None = CHALK,
    glass: Color = GLASS,
    all_lit: bool = False,
) -> Mesh:
    """One at each x on each floor. About three in five light up at night."""
    x, z = (each.ravel() for each in np.meshgrid(xs, zs))
    chance = np.sin(x * 12.9 + z * 7.3 + width) * 43.7 % 1 * (not all_lit)
    parts = [
        stripes(x[chosen], z[chosen], width, height, glass, 2).lamp(strength)
        for chosen, strength in (
            (chance < 0.4, 1),
            (abs(chance - 0.5) <= 0.1, 0.55),
            (chance > 0.6, 0),
        )
    ]
    if fine and frame:
        parts += [
            stripes(x, z - 0.04, width + 0.3, height + 0.38, frame),
            stripes(x, z, 0.09, height, frame, 3),
        ]
    if fine:
        parts.append(stripes(x, z + height * 0.42, width, height * 0.16, darker(glass, 0.4), 2.5))
    return join(*parts)


def door(x: float, width: float, height: float, color: Color, frame: Color = CHALK) -> Mesh:
    return join(
        stripes(x, height / 2 + 0.1, width + 0.4, height + 0.2, frame),
        stripes(x, height / 2, width, height, color, 2),
        stripes(
            [x - width / 4, x + width / 4], height * 0.62, width * 0.32, height * 0.5, GLASS, 3
        ).lamp(),
    )


def awning(width: float, color: Color, fine: bool, x: float = 0, z: float = 3.2) -> Mesh:
    """Striped, and hung on the wall at y = 0."""
    profile = np.array([(0, 0.6), (-1.3, 0), (-1.3, -0.26), (0, -0.1)])
    canopy = solids.extrusion_x(profile, width, color)
    if not fine:
        return canopy.placed((x, 0, z))
    across = np.linspace(-width / 2, width / 2, 2 * round(width / 1.1) + 2)
    middles, breadth = (across[1:-1:2] + across[2::2]) / 2, across[1] - across[0]
    top = stripes(middles, 0, breadth, 1.42, CREAM).placed((0, -0.65, 0.3), pitch=-1.139)
    hem = stripes(middles, -0.13, breadth, 0.26, CREAM).placed((0, -1.3, 0))
    return join(canopy, top, hem).placed((x, 0, z))


def roof_clutter(z: float, fine: bool, spread: float = 3.4) -> Parts:
    """A stair head, the blue water tank that every roof has, and machinery."""
    parts = [
        slab((3, 3.4, 2.2), STEEL, -spread * 0.7, spread * 0.6, z),
        post(1.05, 1.5, rgb(0x3F8FE0), spread, -spread * 0.7, z, sides=10 if fine else 5, top=1.25),
    ]
    if fine:
        parts += [
            post(1.35, 0.35, rgb(0x2F74C4), spread, -spread * 0.7, z + 1.5, sides=10, top=0.4),
            *(slab((1.3, 1, 0.8), CHALK, -spread + 1.7 * n, -spread, z) for n in range(2)),
            post(0.05, 3.4, SLATE, -spread * 0.7, spread * 0.6, z + 2.2, sides=4),
            slab((1.5, 0.06, 0.06), SLATE, -spread * 0.7, spread * 0.6, z + 5),
        ]
    return parts
