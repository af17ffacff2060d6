"""The five bosses: built a little over a unit tall, and drawn `SCALE` times that."""

from dataclasses import replace

from fliperama.mesh import WHITE, Clip, Mesh, Model, join, rgb, shapes
from fliperama_models.squadx import boss_moves, rig
from fliperama_models.squadx.boss_moves import LEFT_BACK, RIGHT_BACK
from fliperama_models.squadx.kit import (
    BONE,
    GOLD,
    GUNMETAL,
    INK,
    STEEL,
    Kit,
    detailed,
    painted,
    sticker,
)
from fliperama_models.squadx.rig import BODY, HEAD, LEFT_LEG, RIGHT_ARM, RIGHT_LEG

SCALE = 4.2

_HIP, _SHOULDER = (0.17, 0.34), (0.38, 0.78)
_RED, _LEATHER, _FIRE = rgb(0xE8343F), rgb(0x54342A), rgb(0xFFC531)


def _head(*parts: Mesh, z: float = 1.04) -> Mesh:
    return join(*parts).placed((0, -0.07, z), pitch=-0.14).on(HEAD)


def _back(left: Mesh) -> Mesh:
    return join(left.on(LEFT_BACK), left.mirrored().on(RIGHT_BACK))


def general(kit: Kit) -> Mesh:
    coat, skin, skull = rgb(0x5C7A3A), rgb(0xA9D47A), (0.24, 0.22, 0.22)
    warheads = [
        kit.spike((x, -0.2, z), (x, -0.33, z), 0.052, _RED)
        for x in (-0.06, 0.06)
        for z in (-0.06, 0.06)
    ]
    pod = join(
        kit.block((0, 0, 0), (0.27, 0.42, 0.27), GUNMETAL),
        kit.block((0, -0.12, 0), (0.285, 0.06, 0.285), GOLD),
        *warheads,
    )
    fringe = kit.limb((0.12, 0, 0), (0.135, 0, -0.07), 0.018, GOLD).radial(10)
    epaulette = join(kit.dome((0, 0, 0), (0.15, 0.15, 0.06), GOLD), kit.trim(fringe))
    medals = [
        join(
            kit.block((x, y, 0.74), (0.045, 0.02, 0.07), color),
            kit.ball((x, y - 0.02, 0.68), (0.032, 0.014, 0.032), GOLD),
        )
        for x, y, color in (
            (0.13, -0.275, _RED),
            (0.2, -0.245, WHITE),
            (-0.17, -0.26, rgb(0x4FC3F7)),
        )
    ]
    cap = join(
        kit.turned((0, 0, 0), [(0.22, 0), (0.23, 0.06), (0.33, 0.14), (0.3, 0.18), (0, 0.2)], coat),
        kit.drum((0, 0, -0.005), (0, 0, 0.06), 0.24, _RED),
        kit.ball((0, -0.19, 0), (0.19, 0.13, 0.022), INK),
        kit.slab(shapes.star((0, 0), 0.085, 0.04), 0.03, GOLD).placed((0, -0.3, 0.11), pitch=0.3),
    )
    moustache = kit.horn(
        [(0.03, -0.23, -0.06), (0.14, -0.22, -0.1), (0.24, -0.18, -0.06), (0.28, -0.16, 0.02)],
        0.05,
        WHITE,
    )
    return join(
        join(
            kit.ball((0, 0, 0.6), (0.39, 0.31, 0.35), coat),
            kit.turned((0, 0, 0), [(0.39, 0.24), (0.33, 0.45)], coat).placed(scale=(1, 0.82, 1)),
            kit.drum((0, 0, 0.41), (0, 0, 0.49), 0.375, _LEATHER).placed(scale=(1, 0.82, 1)),
            kit.block((0, -0.31, 0.45), (0.13, 0.04, 0.11), GOLD),
            *(kit.ball((0, y, z), 0.025, GOLD) for y, z in ((-0.315, 0.57), (-0.305, 0.67))),
            *medals,
        ).on(BODY),
        _head(
            kit.ball((0, 0, 0), skull, skin),
            kit.ball((0, -0.08, -0.13), (0.19, 0.15, 0.11), skin),
            kit.ball((0, -0.235, -0.02), 0.045, rgb(0x8DBB62)),
            rig.glare(kit, skull, (0.095, 0.04), 0.045, rgb(0xFFF2A0), WHITE),
            moustache.symmetric(),
            kit.drum((-0.05, -0.2, -0.15), (-0.14, -0.36, -0.17), 0.024, _LEATHER),
            kit.ball((-0.145, -0.365, -0.17), 0.027, rgb(0xFF7A2E)).glowing(),
            cap.placed((0, 0.02, 0.135), pitch=-0.2),
        ),
        rig.arms(
            join(
                kit.limb((0.38, 0, 0.76), (0.5, -0.04, 0.48), 0.1, coat),
                kit.drum((0.485, -0.035, 0.52), (0.505, -0.04, 0.46), 0.115, _RED),
                kit.ball((0.53, -0.06, 0.39), 0.11, WHITE),
                epaulette.placed((0.39, 0, 0.85), roll=-0.3),
            )
        ),
        _back(pod.placed((0.5, 0.2, 1.12), pitch=-0.3, roll=-0.15)),
        _back(kit.limb((0.2, 0.22, 0.7), (0.48, 0.24, 1.05), 0.06, STEEL)),
        rig.legs(kit, _HIP, 0.11, rgb(0x3F5429), INK),
    )


