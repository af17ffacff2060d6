"""The squad's soldier, one unit tall and mostly seen from behind."""

from fliperama.mesh import WHITE, Clip, Mesh, Model, Move, Pose, join, rgb, shapes, solids, wave
from fliperama_models.squadx import rig
from fliperama_models.squadx.kit import (
    GUNMETAL,
    INK,
    LIGHT,
    SPECK,
    STEEL,
    Kit,
    detailed,
    distant,
    painted,
    sticker,
)
from fliperama_models.squadx.rig import BODY, HEAD, LEFT_ARM, LEFT_LEG, RIGHT_ARM, RIGHT_LEG
from fliperama_models.squadx.weapons import GUNS

BLUE, NAVY, _SKIN = rgb(0x2F8CFF), rgb(0x24479E), rgb(0xFFC79B)
_KHAKI, _LEATHER = rgb(0xE8B95F), rgb(0x4A3A3F)
_HIP, _SHOULDER, _SKULL = (0.095, 0.3), (0.2, 0.56), (0.2, 0.19, 0.185)


def head(kit: Kit) -> Mesh:
    """With its helmet, which takes the tint, centred on the origin."""
    if kit.coarse:
        return solids.lathe([(0.28, -0.04), (0.21, 0.17), (0, 0.26)], BLUE, 6).dyed()
    rim = [(0.2, -0.01), (0.275, -0.02), (0.28, 0.01), (0.245, 0.04), (0.24, 0.1), (0.2, 0.18)]
    profile = [*rim, (0.12, 0.235), (0, 0.255)]
    if not kit.fine:
        profile = [(0.28, -0.02), (0.235, 0.06), (0.18, 0.2), (0, 0.255)]
    badge = sticker((0, -0.222, 0.168), shapes.star((0, 0), 0.075, 0.034), WHITE, pitch=-0.6)
    band = kit.turned((0, 0, 0), [(0.252, 0.035), (0.248, 0.075)], NAVY).unlined()
    helmet = join(
        kit.turned((0, 0, 0), profile, BLUE).dyed(),
        kit.trim(band, badge, badge.placed(heading=3.142)),
    )
    eye = painted(
        _SKULL,
        (shapes.oval((0.075, -0.015), (0.027, 0.04), 8), INK),
        (shapes.oval((0.083, 0), 0.011, 6), WHITE),
    )
    smile = painted(
        _SKULL, (shapes.stroke(shapes.arc((0, -0.045), 0.055, 225, 315, 3), 0.016), INK)
    )
    brow = painted(
        _SKULL, (shapes.polygon((0.035, 0.03), (0.12, 0.05), (0.12, 0.07), (0.035, 0.05)), INK)
    )
    return join(
        kit.ball((0, 0, 0), _SKULL, _SKIN)
        if kit.fine
        else kit.ball((0, 0, -0.04), 0.15, _SKIN).unlined(),
        helmet.placed((0, 0.01, 0.035), pitch=-0.12, scale=0.92),
        kit.trim(join(eye, brow, kit.ball((0.195, 0, -0.04), 0.04, _SKIN)).symmetric(), smile),
    )


def _pack(kit: Kit) -> Mesh:
    if kit.coarse:
        return kit.ball((0, 0.17, 0.45), (0.21, 0.16, 0.19), _KHAKI).unlined()
    return join(
        kit.block((0, 0.19, 0.43), (0.27, 0.15, 0.24), _KHAKI),
        kit.limb((-0.14, 0.22, 0.585), (0.14, 0.22, 0.585), 0.058, rgb(0xF2F0E0)),
        kit.trim(
            kit.block((0, 0.275, 0.39), (0.16, 0.05, 0.11), rgb(0xC8923F)),
            kit.drum((0.07, 0.22, 0.585), (0.095, 0.22, 0.585), 0.063, _LEATHER)
            .unlined()
            .symmetric(),
            kit.ball((-0.18, 0.17, 0.35), (0.045, 0.055, 0.065), rgb(0x58B368)),
            kit.limb((0.165, 0.21, 0.36), (0.175, 0.21, 0.56), 0.014, _LEATHER),
            kit.ball((0.165, 0.22, 0.31), (0.05, 0.016, 0.07), STEEL),
        ),
    )


def figure(kit: Kit, gun: str) -> Mesh:
    arm = join(
        kit.limb((0.2, 0, 0.55), (0.235, -0.1, 0.44), 0.06, BLUE),
        kit.trim(kit.limb((0.235, -0.1, 0.44), (0.2, -0.22, 0.5), 0.05, _SKIN)),
    )
    vest = join(
        kit.ball((0, 0, 0.44), (0.2, 0.155, 0.21), NAVY),
        kit.trim(kit.block((0.065, -0.135, 0.43), (0.1, 0.05, 0.13), _KHAKI).symmetric()),
    )
    held = GUNS[gun](kit).placed((-0.21, -0.22, 0.5))
    return join(
        join(vest, _pack(kit)).on(BODY),
        head(kit).placed((0, -0.02, 0.77)).on(HEAD),
        kit.gear(rig.arms(arm)),
        (held if kit.fine else held.unlined()).on(RIGHT_ARM),
        rig.legs(kit, _HIP, 0.072, BLUE if not kit.coarse else NAVY, _LEATHER),
    )


