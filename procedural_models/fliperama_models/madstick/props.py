"""What is kicked, shot, stood on and passed through."""

import math

import numpy as np

from fliperama.mesh import Clip, Mesh, Model, Move, Skeleton, join, mix, rgb, shapes, solids, wave
from fliperama_models.madstick.figures import INK, ORANGE, RED, STEEL

CONCRETE, GIRDER, YELLOW = rgb(0x8794A8), rgb(0x4A556C), rgb(0xFFC531)
DEPTH = 2.2
_CONTAINER_PAINTS = tuple(map(rgb, (0x3F6FA8, 0x3F8C8C, 0x8A93A6, 0x5A5F9A, 0x4E7F62)))


def front(depth: float, *decals: Mesh) -> Mesh:
    """Decals on a face towards the camera, each over the one before."""
    return join(*(part.placed((0, -depth / 2 - 0.012 * n, 0)) for n, part in enumerate(decals, 1)))


def crate() -> Model:
    dark, light = rgb(0xC9600E), rgb(0xFFB054)
    frame = join(
        solids.panes([-0.33, 0.33], 0, 0.11, 0.76, light),
        solids.panes(0, [-0.33, 0.33], 0.76, 0.11, light),
    )
    brace = solids.decal(shapes.stroke([(-0.29, -0.29), (0.29, 0.29)], 0.11)[::3], light)
    return Model(
        join(
            solids.box((0.8, 0.8, 0.8), ORANGE, 0.025),
            front(0.8, solids.panes(0, [-0.1, 0.1], 0.6, 0.02, dark), brace, frame),
        )
    )


def barrel() -> Model:
    rings = [
        (r, z)
        for middle in (-0.24, 0.24)
        for r, z in ((0.31, middle - 0.04), (0.335, middle), (0.31, middle + 0.04))
    ]
    profile = [
        (0, -0.48),
        (0.33, -0.48),
        (0.33, -0.44),
        *rings,
        (0.33, 0.44),
        (0.33, 0.48),
        (0.33, 0.48),
        (0, 0.48),
    ]
    flame = shapes.blob((0.02, 0.16), (-0.1, -0.02), (-0.05, -0.11), (0.05, -0.11), (0.1, -0.02))[
        ::2
    ]
    label = front(0.64, solids.decal(shapes.oval((0, 0), 0.2, 4), YELLOW), solids.decal(flame, INK))
    return Model(lambda light: join(solids.lathe(profile, RED, 8 if light else 14), label))


def shadow() -> Model:
    """A soft patch of radius 1 on the ground."""
    reach = np.array([0, 0.55, 1])[:, None, None]
    colors = np.tile(rgb(0x141C30), (3, 11, 1))
    colors[2, :, 3] = 0
    return Model(
        Mesh.color_grid(shapes.arc((0, 0), 1, 0, 360, 10) * reach, colors).placed(
            pitch=-math.pi / 2
        ),
        flat=True,
    )


def hazard_band(width: float, z: float, height: float) -> list[Mesh]:
    slant = shapes.polygon((-0.22, -0.5), (0.02, -0.5), (0.22, 0.5), (-0.02, 0.5)) * (1, height)
    count = max(1, int(width / 0.5))
    bars = [solids.decal(slant + (x, z), INK) for x in (np.arange(count) - (count - 1) / 2) * 0.5]
    return [solids.panes(0, z, width - 0.04, height, YELLOW), join(*bars)]


def block(width: float, height: float) -> Mesh:
    """Platforms are centred on the origin."""
    dark, foot = mix(CONCRETE, GIRDER, 0.6), -height / 2
    slabs = max(1, round(width / 1.3))
    edges = np.linspace(-width / 2, width / 2, slabs + 1)
    rows = foot + np.arange(0.32, height - 0.35, 0.62)
    x, z = np.meshgrid(np.concatenate([edges[:-1] + 0.22, edges[1:] - 0.22]), rows)
    joints = solids.panes(edges[1:-1], 0, 0.04, height - 0.1, dark)
    ties = solids.panes(x.ravel(), z.ravel(), 0.08, 0.08, dark)
    damp = solids.panes(0, foot + 0.11, width - 0.1, 0.12, mix(CONCRETE, GIRDER, 0.35))
    marks = front(
        DEPTH, damp, join(joints, ties), *hazard_band(width - 0.1, height / 2 - 0.17, 0.16)
    )
    return join(solids.box((width, DEPTH, height), CONCRETE, 0.05), marks)


def container(width: float, height: float, first_paint: int = 0) -> Mesh:
    """A stack, with each tier in the next paint."""
    tiers = max(1, round(height / 1.3))
    tall, ribs = height / tiers, np.linspace(0.3, width - 0.3, max(2, int(width / 0.3))) - width / 2
    plate = solids.panes(width / 2 - 0.6, tall / 2 - 0.36, 0.6, 0.2, STEEL)

    def tier(level: int) -> Mesh:
        paint = _CONTAINER_PAINTS[(first_paint + level) % len(_CONTAINER_PAINTS)]
        face = front(DEPTH, solids.panes(ribs, 0, 0.09, tall - 0.3, mix(paint, INK, 0.3)), plate)
        whole = join(solids.box((width, DEPTH, tall), paint, 0.04), face)
        return whole.placed((0, 0, (level + 0.5) * tall - height / 2))

    return join(*map(tier, range(tiers)))


