"""What people hold and wear for a while, and the loose things that they play with."""

import math

import numpy as np

from fliperama.mesh import (
    WHITE,
    Clip,
    Color,
    Mesh,
    Model,
    Move,
    Pose,
    Skeleton,
    Vector,
    join,
    rgb,
    shapes,
    solids,
    wave,
)
from fliperama.sim import Floats
from fliperama_models.horizonte import gaits
from fliperama_models.horizonte.errands import LIFT_GRASP, LIFT_RELEASE
from fliperama_models.horizonte.holding import PHASES, frames_of, hand_path, held, prop, worn
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    GREEN,
    ORANGE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WOOD,
    YELLOW,
    all_round,
    darker,
    patch,
    post,
    slab,
    stripes,
)
from fliperama_models.horizonte.pastimes import FISHING_HAND, KITE_HAND, TOSS_RELEASE
from fliperama_models.horizonte.skeleton import BODY, HEAD, HEAD_Z, LEFT, RIGHT

__all__ = ["BUILDERS", "KITE_HAND", "ROD_TIP"]

_INK, _GOLD, _PINE = rgb(0x1C1A2E), rgb(0xFFC533), rgb(0xE0B070)
_ROD_LENGTH, _ROD_PITCH = 2.2, 1.0
ROD_TIP: Vector = (
    FISHING_HAND[0],
    FISHING_HAND[1] - _ROD_LENGTH * math.sin(_ROD_PITCH),
    FISHING_HAND[2] + _ROD_LENGTH * math.cos(_ROD_PITCH),
)
"""From the origin of someone in `FISH`."""


def _both_faces(decals: Mesh, depth: float) -> Mesh:
    return decals.placed((0, -depth / 2 - 0.004, 0)).radial(2)


def _ring(radius: float, height: float, color: Color, z: float = 0) -> Mesh:
    return solids.cylinder(radius, height, color, 12).placed((0, 0, z))


def _on_head(*parts: Mesh) -> Model:
    return prop(worn(join(*parts).placed((0, 0, HEAD_Z)), HEAD))


def _snack(*parts: Mesh, z: float = 0) -> Model:
    """`z` brings its top to the mouth in `SIP`."""
    tipped = -0.55 * np.sin(np.pi * PHASES) ** 2
    return prop(held(join(*parts).placed((0, -0.07, z)), LEFT, pitches={gaits.SIP: tipped}))


def coconut() -> Model:
    return _snack(
        solids.sphere((0.17, 0.17, 0.19), rgb(0x62B83C), 10).placed((0, -0.05, 0.04)),
        post(0.1, 0.05, CREAM, 0, -0.05, 0.18, sides=8, top=0.075),
        solids.tube([(0, -0.05, 0.2), (0, -0.03, 0.35), (0, 0.07, 0.38)], 0.018, RED, 4),
    )


def pastel() -> Model:
    crimped = shapes.star((0, 0), 0.2, 0.175, 12) * (0.85, 1.2)
    return _snack(
        solids.extrusion(crimped, 0.03, rgb(0xD9902E)).placed((0, 0, 0.17)),
        solids.sphere((0.14, 0.065, 0.2), rgb(0xF5BE4F), 8).placed((0, 0, 0.17)),
        slab((0.33, 0.14, 0.17), CHALK, z=-0.07, bevel=0.03),
        z=-0.06,
    )


def popcorn() -> Model:
    stripe = solids.panes([-0.055, 0.055], 0.09, 0.05, 0.3, RED).placed((0, -0.114, 0))
    puff = solids.sphere(0.065, rgb(0xFFF0B0), 5)
    return _snack(
        slab((0.22, 0.22, 0.3), CHALK, z=-0.06),
        stripe.radial(4),
        puff.placed((0.08, 0, 0.27)).radial(5),
        puff.placed((0, 0, 0.34)),
    )


def cup() -> Model:
    return _snack(
        post(0.075, 0.24, CHALK, z=-0.05, sides=8, top=0.11),
        post(0.094, 0.07, BLUE, z=0.04, sides=8, top=0.104).unlined(),
        post(0.09, 0.01, rgb(0x7BD8FF), z=0.19, sides=8).unlined(),
        z=0.09,
    )


