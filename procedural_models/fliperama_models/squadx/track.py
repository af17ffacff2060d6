"""What stands on the track: gates, barrels and their prizes, and traps."""

import math

from fliperama.mesh import WHITE, Clip, Mesh, Model, Move, Skeleton, join, rgb, shapes, solids, wave
from fliperama_models.squadx.kit import GOLD, GUNMETAL, INK, STEEL, Kit, detailed, sticker

GATE_WIDTH, GATE_HEIGHT = 4.0, 2.5
BARREL_RADIUS, BARREL_HEIGHT = 0.85, 1.7
SPIKES_SIZE = 1.0

_RED = rgb(0xF0383F)


def gate() -> Model:
    """Dyed by whether it helps or hurts. Its pane is a mark, and its number a sign."""

    def build(kit: Kit) -> Mesh:
        x = GATE_WIDTH / 2 - 0.17
        post = join(
            kit.block((x, 0, GATE_HEIGHT / 2), (0.28, 0.3, GATE_HEIGHT), WHITE).dyed(),
            kit.block((x, 0, 0.16), (0.34, 0.7, 0.32), GUNMETAL),
            kit.ball((x, 0, GATE_HEIGHT + 0.3), 0.16, WHITE).glowing(),
        )
        bulbs = (
            sticker((n * 0.55, -0.185, GATE_HEIGHT), shapes.oval((0, 0), 0.06, 8), WHITE)
            for n in range(-2, 3)
        )
        return join(
            post.symmetric(),
            kit.block((0, 0, GATE_HEIGHT), (GATE_WIDTH - 0.04, 0.36, 0.34), WHITE).dyed(),
            kit.trim(*bulbs).glowing(),
        )

    return Model(detailed(build, 0.5))


def finish_arch() -> Model:
    def build(kit: Kit) -> Mesh:
        def chequers(columns: int, z: float) -> Mesh:
            squares = (
                sticker(
                    ((n - (columns - 1) / 2) * 0.5, 0, z + row * 0.5),
                    shapes.rectangle((0, 0), (0.5, 0.5)),
                    (WHITE, INK)[(n + row) % 2],
                )
                for n in range(columns)
                for row in range(2)
            )
            return join(*squares)

        post = join(
            kit.block((5.2, 0, 2.4), (0.5, 0.5, 4.8), GOLD), kit.ball((5.2, 0, 5.1), 0.42, _RED)
        )
        return join(
            post.symmetric(),
            kit.block((0, 0, 4.15), (10.2, 0.2, 1.2), GOLD),
            chequers(20, 3.9).placed((0, -0.11, 0)),
            chequers(20, -0.25).placed((0, 0, 0.025), pitch=-math.pi / 2),
        )

    return Model(detailed(build, 0.4))


def padlock() -> Model:
    def build(kit: Kit) -> Mesh:
        shackle = kit.slab(
            shapes.stroke(shapes.arc((0, 0.26), (0.23, 0.32), -10, 190, 8), 0.12), 0.12, STEEL
        )
        keyhole = (
            shapes.oval((0, 0.05), 0.08, 8),
            shapes.polygon((0, 0.05), (-0.06, -0.17), (0.06, -0.17)),
        )
        return join(
            shackle,
            kit.block((0, 0, 0), (0.74, 0.3, 0.58), GOLD),
            *(sticker((0, -0.16, 0), shape, INK) for shape in keyhole),
        )

    sway = Clip("sway", 1.8, lambda phase: {0: Move(roll=0.12 * wave(phase))})
    return Model(detailed(build, 0.6), clips=(sway,))


def _keg(kit: Kit, radius: float, height: float) -> tuple[Mesh, Mesh]:
    """A white body and its hoops, standing on z = 0."""
    bulge = [(0.84, 0), (0.96, 0.25), (1, 0.5), (0.96, 0.75), (0.84, 1)]
    profile = [(r * radius, z * height) for r, z in (bulge if kit.fine else bulge[::2])]
    top = profile[-1]
    body = kit.turned((0, 0, 0), [(0, 0), profile[0], *profile, top, (0, height)], WHITE)
    hoops = (
        kit.turned(
            (0, 0, z * height), [(radius * low, 0), (radius * high, height * 0.09)], GUNMETAL
        )
        for z, low, high in ((0.08, 0.91, 0.955), (0.83, 0.955, 0.91))
    )
    return body, join(*hoops).unlined()