def steel(width: float, height: float) -> Mesh:
    """Polished, and edged in the laser's blue, which is how a player knows that shots bounce."""
    across, up = np.meshgrid(
        np.arange(0.2, width, 0.4) - width / 2, np.arange(0.2, height, 0.5) - height / 2
    )
    face = solids.panes(0, 0, width - 0.14, height - 0.14, rgb(0xDDE8F6)).glowing()
    rivets = solids.panes(across.ravel(), up.ravel(), 0.06, 0.06, GIRDER)
    hangers = [
        solids.box((0.06, 0.06, 30), INK).unlined().placed((x, 0, 15))
        for x in ((0.5 - width / 2, width / 2 - 0.5) if width > height else ())
    ]
    body = solids.box((width, DEPTH, height), rgb(0x3FD4F0))
    return join(*hangers, body, front(DEPTH, face, rivets))


def deck(width: float, height: float, above_floor: float) -> Mesh:
    """Its legs stand behind the plane of play."""
    legs = [
        solids.box((0.14, 0.14, above_floor), GIRDER).placed((x, 1.1, -(above_floor + height) / 2))
        for x in (0.3 - width / 2, width / 2 - 0.3)
    ]
    corners = [(0.3 - width / 2, -height), (width / 2 - 0.3, -min(above_floor, 2.2))]
    brace = solids.decal(shapes.stroke(corners, 0.07)[::3], GIRDER).placed((0, 1.1, 0))
    rivets = solids.panes(np.arange(0.25 - width / 2, width / 2, 0.5), 0, 0.06, 0.06, STEEL)
    edge = solids.panes(0, height / 2 - 0.035, width, 0.06, ORANGE)
    return join(
        *legs,
        brace,
        brace.mirrored(),
        solids.box((width, DEPTH, height), GIRDER),
        front(DEPTH, join(rivets, edge)),
    )


def beam(width: float, height: float) -> Mesh:
    cables = [
        solids.box((0.05, 0.05, 30), INK).unlined().placed((x, 0, 15))
        for x in (0.25 - width / 2, width / 2 - 0.25)
    ]
    ribs = solids.panes(
        np.arange(0.3 - width / 2, width / 2, 0.6), 0.12, 0.06, height - 0.5, mix(GIRDER, INK, 0.4)
    )
    marks = front(1.4, ribs, *hazard_band(width - 0.06, 0.17 - height / 2, 0.28))
    return join(*cables, solids.box((width, 1.4, height), GIRDER, 0.04), marks)


def gate() -> Model:
    """A shutter that stands on the origin, far taller than the view."""
    slats = solids.panes(0, np.arange(1.2, 24, 0.6), 0.7, 0.05, INK)
    lamps = solids.panes(0, np.arange(1.5, 24, 2.4), 0.22, 0.22, rgb(0xFF4034)).glowing()
    shutter = solids.box((1, DEPTH, 24), rgb(0x39435A)).placed((0, 0, 12))
    return Model(join(shutter, front(DEPTH, join(slats, lamps), *hazard_band(1, 0.5, 0.6))))


def goal() -> Model:
    skeleton = Skeleton()
    links = skeleton.chain("cloth", [(0.4 * n, 1, 4) for n in range(5)])
    x, z = (each.ravel() for each in np.meshgrid(np.arange(6), np.arange(4)))
    squares = (
        solids.panes(
            0.2 + 0.3 * x[(x + z) % 2 == n], 3.4 + 0.3 * z[(x + z) % 2 == n], 0.3, 0.3, color
        )
        for n, color in enumerate((INK, rgb(0xFFFFFF)))
    )
    flag = (
        join(*squares)
        .glowing()
        .placed((0, 1, 0))
        .bent(0, {0.4 * n: link for n, link in enumerate(links)})
    )
    across, along = (each.ravel() for each in np.meshgrid(np.arange(2), np.arange(-13, 10)))
    line = solids.panes(
        0.4 * across[(across + along) % 2 == 0],
        0.4 * along[(across + along) % 2 == 0],
        0.4,
        0.4,
        rgb(0xFFFFFF),
    )
    mesh = join(
        solids.cylinder(0.06, 4.6, STEEL, 6).placed((0, 1, 2.3)),
        flag,
        line.placed((0, 0, 0.03), pitch=-math.pi / 2),
    )
    fly = Clip(
        "fly",
        1.1,
        lambda phase: {
            link: Move(roll=0.09 * wave(phase, 0.25 * n)) for n, link in enumerate(links)
        },
    )
    return Model(mesh, skeleton, (fly,))