def banknotes() -> Model:
    def note(color: Color, turn: float) -> Mesh:
        face = solids.decal(shapes.oval((0, 0), 0.05, 6), CREAM)
        sheet = join(solids.box((0.17, 0.012, 0.34), color), _both_faces(face, 0.012))
        return sheet.placed((0, turn * 0.05, 0.17)).placed(roll=turn)

    fan = join(note(rgb(0x4FC878), -0.45), note(rgb(0xF2B84B), 0), note(rgb(0x5CB8E8), 0.45))
    return prop(held(fan.placed((0, -0.04, 0), pitch=0.2, scale=1.2), RIGHT))


def keys() -> Model:
    key = join(
        solids.extrusion(shapes.oval((0, 0.1), 0.075, 8), 0.03, _GOLD),
        slab((0.04, 0.03, 0.24), _GOLD, z=0.15),
        *(slab((0.07, 0.03, 0.035), _GOLD, 0.04, 0, z) for z in (0.28, 0.35)),
    )
    tag = solids.box((0.12, 0.03, 0.19), RED, 0.012).placed((0, -0.04, -0.18), roll=0.2)
    return prop(held(join(key.placed(pitch=0.6), tag).placed((0, -0.04, 0), scale=1.25), RIGHT))


def stamp() -> Model:
    return prop(
        held(
            join(
                solids.sphere(0.075, RED, 8).placed((0, 0, 0.11)),
                post(0.04, 0.22, WOOD, z=-0.12),
                slab((0.3, 0.22, 0.08), WOOD, z=-0.18, bevel=0.02),
                slab((0.27, 0.19, 0.04), RED, z=-0.22),
            ),
            RIGHT,
        )
    )


def paper() -> Model:
    writing = join(
        solids.panes(0, [0.18, 0.11, 0.04], 0.28, 0.025, SLATE),
        solids.decal(shapes.star((0.05, -0.12), 0.11, 0.085, 9), RED),
    )
    sheet = join(solids.box((0.4, 0.012, 0.52), WHITE), _both_faces(writing, 0.012))
    return prop(held(sheet.placed((-0.1, -0.14, 0.2), pitch=0.25, heading=0.5), RIGHT))


def bandage_roll() -> Model:
    roll = join(_ring(0.12, 0.17, WHITE), _ring(0.04, 0.18, RED).unlined())
    end = solids.box((0.015, 0.34, 0.13), WHITE).placed((0.11, -0.17, 0))
    return prop(held(join(roll, end).placed((0, -0.06, 0.1)), RIGHT))


def head_bandage() -> Model:
    """A turban wide enough to go over hair and caps, and a sling for those in hats."""
    cross = join(solids.panes(0, 0, 0.16, 0.055, RED), solids.panes(0, 0, 0.055, 0.16, RED))
    turns = [
        solids.sphere((0.4, 0.39, 0.13), color, 12).placed((0, 0.02, z), pitch=-0.15, roll=roll)
        for z, roll, color in ((0.2, 0.16, WHITE), (0.24, -0.2, CHALK))
    ]
    crown = solids.dome((0.35, 0.35, 0.24), WHITE).placed((0, 0.03, 0.24))
    head = join(*turns, crown, cross.placed((0, -0.385, 0.29), pitch=-0.3))
    sash = join(
        solids.sphere((0.38, 0.29, 0.1), WHITE).placed(roll=0.6),
        cross.placed((0, -0.295, 0), scale=0.8).radial(2),
    )
    return prop(worn(head.placed((0, 0, HEAD_Z)), HEAD), worn(sash.placed((0, 0, 1.02)), BODY))


def _crate() -> Mesh:
    frame = darker(_PINE, 0.22)
    boards = join(
        stripes(0, [0.33, 0.57], 0.84, 0.02, darker(_PINE, 0.45), 0.2),
        stripes(0, 0, 0.98, 0.11, frame, 0.4).placed((0, 0, 0.45), roll=math.pi / 4),
        stripes([-0.38, 0.38], 0.45, 0.11, 0.86, frame, 0.6),
        stripes(0, [0.07, 0.83], 0.86, 0.11, frame, 0.6),
        stripes(0.14, 0.28, 0.24, 0.16, ORANGE, 0.8),
    )
    battens = slab((0.11, 0.86, 0.02), frame, 0.37, 0, 0.895).unlined().symmetric()
    return join(slab((0.9, 0.9, 0.9), _PINE, bevel=0.02), *all_round(boards, 0.45), battens)