def barrel() -> Model:
    """Dyed by what it holds."""

    def build(kit: Kit) -> Mesh:
        body, hoops = _keg(kit, BARREL_RADIUS, BARREL_HEIGHT)
        lid = kit.drum(
            (0, 0, BARREL_HEIGHT - 0.1), (0, 0, BARREL_HEIGHT + 0.02), 0.6, rgb(0xB8B8B8)
        )
        rivets = join(*(kit.ball((0.8, 0, z), 0.045, STEEL) for z in (0.21, 1.49))).radial(10)
        return join(join(body, lid.unlined()).dyed(), hoops, kit.trim(rivets.unlined()))

    return Model(detailed(build, 0.5), shadow_radius=1.25)


def powder_keg() -> Model:
    """The Senhor da Guerra's: one unit in radius, rolling towards -Y."""

    def build(kit: Kit) -> Mesh:
        body, hoops = _keg(kit, 1.0, 2.0)
        warning = join(
            sticker((0, -1.01, 1.0), shapes.polygon((-0.4, -0.42), (0.36, 0), (-0.4, 0.42)), GOLD),
            sticker((0, -1.03, 1.0), shapes.rectangle((-0.12, 0), (0.36, 0.11)), INK),
        )
        keg = join(body.tinted(_RED), hoops, warning.radial(3))
        return keg.placed((0, 0, -1)).placed((0, 0, 1), roll=math.pi / 2).on(1)

    skeleton = Skeleton()
    skeleton.add("axle", (0, 0, 1))
    roll = Clip("roll", 0.9, lambda phase: {1: Move(pitch=math.tau * phase)})
    return Model(detailed(build, 0.4), skeleton, (roll,), shadow_radius=1.3)


def coins() -> Model:
    def build(kit: Kit) -> Mesh:
        def coin(z: float) -> Mesh:
            return kit.drum((0, 0, z), (0, 0, z + 0.13), 0.34, GOLD)

        standing = join(
            kit.drum((0, 0.07, 0), (0, -0.07, 0), 0.5, GOLD),
            sticker((0, -0.08, 0), shapes.oval((0, 0), 0.37, 14), rgb(0xF09A1A)),
            sticker((0, -0.09, 0), shapes.star((0, 0), 0.3, 0.14), rgb(0xFFF3B0)),
        )
        pile = join(*(coin(0.14 * n).placed((0.03 * (n % 2), 0, 0)) for n in range(3)))
        return join(
            standing.placed((0, -0.1, 0.6), pitch=-0.2), pile.placed((0.5, 0.2, 0)).symmetric()
        )

    return Model(detailed(build, 0.6))


def spikes() -> Model:
    """One square of a bed of them."""
    skeleton = Skeleton()
    blades = skeleton.add("blades", (0, 0, 0))

    def build(kit: Kit) -> Mesh:
        points = [
            kit.spike((x, y, 0.1), (x, y, 0.78), 0.17, rgb(0xE6ECF7))
            for x in (-0.25, 0.25)
            for y in (-0.25, 0.25)
        ]
        stripe = shapes.polygon((-0.2, -0.08), (0.05, -0.08), (0.2, 0.08), (-0.05, 0.08))
        return join(
            kit.block((0, 0, 0.09), (SPIKES_SIZE, SPIKES_SIZE, 0.18), _RED),
            *(sticker((x, -0.505, 0.09), stripe, INK) for x in (-0.25, 0.25)),
            join(*points).on(blades),
        )

    stab = Clip("stab", 0.8, lambda phase: {blades: Move(scale=(1, 1, 0.88 + 0.16 * wave(phase)))})
    return Model(detailed(build, 0.6), skeleton, (stab,))


