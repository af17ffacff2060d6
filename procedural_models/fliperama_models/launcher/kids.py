"""The hall's customers: about 1.5 units tall, with a dyed top."""

from collections.abc import Callable

from fliperama.mesh import (
    WHITE,
    Clip,
    Color,
    Mesh,
    Model,
    Move,
    Pose,
    Skeleton,
    join,
    rgb,
    shapes,
    solids,
    wave,
)

DARK = rgb(0x1C1430)
HEAD_HEIGHT = 1.16
_CROWD_SIDES = 7

Headgear = Callable[[int], Mesh]
"""Built with a given number of sides."""

_SKELETON = Skeleton()
_BODY = _SKELETON.add("body", (0, 0, 0.45))
_HEAD = _SKELETON.add("head", (0, 0, 0.92), _BODY)
_ARMS = [
    _SKELETON.add(name, (x, 0, 0.82), _BODY) for name, x in (("arm_r", -0.24), ("arm_l", 0.24))
]
_LEGS = [_SKELETON.add(name, (x, 0, 0.45)) for name, x in (("leg_r", -0.11), ("leg_l", 0.11))]


def _walk(phase: float) -> Pose:
    swing = wave(phase)
    return {
        0: Move(shift=(0, 0, 0.035 * (1 - swing * swing))),
        _BODY: Move(pitch=0.07, heading=0.12 * swing),
        _HEAD: Move(heading=-0.1 * swing, roll=0.04 * swing),
        _ARMS[0]: Move(pitch=-0.7 * swing, roll=-0.2),
        _ARMS[1]: Move(pitch=0.7 * swing, roll=0.2),
        _LEGS[0]: Move(pitch=0.62 * swing),
        _LEGS[1]: Move(pitch=-0.62 * swing),
    }


def _play(phase: float) -> Pose:
    return {
        _BODY: Move(pitch=0.12, roll=0.08 * wave(phase)),
        _HEAD: Move(pitch=-0.16, roll=0.1 * wave(phase, 0.15)),
        _ARMS[0]: Move(pitch=-1.6, heading=0.2 * wave(phase * 3)),
        _ARMS[1]: Move(pitch=-1.65 + 0.16 * wave(phase * 6)),
    }


def _cheer(phase: float) -> Pose:
    hop = max(0.0, wave(phase))
    squash = 0.07 * min(0.0, wave(phase))
    return {
        0: Move(shift=(0, 0, 0.17 * hop), scale=(1 - squash, 1 - squash, 1 + squash)),
        _HEAD: Move(pitch=-0.15 * hop),
        _ARMS[0]: Move(roll=-1.9 - 0.45 * hop),
        _ARMS[1]: Move(roll=1.9 + 0.45 * hop),
        _LEGS[0]: Move(roll=-0.2 * hop),
        _LEGS[1]: Move(roll=0.2 * hop),
    }


def _idle(phase: float) -> Pose:
    return {
        _BODY: Move(scale=(1, 1, 1 + 0.02 * wave(phase * 2))),
        _HEAD: Move(heading=0.3 * wave(phase)),
        _ARMS[0]: Move(roll=-0.2),
        _ARMS[1]: Move(roll=0.2),
    }


_CLIPS = (
    Clip("walk", 0.85, _walk),
    Clip("play", 1.8, _play),
    Clip("cheer", 0.7, _cheer),
    Clip("idle", 4, _idle),
)


def _face() -> Mesh:
    eye = join(
        solids.decal(shapes.oval((0, 0), (0.04, 0.058), 10), DARK),
        solids.decal(shapes.oval((0.012, 0.022), 0.016, 6), WHITE).placed((0, -0.004, 0)).glowing(),
    ).placed((0.105, -0.272, 0), heading=0.36)
    cheek = solids.decal(shapes.oval((0, 0), (0.042, 0.026), 8), rgb(0xF0808A))
    smile = solids.decal(shapes.stroke(shapes.arc((0, 0.03), 0.06, 215, 325, 4), 0.02), DARK)
    return join(
        join(eye, cheek.placed((0.18, -0.218, -0.075), heading=0.68, pitch=0.25)).symmetric(),
        smile.placed((0, -0.276, -0.095), pitch=0.35),
    )