def crate() -> Model:
    return Model(_crate(), shadow_radius=0.7)


def carried_crate() -> Model:
    """In `LIFT` it starts on the ground 1.05 ahead, and is thrown to 1.2 up and 2 ahead."""

    def path() -> Floats:
        stops = [LIFT_GRASP, 0.52, 0.62, LIFT_RELEASE, 0.9, 1]
        ahead = np.interp(PHASES, stops, [1.05, 0.76, 0.72, 1.2, 1.6, 2.0])
        up = np.interp(PHASES, stops, [0, 0.62, 0.52, 1.25, 1.45, 1.2])
        return np.stack([0 * up - 0.31, -ahead, up + 0.45], axis=1)

    return prop(held(_crate().placed((0.31, 0, -0.45)), RIGHT, paths={gaits.LIFT: path}))


def rod() -> Model:
    pole = join(
        post(0.03, _ROD_LENGTH, rgb(0xF2D27A), sides=5, top=0.014),
        post(0.045, 0.5, RED, z=-0.3),
        solids.cylinder(0.09, 0.08, STEEL, 8).placed((0.04, 0.1, -0.08), roll=math.pi / 2),
        *(solids.sphere(0.036, SLATE, 4).placed((0, 0, z)) for z in (0.8, 1.4, _ROD_LENGTH)),
    )
    pitches = {
        gaits.CAST: np.interp(
            PHASES, [0, 0.35, 0.42, 0.55, 1], [_ROD_PITCH, -0.9, -0.6, 1.35, _ROD_PITCH]
        ),
        gaits.FISH: np.full_like(PHASES, _ROD_PITCH),
        gaits.REEL: _ROD_PITCH - 0.08 + 0.09 * np.sin(2 * math.tau * PHASES),
    }
    return prop(held(pole, RIGHT, pitches=pitches))


def caught_fish() -> Model:
    """Held by the tail."""
    fins = join(
        solids.extrusion(
            shapes.polygon((0, -0.12), (0.19, 0.2), (0, 0.1), (-0.19, 0.2)), 0.04, STEEL
        ),
        solids.extrusion(shapes.polygon((0.27, -0.3), (0.1, -0.6), (-0.24, -0.38)), 0.03, STEEL),
    )
    body = solids.sphere((0.19, 0.1, 0.42), WHITE, 10).placed((0, 0, -0.46))
    eye = join(
        solids.decal(shapes.oval((0.03, -0.7), 0.055, 8), WHITE),
        solids.decal(shapes.oval((0.03, -0.7), 0.03, 6), _INK).placed((0, -0.004, 0)),
    ).placed((0, -0.09, 0))
    fish = join(join(body, fins).dyed(), eye, eye.placed(scale=(1, -1, 1)))
    flapping = {gaits.SHOW: 0.22 * np.sin(3 * math.tau * PHASES)}
    return prop(held(fish.placed((-0.05, -0.05, 0), roll=-0.12), RIGHT, pitches=flapping))


def coin() -> Model:
    """In `TOSS` it lands 2.4 ahead, 0.4 up."""
    flight = np.maximum(PHASES - TOSS_RELEASE, 0) / (1 - TOSS_RELEASE)

    def path() -> Floats:
        points = hand_path(RIGHT)[frames_of(gaits.TOSS)] + (0, -0.06, 0.08)
        start, share = points[flight == 0][-1], flight[:, None]
        arc = start + share * ((0, -2.4, 0.4) - start) + share * (1 - share) * (0, 0, 5.5)
        return np.where(share > 0, arc, points)

    disc = join(_ring(0.11, 0.03, _GOLD), _ring(0.07, 0.036, rgb(0xFFF0A8)).unlined()).glowing()
    return prop(held(disc, RIGHT, pitches={gaits.TOSS: 14 * flight}, paths={gaits.TOSS: path}))


