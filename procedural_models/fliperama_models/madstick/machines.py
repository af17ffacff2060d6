"""The machines and traps. Each stands on the origin, unless it says otherwise."""

import math

import numpy as np

from fliperama.mesh import WHITE, Color, Drawing, Mesh, Model, join, mix, rgb, shapes, solids
from fliperama_models.madstick.figures import INK, ORANGE, RED, STEEL
from fliperama_models.madstick.props import DEPTH, GIRDER, YELLOW, front, hazard_band


def _slab(width: float, depth: float, height: float, color: Color, z: float = 0.0) -> Mesh:
    return solids.box((width, depth, height), color).placed((0, 0, z + height / 2))


def _on_the_floor(*decals: Mesh) -> Mesh:
    return front(0.06, *decals).placed(pitch=-math.pi / 2)


def load() -> Model:
    """A container on its slings. It is orange, like all that is meant to be shot."""
    ribs = solids.panes(np.linspace(-1.5, 1.5, 11), 0.75, 0.1, 1.0, rgb(0xC9600E))
    rings = (
        solids.decal(shapes.oval((0, 0.72), radius, 16), color)
        for radius, color in ((0.44, WHITE), (0.3, RED), (0.14, WHITE))
    )
    slings = solids.decal(shapes.stroke([(-1.6, 1.4), (0, 2.3), (1.6, 1.4)], 0.07), INK)
    return Model(
        join(
            _slab(3.6, 1.6, 1.4, ORANGE),
            front(1.6, ribs, *rings),
            slings,
            solids.sphere(0.16, YELLOW, 8).placed((0, 0, 2.3)),
        )
    )


def cable() -> Model:
    return Model(_slab(0.07, 0.07, 30, INK).unlined())


def slick() -> Model:
    """A puddle of fuel, and the leaking drum behind it."""
    pools = [(-1.2, 0.2, 1.3, 1.5), (0.9, -0.3, 1.6, 1.8), (0.1, 1.4, 0.9, 1.1)]
    dark, sheen, gleam = (
        join(
            *(solids.decal(shapes.oval((x, y), (w * k, d * k), 16), color) for x, y, w, d in pools)
        )
        for k, color in ((1.0, rgb(0x2A1F45)), (0.66, rgb(0x8A4FB5)), (0.36, rgb(0xF0A23C)))
    )
    drum = solids.cylinder(0.33, 0.96, rgb(0x8A4FB5), 10).placed((0.2, 2.3, 0.33), roll=math.pi / 2)
    lip = solids.box((4.8, 0.1, 0.07), rgb(0x3A2A5E), 0.03).unlined().placed((0, -1.2, 0.04))
    return Model(join(_on_the_floor(dark, sheen, gleam).glowing(), lip, drum))


def vent() -> Model:
    slots = solids.panes(np.linspace(-0.6, 0.6, 6), 0.1, 0.1, 0.12, rgb(0xCFF4FF)).glowing()
    riser = solids.cylinder(0.16, 1.2, STEEL, 8).placed((0, 1.5, 0.6))
    wheel = solids.cylinder(0.3, 0.08, RED, 10).placed((0, 1.3, 1.1), pitch=math.pi / 2)
    return Model(join(_slab(1.6, 1.8, 0.2, GIRDER), front(1.8, slots), riser, wheel))


def ball() -> Model:
    """It hangs from the origin."""
    links = (
        solids.box((0.2 if n % 2 else 0.09, 0.09, 0.42), GIRDER).placed((0, 0, -0.2 - 0.38 * n))
        for n in range(19)
    )
    iron = solids.sphere(0.85, rgb(0x343C52), 16)
    band = solids.cylinder(0.87, 0.2, RED, 16).unlined()
    return Model(join(*links, join(iron, band).placed((0, 0, -7.8))))