def _mesh(skin: Color, trousers: Color, headgear: Headgear, sides: int) -> Mesh:
    """`sides` are the head's. Smaller parts get fewer."""
    fine, limb = sides > _CROWD_SIDES, sides * 3 // 5
    profile = shapes.curve(
        (0, 0.39), (0.22, 0.42), (0.255, 0.58), (0.2, 0.85), (0, 0.95), steps=1 + fine
    )
    torso = solids.lathe(profile, WHITE, sides * 4 // 5)
    skull = solids.sphere((0.31, 0.285, 0.28), skin, sides)
    if fine:
        face, shoe = _face(), solids.sphere((0.1, 0.15, 0.08), WHITE, limb)
    else:
        face = (
            solids.decal(shapes.oval((0.1, 0), (0.04, 0.06), 4), DARK)
            .placed((0, -0.275, 0))
            .symmetric()
        )
        shoe = solids.box((0.15, 0.24, 0.1), WHITE)
    arm = join(
        solids.capsule(0.072, 0.2, WHITE, limb).dyed().placed((0.26, 0, 0.7)),
        solids.sphere(0.078, skin, max(4, sides // 2)).placed((0.26, 0, 0.51)),
    )
    leg = join(
        solids.capsule(0.088, 0.24, trousers, limb).placed((0.11, 0, 0.28)),
        shoe.placed((0.115, -0.04, 0.07)),
    )
    return join(
        torso.placed(scale=(1, 0.82, 1)).dyed().on(_BODY),
        join(skull, face, headgear(sides)).placed((0, 0, HEAD_HEIGHT)).on(_HEAD),
        arm.mirrored().on(_ARMS[0]),
        arm.on(_ARMS[1]),
        leg.mirrored().on(_LEGS[0]),
        leg.on(_LEGS[1]),
    )


def _kid(skin: Color, trousers: Color, headgear: Headgear, sides: int = 20) -> Model:
    def build(light: bool) -> Mesh:
        return _mesh(skin, trousers, headgear, min(sides, 11) if light else sides)

    return Model(build, _SKELETON, _CLIPS, shadow_radius=0.45)


def _cap(sides: int) -> Mesh:
    crown = solids.dome((0.325, 0.31, 0.25), rgb(0xF23F5D), sides)
    peak = solids.sphere((0.22, 0.2, 0.035), rgb(0xFFF3DC), sides * 2 // 3).placed((0, -0.28, 0.01))
    return join(crown, peak).placed((0, 0.01, 0.085), pitch=-0.2)


def cap_kid() -> Model:
    def headgear(sides: int) -> Mesh:
        nape = solids.dome((0.32, 0.3, 0.3), rgb(0x4A2C1E), sides).placed(
            (0, 0.02, -0.02), pitch=-1.4
        )
        return join(nape, _cap(sides).placed(scale=1.04))

    return _kid(rgb(0xF2B98C), rgb(0x34478F), headgear)


def pigtail_kid() -> Model:
    def headgear(sides: int) -> Mesh:
        hair = rgb(0xC9542B)
        bunch = join(
            solids.sphere((0.12, 0.12, 0.18), hair, sides * 3 // 5).placed(
                (0.42, 0.06, -0.03), roll=0.4
            ),
            solids.sphere(0.06, rgb(0x5CE8FF), 6).placed((0.33, 0.04, 0.13)),
        )
        crown = solids.dome((0.335, 0.33, 0.31), hair, sides).placed((0, 0.01, 0.01), pitch=-0.5)
        return join(crown, bunch.symmetric())

    return _kid(rgb(0xFFD3B0), rgb(0x5B3A9E), headgear)


def headphone_kid() -> Model:
    def headgear(sides: int) -> Mesh:
        hair = solids.sphere((0.35, 0.31, 0.27), rgb(0x33222E), sides).placed((0, 0.08, 0.16))
        cup = solids.cylinder(0.115, 0.1, rgb(0xFFD84A), sides * 3 // 5, top_radius=0.085)
        band = solids.extrusion(
            shapes.stroke(shapes.arc((0, 0), (0.36, 0.43), 5, 175), 0.04), 0.07, rgb(0xFFD84A)
        )
        return join(hair, band, cup.placed((0.34, 0, -0.02), roll=-1.57).symmetric())

    return _kid(rgb(0xA86B45), rgb(0x256B70), headgear)


def crowd_kid() -> Model:
    """Light enough for thousands at once."""
    return _kid(rgb(0xF2B98C), rgb(0x34478F), _cap, _CROWD_SIDES)