def warlord(kit: Kit) -> Mesh:
    skin, rust, skull, chest = rgb(0x9FB4C7), rgb(0x8E2F2B), (0.22, 0.21, 0.22), (0.42, 0.3, 0.34)
    crest = [
        kit.spike((0, y, 0.17), (0, y * 1.9, 0.47 - abs(y)), 0.06, rgb(0xFF3D7F))
        for y in (-0.12, -0.04, 0.04, 0.12)
    ]
    grille = [
        kit.block((x, -0.245, -0.11), (0.022, 0.03, 0.1), INK).unlined()
        for x in (-0.07, -0.024, 0.024, 0.07)
    ]
    tyre = join(
        kit.dome((0, 0, 0), (0.21, 0.21, 0.15), rust),
        kit.drum((0, 0, -0.04), (0, 0, 0.02), 0.225, INK),
        kit.spike((0.11, 0, 0.08), (0.22, 0, 0.25), 0.045, STEEL).radial(4),
    )
    bullets = [
        kit.limb((x, y, z - 0.035), (x + 0.03, y, z + 0.02), 0.019, GOLD)
        for x, y, z in (
            (-0.22, -0.265, 0.75),
            (-0.14, -0.3, 0.7),
            (-0.06, -0.32, 0.65),
            (0.02, -0.325, 0.6),
            (0.1, -0.31, 0.55),
            (0.18, -0.27, 0.5),
        )
    ]
    keg = join(
        kit.drum((0, 0, 0), (0, 0, 0.42), 0.15, _RED),
        *(kit.drum((0, 0, z), (0, 0, z + 0.03), 0.16, GUNMETAL) for z in (0.1, 0.3, 0.4)),
        kit.spike((0, 0, 0.43), (0, 0, 0.66), 0.08, _FIRE).glowing(),
    )
    hammer = join(
        kit.limb((0, 0, -0.15), (0, 0, 0.5), 0.028, _LEATHER),
        kit.block((0, 0, 0.52), (0.34, 0.2, 0.2), STEEL),
        kit.spike((0.16, 0, 0.52), (0.3, 0, 0.52), 0.08, GUNMETAL).symmetric(),
    )
    return join(
        join(
            kit.ball((0, 0, 0.63), chest, skin),
            kit.limb((-0.28, -0.2, 0.8), (0, -0.29, 0.61), 0.035, _LEATHER),
            kit.limb((0, -0.29, 0.61), (0.26, -0.19, 0.45), 0.035, _LEATHER),
            *bullets,
            kit.drum((0, 0, 0.3), (0, 0, 0.42), 0.3, _LEATHER, 0.31),
            kit.ball((0, -0.3, 0.37), (0.085, 0.05, 0.08), BONE),
            kit.ball((0.032, -0.345, 0.38), 0.02, INK).unlined().symmetric(),
        ).on(BODY),
        _head(
            kit.ball((0, 0, 0), skull, skin),
            painted(skull, (shapes.rectangle((0, 0.045), (0.36, 0.1), 0.04), _RED)),
            rig.glare(kit, skull, (0.09, 0.05), 0.045).placed((0, -0.012, 0)),
            kit.ball((0, -0.1, -0.11), (0.19, 0.15, 0.11), STEEL),
            *grille,
            kit.drum((0.14, -0.16, -0.12), (0.22, -0.23, -0.14), 0.055, rust).symmetric(),
            kit.horn(
                [(0.18, 0, 0.1), (0.32, 0, 0.14), (0.37, -0.02, 0.3)], 0.055, BONE
            ).symmetric(),
            *crest,
        ),
        rig.arms(
            join(
                kit.limb((0.4, 0, 0.76), (0.56, -0.05, 0.44), 0.12, skin, 0.13),
                kit.drum((0.52, -0.04, 0.52), (0.555, -0.05, 0.44), 0.145, _LEATHER),
                tyre.placed((0.43, 0, 0.84), roll=-0.55),
            )
        ),
        hammer.placed((-0.6, -0.15, 0.38), pitch=0.55, roll=0.45).on(RIGHT_ARM),
        _back(keg.placed((0.24, 0.33, 0.75), roll=-0.3)),
        rig.legs(kit, _HIP, 0.115, rgb(0x4C4038), rust),
    )