def belt() -> Model:
    rollers = (
        solids.decal(shapes.oval((x, 0.09), 0.07, 8), STEEL) for x in np.linspace(-2.8, 2.8, 15)
    )
    return Model(join(_slab(6, DEPTH, 0.18, rgb(0x232A3C)), front(DEPTH, join(*rollers))))


def cleat() -> Model:
    """One of the bars that travel along a belt."""
    return Model(_slab(0.16, DEPTH + 0.1, 0.06, YELLOW, 0.16).unlined())


def press() -> Model:
    """Its frame, behind the plane of play, and its anvil."""
    posts = (_slab(0.3, 0.3, 6.0, GIRDER).placed((x, 1.3, 0)) for x in (-1.3, 1.3))
    crown = join(_slab(3.1, DEPTH, 1.0, GIRDER, 5.4), front(DEPTH, *hazard_band(3.0, 5.65, 0.3)))
    anvil = join(_slab(2.2, DEPTH, 0.16, GIRDER), front(DEPTH, *hazard_band(2.2, 0.08, 0.14)))
    return Model(join(*posts, crown, anvil))


def ram() -> Model:
    """A press's head, with its face at the origin."""
    teeth = (
        solids.cylinder(0.02, 0.2, STEEL, 4, 0.2).placed((x, -0.8, -0.1))
        for x in np.linspace(-0.85, 0.85, 5)
    )
    rod = solids.cylinder(0.28, 12, STEEL, 8).placed((0, 0, 6.9))
    head = join(_slab(2.2, 2.0, 0.95, rgb(0xB8322E)), front(2.0, *hazard_band(2.1, 0.22, 0.3)))
    return Model(join(*teeth, rod, head))


def glass() -> Model:
    """A pane, turned so that it has some width on screen."""
    tint, shine = rgb(0xA8ECFF, 0.5), rgb(0xFFFFFF, 0.75)
    pane = Drawing().fill(shapes.rectangle((0, 2.1), (1.2, 4.2)), tint)
    for z, h in ((0.9, 0.3), (1.4, 0.1), (2.7, 0.18)):
        streak = shapes.polygon((-0.6, z), (0.6, z + 0.9), (0.6, z + 0.9 + h), (-0.6, z + h))
        pane.fill(streak, shine)
    for x in (-0.6, 0.6):
        pane.fill(shapes.rectangle((x, 2.1), (0.06, 4.2)), WHITE)
    return Model(pane.mesh(), flat=True)


def glass_frame() -> Model:
    rail = mix(GIRDER, STEEL, 0.4)
    posts = (_slab(0.1, 0.1, 4.2, rail).placed((x, 0.8, 0)) for x in (-0.66, 0.66))
    return Model(join(*posts, _slab(1.5, 1.2, 0.12, rail), _slab(1.5, 1.2, 0.2, rail, 4.2)))


def mine() -> Model:
    shell = solids.dome((0.45, 0.45, 0.26), rgb(0x343C52), 12)
    studs = (
        solids.cylinder(0.05, 0.2, STEEL, 5).placed((0.3 * side, 0, 0.24), roll=-0.7 * side)
        for side in (-1, 1)
    )
    lamp = solids.sphere(0.13, rgb(0xFF2E3A), 8).glowing().placed((0, 0, 0.3))
    return Model(
        join(shell, *studs, lamp, solids.cylinder(0.5, 0.07, YELLOW, 12).placed((0, 0, 0.04)))
    )


def chute() -> Model:
    """The scorch where its barrels land, and the spout that drops them."""
    scorch = (
        solids.decal(shapes.star((0, 0), radius, radius * 0.6, 9), color)
        for radius, color in ((1.7, rgb(0x3A3550)), (0.9, rgb(0xB8322E)))
    )
    spout = solids.cylinder(0.75, 1.0, rgb(0xB8322E), 10, 0.55).placed((0, 0, 6.6))
    pipe = solids.cylinder(0.55, 20, GIRDER, 10).placed((0, 0, 17.1))
    return Model(join(_on_the_floor(*scorch), spout, pipe))