def mine() -> Model:
    skeleton = Skeleton()
    lamp = skeleton.add("lamp", (0, 0, 0.5))

    def build(kit: Kit) -> Mesh:
        horns = kit.limb((0.38, 0, 0.25), (0.62, 0, 0.5), 0.065, STEEL).radial(6)
        return join(
            kit.drum((0, 0, 0), (0, 0, 0.14), 0.7, GOLD),
            kit.dome((0, 0, 0.12), (0.58, 0.58, 0.42), GUNMETAL),
            horns,
            kit.ball((0, 0, 0.56), 0.18, _RED).glowing().on(lamp),
        )

    blink = Clip("blink", 0.6, lambda phase: {lamp: Move(scale=1 + 0.35 * wave(phase))})
    return Model(detailed(build, 0.6), skeleton, (blink,), shadow_radius=0.9)


def missile() -> Model:
    def build(kit: Kit) -> Mesh:
        fins = kit.slab([(0.2, -0.8), (0.62, -1.0), (0.62, -0.6), (0.2, -0.2)], 0.06, _RED).radial(
            4
        )
        upright = join(
            kit.drum((0, 0, -0.8), (0, 0, 0.45), 0.3, WHITE),
            kit.turned((0, 0, 0.45), [(0.31, 0), (0.24, 0.35), (0, 0.7)], _RED),
            kit.spike((0, 0, -0.8), (0, 0, -1.7), 0.24, GOLD).glowing().unlined(),
            fins,
        )
        return upright.placed(pitch=math.pi / 2)

    spin = Clip("spin", 0.9, lambda phase: {0: Move(roll=math.tau * phase)})
    return Model(detailed(build, 0.6), clips=(spin,))


def bomb() -> Model:
    def build(kit: Kit) -> Mesh:
        fins = kit.slab([(0, 0.9), (0.42, 1.2), (0.42, 1.6), (0, 1.45)], 0.06, _RED).radial(4)
        return join(
            kit.ball((0, 0, 0.6), (0.4, 0.4, 0.62), GUNMETAL),
            kit.drum((0, 0, 0.5), (0, 0, 0.68), 0.415, GOLD),
            fins,
        )

    spin = Clip("spin", 1.2, lambda phase: {0: Move(heading=math.tau * phase)})
    return Model(detailed(build, 0.6), clips=(spin,))


def meteor() -> Model:
    def build(kit: Kit) -> Mesh:
        rock = solids.sphere(0.8, rgb(0x3A2238), 7)
        embers = kit.ball((0.5, 0.2, -0.35), 0.26, GOLD).radial(5).glowing().unlined()
        plume = kit.turned((0, 0.3, 0.2), [(0.7, 0), (0.5, 0.8), (0, 2.0)], WHITE)
        tongues = kit.spike((0.5, 0, 0.45), (0.75, 0, 1.5), 0.24, WHITE).radial(5)
        flames = join(plume, tongues).with_gradient(2, rgb(0xFFE14D), rgb(0xF01E1E))
        return join(rock, embers, flames.glowing())

    spin = Clip("spin", 0.8, lambda phase: {0: Move(heading=math.tau * phase)})
    return Model(detailed(build, 0.4), clips=(spin,))


def ice_block() -> Model:
    """What holds a frozen soldier."""

    def build(kit: Kit) -> Mesh:
        shard = kit.spike((0.16, 0, 0), (0.36, 0, 0.8), 0.2, rgb(0xA5F0FF))
        return shard.radial(5 if kit.fine else 3)

    return Model(detailed(build, 0.2))


def icicles() -> Model:
    """The Yeti's: a cluster that falls points first, with its lowest on z = 0."""

    def build(kit: Kit) -> Mesh:
        def icicle(x: float, y: float, length: float) -> Mesh:
            profile = [(0, 2.2 - length), (0.34, 1.9), (0.2, 2.15), (0, 2.2)]
            return kit.turned((x, y, 0), profile, rgb(0xA5F0FF))

        return join(icicle(0, 0, 2.2), icicle(0.6, 0.2, 1.4).radial(3))

    return Model(detailed(build, 0.2))