def mech(kit: Kit) -> Mesh:
    hull, trim, lamp = rgb(0xE9EDF7), rgb(0xFF8A1F), rgb(0xFF3355)
    slant = shapes.polygon((0.03, -0.03), (0.15, -0.015), (0.17, 0.055), (0.03, 0.01))
    stripes = [
        sticker(
            (x, -0.222, 0.45),
            shapes.polygon((-0.04, -0.035), (0, -0.035), (0.04, 0.035), (0, 0.035)),
            INK,
        )
        for x in (-0.16, -0.08, 0, 0.08, 0.16)
    ]
    barrels = kit.drum((0.06, 0, 0), (0.06, 0, 0.26), 0.028, STEEL).radial(5)
    arm = join(
        kit.block((0.5, 0, 0.87), (0.3, 0.34, 0.24), trim, roll=-0.25),
        kit.limb((0.5, 0, 0.78), (0.58, 0, 0.56), 0.07, GUNMETAL),
        kit.drum((0.59, 0.12, 0.53), (0.59, -0.2, 0.5), 0.13, hull),
        barrels.placed((0.59, -0.18, 0.5), pitch=1.66),
        kit.ball((0.59, -0.4, 0.48), 0.04, lamp).glowing(),
    )
    leg = join(
        kit.limb((0.19, 0, 0.38), (0.27, -0.08, 0.24), 0.07, GUNMETAL),
        kit.block((0.28, -0.06, 0.19), (0.2, 0.22, 0.22), hull),
        kit.block((0.28, -0.09, 0.045), (0.26, 0.38, 0.09), trim),
    )
    fin = join(
        kit.drum((0.27, 0.25, 0.7), (0.33, 0.27, 1.2), 0.075, GUNMETAL),
        kit.ball((0.335, 0.27, 1.25), 0.085, rgb(0x5CF6FF)).glowing(),
    )
    return join(
        join(
            kit.slab(
                [
                    (-0.24, 0.48),
                    (0.24, 0.48),
                    (0.39, 0.72),
                    (0.36, 0.92),
                    (-0.36, 0.92),
                    (-0.39, 0.72),
                ],
                0.5,
                hull,
            ),
            kit.block((0, 0, 0.45), (0.46, 0.44, 0.11), GOLD),
            kit.block((0, 0, 0.35), (0.3, 0.28, 0.14), GUNMETAL),
            kit.drum((0, -0.2, 0.7), (0, -0.29, 0.7), 0.15, GUNMETAL),
            kit.ball((0, -0.28, 0.7), (0.105, 0.06, 0.105), lamp).glowing(),
            kit.ball((0, -0.325, 0.7), (0.05, 0.03, 0.05), WHITE).glowing().unlined(),
            join(
                *(
                    sticker((0.26, -0.253, z), shapes.rectangle((0, 0), (0.11, 0.022)), GUNMETAL)
                    for z in (0.73, 0.78, 0.83)
                )
            ).symmetric(),
            *stripes,
        ).on(BODY),
        _head(
            kit.block((0, 0, 0), (0.46, 0.36, 0.3), hull),
            kit.block((0, -0.16, 0.025), (0.39, 0.06, 0.14), INK),
            sticker((0, -0.194, 0.015), slant, lamp).glowing().symmetric(),
            kit.block((0, -0.16, -0.1), (0.26, 0.08, 0.08), GUNMETAL),
            *(
                sticker((x, -0.203, -0.1), shapes.rectangle((0, 0), (0.03, 0.045)), STEEL)
                for x in (-0.075, -0.025, 0.025, 0.075)
            ),
            kit.drum((0.22, 0, 0), (0.28, 0, 0), 0.085, trim).symmetric(),
            kit.spike((0.04, -0.15, 0.13), (0.22, -0.17, 0.34), 0.04, GOLD).symmetric(),
            z=1.08,
        ),
        rig.arms(arm),
        _back(fin),
        leg.on(LEFT_LEG),
        leg.mirrored().on(RIGHT_LEG),
    )