def spool() -> Model:
    reel = join(
        _ring(0.09, 0.2, CREAM),
        *(_ring(0.14, 0.03, RED, z) for z in (-0.11, 0.11)),
        _ring(0.03, 0.44, WOOD),
    )
    return prop(held(reel.placed((0.12, -0.03, 0.03), roll=math.pi / 2), RIGHT))


def receiver() -> Model:
    ends = [(-0.34, 0.0, 0.02), (-0.22, -0.27, -0.22)]
    handle = solids.tube(
        [ends[0], (-0.4, -0.06, -0.06), (-0.34, -0.2, -0.18), ends[1]], 0.045, RED, 6
    )
    return _on_head(handle, *(solids.sphere(0.09, RED, 8).placed(end) for end in ends))


def guitar() -> Model:
    side = shapes.curve(
        (0, -0.3), (0.22, -0.2), (0.23, -0.02), (0.15, 0.1), (0.17, 0.24), (0.04, 0.34), steps=2
    )
    outline = np.vstack([side, side[:0:-1] * (-1, 1)])
    parts = join(
        solids.extrusion(outline, 0.12, rgb(0xF0A040)),
        slab((0.075, 0.05, 0.55), rgb(0x5A3420), 0, -0.05, 0.24),
        slab((0.12, 0.05, 0.17), WOOD, 0, -0.05, 0.78),
        patch(shapes.oval((0, 0.09), 0.075, 8), _INK, 2.6),
        stripes(0, -0.14, 0.18, 0.04, _INK, 2.6),
        stripes([-0.018, 0.018], 0.32, 0.008, 0.92, CREAM, 3.2),
    )
    return prop(worn(parts.placed((-0.06, -0.3, 0.92), roll=-1.15), BODY))


def pandeiro() -> Model:
    jingle = solids.sphere((0.04, 0.055, 0.025), _GOLD, 5).placed((0.24, 0, 0))
    drum = join(_ring(0.23, 0.08, RED), _ring(0.2, 0.09, CREAM).unlined(), jingle.radial(6))
    rocking = {gaits.DRUM: 0.6 + 0.15 * np.sin(4 * math.tau * PHASES)}
    return prop(held(drum.placed((-0.2, -0.06, 0), roll=0.25), LEFT, pitches=rocking))


def _spectacles(frame: Color, lens: Color, size: tuple[float, float]) -> Mesh:
    outline = shapes.oval((0, 0), size, 8)
    eye = join(solids.extrusion(outline, 0.05, frame), patch(outline * 0.76, lens, 1.2))
    strap = solids.cylinder(0.308, 0.045, frame, 14).placed(scale=(1, 0.95, 1))
    return join(eye.placed((0.115, -0.28, 0), heading=0.3).symmetric(), strap.unlined())


def goggles() -> Model:
    snorkel = solids.tube(
        [(0.04, -0.3, -0.16), (0.3, -0.16, -0.14), (0.37, 0.05, 0.1), (0.37, 0.2, 0.48)],
        0.035,
        ORANGE,
        5,
    )
    return _on_head(_spectacles(YELLOW, rgb(0x7BE0FF), (0.115, 0.1)), snorkel)


def sunglasses() -> Model:
    return _on_head(_spectacles(rgb(0xFF6F91), _INK, (0.12, 0.09)))


def newspaper() -> Model:
    columns = join(
        solids.panes(0, 0.17, 0.3, 0.06, _INK),
        solids.panes(-0.07, 0.03, 0.15, 0.14, TEAL),
        solids.panes(0.09, [0.08, 0.03, -0.02], 0.11, 0.018, SLATE),
        solids.panes(0, [-0.09, -0.14, -0.19], 0.3, 0.018, SLATE),
    )
    page = join(solids.box((0.38, 0.012, 0.5), CHALK), _both_faces(columns, 0.012))
    spread = page.placed((0.18, 0, 0), heading=0.3).symmetric()
    return prop(worn(spread.placed((0, -0.44, 1.1), pitch=0.35), BODY))