def _helmet_and_pack(kit: Kit) -> Mesh:
    if kit.coarse:
        trunk = solids.lathe([(0.24, 0.2), (0.0, 0.75)], _KHAKI, 4).placed((0, 0.1, 0)).unlined()
    else:
        trunk = join(kit.ball((0, 0, 0.4), (0.24, 0.16, 0.3), NAVY), _pack(LIGHT)).unlined()
    badge = kit.gear(
        sticker(
            (0, 0.205, 0.94), shapes.star((0, 0), 0.07, 0.032), WHITE, pitch=-0.7, heading=3.142
        )
    )
    return join(trunk.on(BODY), join(head(kit).placed((0, -0.02, 0.77)), badge).on(HEAD))


def _run(phase: float) -> Pose:
    return rig.stride(phase, 0.95, 0.11, sway=0.05) | {
        BODY: Move(pitch=0.12, heading=0.1 * wave(phase)),
        HEAD: Move(pitch=-0.1, roll=0.05 * wave(phase)),
        RIGHT_ARM: Move(
            pitch=-0.14, heading=-0.1 * wave(phase), shift=(0, 0.02 * wave(phase * 2), 0)
        ),
        LEFT_ARM: Move(pitch=-0.5 * wave(phase, 0.5)),
    }


def _fire(phase: float) -> Pose:
    kick = max(0.0, wave(phase * 2))
    return {
        BODY: Move(pitch=0.06 - 0.1 * kick),
        RIGHT_ARM: Move(pitch=-0.14 * kick, shift=(0, 0.05 * kick, 0)),
        LEFT_ARM: Move(pitch=-0.3, heading=-0.8),
        RIGHT_LEG: Move(pitch=0.3, roll=-0.15),
        LEFT_LEG: Move(pitch=-0.3, roll=0.15),
    }


def _idle(phase: float) -> Pose:
    return {
        BODY: Move(scale=(1, 1, 1 + 0.025 * wave(phase * 2))),
        HEAD: Move(heading=0.35 * wave(phase)),
        RIGHT_ARM: Move(pitch=0.25, heading=0.5),
        LEFT_ARM: Move(pitch=0.3),
    }


def _cheer(phase: float) -> Pose:
    hop = max(0.0, wave(phase))
    return {
        0: Move(shift=(0, 0, 0.4 * hop), scale=(1, 1, 1 + 0.1 * wave(phase))),
        HEAD: Move(pitch=-0.3),
        RIGHT_ARM: Move(pitch=-1.3 - 0.4 * hop, heading=-0.6),
        LEFT_ARM: Move(pitch=-1.5 - 0.4 * hop, heading=0.9),
        RIGHT_LEG: Move(roll=-0.35 * hop),
        LEFT_LEG: Move(roll=0.35 * hop),
    }


_CLIPS = (
    Clip("run", 0.46, _run),
    Clip("fire", 0.5, _fire),
    Clip("idle", 3.2, _idle),
    Clip("cheer", 0.6, _cheer),
    Clip("die", 1.1, rig.knocked_down, loops=False),
)


def soldier(gun: str = "rifle", *, packed: bool = False) -> Model:
    """`packed` is the lighter soldier of a large squad."""
    meshes = (distant if packed else detailed)(lambda kit: figure(kit, gun))
    return Model(meshes, rig.biped(_HIP, _SHOULDER, 0.62), _CLIPS, shadow_radius=0.4)


def heavy_trooper() -> Model:
    """He stands for many in a squad too large to draw. His armour takes the tint."""

    def build(kit: Kit) -> Mesh:
        tank = join(
            kit.limb((0.1, 0.24, 0.36), (0.1, 0.24, 0.56), 0.085, BLUE),
            kit.ball((0.1, 0.24, 0.66), 0.04, rgb(0x7CFFFF)).glowing(),
        )
        pauldron = kit.dome((0.29, 0, 0.56), (0.17, 0.17, 0.16), WHITE, roll=-0.4).dyed()
        cannon = join(
            kit.drum((0.3, 0.2, 0.8), (0.3, -0.45, 0.84), 0.07, GUNMETAL),
            kit.drum((0.3, -0.4, 0.84), (0.3, -0.55, 0.85), 0.095, STEEL),
        )
        trunk = kit.ball((0, 0, 0.46), (0.27, 0.2, 0.24), NAVY)
        crest = kit.block((0, 0, 1.0), (0.06, 0.36, 0.12), NAVY)
        visor = kit.block((0, -0.18, 0.8), (0.26, 0.08, 0.07), rgb(0x7CFFFF)).glowing().unlined()
        helm = kit.ball((0, 0, 0.8), (0.23, 0.23, 0.21), WHITE).dyed()
        return join(
            join(trunk, join(tank, pauldron).symmetric(), cannon).on(BODY),
            join(helm, crest, visor).on(HEAD),
            kit.gear(rig.arms(kit.limb((0.28, 0, 0.52), (0.33, -0.12, 0.36), 0.08, BLUE))),
            rig.legs(kit, (0.13, 0.3), 0.1, NAVY, GUNMETAL),
        )

    return Model(distant(build), rig.biped((0.13, 0.3), _SHOULDER, 0.62), _CLIPS)


def buried_soldier() -> Model:
    """All that shows of one in the midst of a large squad."""

    def build(light: bool) -> Mesh:
        return _helmet_and_pack(SPECK if light else Kit(0.016))

    return Model(build, rig.biped(_HIP, _SHOULDER, 0.62), _CLIPS)