def yeti(kit: Kit) -> Mesh:
    fur, hide, ice, skull = rgb(0xF4F8FF), rgb(0x4F8FD9), rgb(0x8FEBFF), (0.23, 0.17, 0.2)
    mane = kit.spike((0.2, 0, 0), (0.38, 0, 0.02), 0.1, fur).radial(11).placed(pitch=1.571)
    shag = kit.spike((0.3, 0, 0.48), (0.4, 0, 0.22), 0.12, fur).radial(10).placed(scale=(1, 0.8, 1))
    cuff = kit.spike((0.09, 0, 0.1), (0.19, 0, -0.1), 0.075, fur).radial(7)
    claws = [
        kit.spike((0.64 + x, -0.17, 0.24), (0.64 + x, -0.25, 0.12), 0.034, BONE)
        for x in (-0.075, 0, 0.075)
    ]
    crystals = [
        kit.drum((x, 0.2, 0.8), (x * 2.1, 0.3, z), 0.1, ice, 0.0)
        for x, z in ((0.14, 1.55), (0.3, 1.32))
    ]
    return join(
        join(
            kit.ball((0, 0, 0.64), (0.46, 0.35, 0.4), fur),
            kit.ball((0, -0.19, 0.55), (0.27, 0.19, 0.24), rgb(0xA9CDF5)).unlined(),
            shag,
        ).on(BODY),
        _head(
            kit.ball((0, 0.04, 0), (0.3, 0.24, 0.28), fur),
            mane.placed((0, 0.03, 0)),
            join(
                kit.ball((0, 0, 0), skull, hide),
                rig.glare(kit, skull, (0.09, 0.065), 0.042, rgb(0xFFE97A), fur),
                rig.maw(kit, skull, -0.075, (0.13, 0.06), 5).placed((0, -0.012, 0)),
                kit.ball((0, -0.175, 0.015), (0.04, 0.025, 0.025), INK),
                kit.spike((0.11, -0.14, -0.12), (0.135, -0.2, 0.01), 0.03, BONE).symmetric(),
            ).placed((0, -0.1, -0.01)),
            kit.horn(
                [
                    (0.2, -0.04, 0.16),
                    (0.36, -0.05, 0.26),
                    (0.46, -0.1, 0.17),
                    (0.43, -0.17, 0.04),
                ],
                0.075,
                rgb(0x6D6A8F),
            ).symmetric(),
        ).placed((0, -0.1, -0.03)),
        rig.arms(
            join(
                kit.limb((0.42, 0, 0.8), (0.61, -0.05, 0.44), 0.17, fur, 0.15),
                cuff.placed((0.62, -0.05, 0.4)),
                kit.ball((0.64, -0.07, 0.27), 0.15, hide),
                *claws,
            )
        ),
        _back(join(*crystals)),
        rig.legs(kit, (0.2, 0.34), 0.135, fur, hide),
    )