def nightcap() -> Model:
    """Wide enough to go over THALLISON's cap. Its mask hides his open eyes."""
    path = [(0, 0, 0.17), (0, 0.02, 0.36), (0.1, 0.03, 0.55), (0.3, 0, 0.6), (0.46, -0.04, 0.46)]
    radii = [(0.36, 0.14), (0.34, 0.3), (0.22, 0.47), (0.1, 0.56), (0, 0.58)]
    lid = solids.decal(shapes.stroke(shapes.arc((0, 0.03), 0.06, 200, 340, 4), 0.02), WHITE)
    return _on_head(
        solids.lathe(radii, BLUE),
        solids.tube(path[2:], [0.11, 0.08, 0.04], BLUE, 6),
        solids.sphere((0.41, 0.42, 0.09), CHALK).placed((0, -0.02, 0.17), pitch=-0.16),
        solids.sphere(0.09, CHALK, 6).placed(path[-1]),
        _spectacles(SLATE, SLATE, (0.13, 0.09)),
        lid.placed((0.126, -0.315, 0), heading=0.3).symmetric(),
    )


def maracas() -> Model:
    def one(color: Color) -> Mesh:
        gourd = solids.sphere((0.12, 0.12, 0.145), color, 8).placed((0, 0, 0.28))
        return join(
            post(0.028, 0.32, WOOD, z=-0.12), gourd, _ring(0.123, 0.06, YELLOW, 0.28).unlined()
        )

    shaking = {gaits.DANCE: 0.35 + 0.5 * np.sin(4 * math.tau * PHASES)}
    return prop(
        held(one(RED).placed(roll=0.3), RIGHT, pitches=shaking),
        held(one(GREEN).placed(roll=-0.3), LEFT, pitches=shaking),
    )


def football() -> Model:
    spot = solids.lathe([(0.105, 0.286), (0.06, 0.3), (0, 0.305)], _INK, 5).unlined()
    half = join(spot, spot.placed(pitch=math.atan(2)).radial(5))
    return Model(
        join(solids.sphere(0.3, WHITE, 16), half, half.placed(pitch=math.pi)), shadow_radius=0.35
    )


def bobber() -> Model:
    return Model(
        join(
            solids.dome(0.14, RED, 8),
            solids.dome(0.14, WHITE, 8).placed(pitch=math.pi),
            post(0.025, 0.2, YELLOW, z=0.12, sides=4),
        )
    )


def kite() -> Model:
    """Upright about the crossing of its sticks, with its face to -Y."""
    skeleton = Skeleton()
    tail = skeleton.chain("tail", [(0, 0, -1 - 0.5 * n) for n in range(5)])
    corners = (0, 0.7), (0.7, 0), (0, -1), (-0.7, 0)
    panels = [
        solids.extrusion(shapes.polygon((0, 0), corners[n - 1], corners[n]), 0.03, color)
        for n, color in enumerate((RED, YELLOW, BLUE, GREEN))
    ]
    bow = solids.extrusion(
        shapes.polygon((0, 0), (0.16, -0.09), (0.16, 0.09)), 0.03, WHITE
    ).symmetric()
    link = join(post(0.015, 0.5, CHALK, sides=3).unlined(), bow)
    links = [
        link.tinted((RED, YELLOW)[n % 2]).placed((0, 0, -1.5 - 0.5 * n)).on(joint)
        for n, joint in enumerate(tail)
    ]

    def flutter(phase: float) -> Pose:
        swings = {joint: Move(0.15, 0.4 * wave(phase * 2, n / 5)) for n, joint in enumerate(tail)}
        return {0: Move(pitch=0.45, roll=0.16 * wave(phase)), **swings}

    return Model(join(*panels, *links), skeleton, (Clip("flutter", 1.8, flutter),))


def cord() -> Model:
    line = solids.box((0.02, 1, 0.02), CHALK).placed((0, -0.5, 0))
    return Model(line.unlined().glowing())


BUILDERS = (
    coconut, pastel, popcorn, cup, banknotes, keys, stamp, paper, bandage_roll, head_bandage,
    carried_crate, rod, caught_fish, coin, spool, receiver, guitar, pandeiro, goggles, sunglasses,
    newspaper, nightcap, maracas, crate, football, bobber, kite, cord,
)  # fmt: skip