def demon(kit: Kit) -> Mesh:
    hide, dark, skull, chest = rgb(0xE8402F), rgb(0x3A1B38), (0.23, 0.21, 0.22), (0.37, 0.26, 0.32)
    web = [
        (0.1, 0.75),
        (0.3, 0.62),
        (0.46, 0.76),
        (0.66, 0.66),
        (0.78, 0.86),
        (1.04, 0.84),
        (0.94, 1.2),
        (0.62, 1.46),
        (0.3, 1.1),
    ]
    wrist = (0.62, -0.02, 1.45)
    wing = join(
        kit.slab(web, 0.025, rgb(0x8E2A5A)),
        kit.limb((0.15, -0.02, 0.85), wrist, 0.04, dark, 0.03),
        *(
            kit.limb(wrist, (x, -0.02, z), 0.024, dark, 0.01)
            for x, z in ((1.04, 0.84), (0.66, 0.66))
        ),
        kit.spike(wrist, (0.66, -0.02, 1.6), 0.035, BONE),
    )
    rune = shapes.polygon(
        (0, 0.16),
        (0.045, 0.06),
        (0.1, 0.1),
        (0.08, -0.05),
        (0, -0.13),
        (-0.08, -0.05),
        (-0.1, 0.1),
        (-0.045, 0.06),
    )
    prongs = kit.horn([(0, 0, 0.72), (0.11, 0, 0.78), (0.11, 0, 0.98)], 0.03, GOLD).symmetric()
    trident = join(
        kit.limb((0, 0, -0.3), (0, 0, 0.75), 0.02, dark),
        prongs,
        kit.spike((0, 0, 0.72), (0, 0, 1.06), 0.035, GOLD),
    )
    return join(
        join(
            kit.ball((0, 0, 0.64), chest, hide),
            painted(chest, (rune, _FIRE), (shapes.oval((0, 0), 0.04, 8), WHITE))
            .placed((0, -0.025, 0.62))
            .glowing(),
            kit.drum((0, 0, 0.3), (0, 0, 0.42), 0.27, dark),
            kit.block((0, -0.27, 0.37), (0.12, 0.04, 0.12), GOLD, roll=0.785),
            kit.horn(
                [(0, 0.2, 0.35), (0.3, 0.35, 0.14), (0.6, 0.25, 0.12), (0.76, 0.15, 0.34)],
                0.07,
                hide,
            ),
        ).on(BODY),
        _head(
            kit.ball((0, 0, 0), skull, hide),
            rig.glare(kit, skull, (0.095, 0.045), 0.05, _FIRE),
            rig.maw(kit, skull, -0.09, (0.13, 0.052), 7).placed((0, -0.01, 0)),
            kit.spike((0, -0.13, -0.17), (0, -0.22, -0.34), 0.06, dark),
            kit.spike((0.2, 0, 0), (0.38, 0.04, 0.06), 0.06, hide).symmetric(),
            kit.horn(
                [
                    (0.13, -0.03, 0.15),
                    (0.27, -0.04, 0.26),
                    (0.3, -0.06, 0.42),
                    (0.2, -0.08, 0.55),
                ],
                0.075,
                BONE,
            ).symmetric(),
            kit.spike((0, 0, 0.2), (0, 0.04, 0.44), 0.075, _FIRE).glowing(),
        ),
        rig.arms(
            join(
                kit.limb((0.37, 0, 0.78), (0.52, -0.06, 0.44), 0.1, hide, 0.11),
                kit.drum((0.48, -0.045, 0.54), (0.51, -0.055, 0.47), 0.125, GOLD),
                kit.dome((0.38, 0, 0.82), (0.17, 0.17, 0.13), dark, roll=-0.5),
                kit.spike((0.43, 0, 0.9), (0.56, 0, 1.06), 0.05, BONE),
            )
        ),
        trident.placed((-0.56, -0.16, 0.42), roll=0.2, pitch=0.15).on(RIGHT_ARM),
        _back(wing.placed((0, 0.24, 0))),
        rig.legs(kit, _HIP, 0.105, dark, INK),
    )


DESIGNS = {
    "general": (general, boss_moves.attack(0.6, 1.1, 0.0)),
    "warlord": (warlord, boss_moves.attack(2.5, 0.2, 0.04)),
    "mech": (mech, boss_moves.attack(-0.4, 0.7, 0.0)),
    "yeti": (yeti, boss_moves.attack(2.8, 0.3, 0.3)),
    "demon": (demon, boss_moves.attack(1.0, 1.9, 0.4)),
}


def boss(name: str) -> Model:
    build, attack = DESIGNS[name]
    skeleton = rig.biped(_HIP, _SHOULDER, 0.9)
    skeleton.add("back_r", (-0.15, 0.24, 0.85), BODY)
    skeleton.add("back_l", (0.15, 0.24, 0.85), BODY)
    clips = (
        Clip("idle", 2.4, boss_moves.idle),
        Clip("roar", 1.4, boss_moves.roar, loops=False),
        Clip("attack", 1.4, attack, loops=False),
        Clip("die", 2.0, boss_moves.collapse, loops=False),
    )
    return Model(detailed(build, 2.2), skeleton, clips, shadow_radius=0.75)


def head_of(name: str, kit: Kit) -> Mesh:
    """For its portrait."""
    whole = DESIGNS[name][0](kit)
    return replace(whole, triangles=whole.triangles[whole.joints[whole.triangles[:, 0]] == HEAD])
