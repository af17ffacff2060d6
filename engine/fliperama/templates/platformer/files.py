"""Writes the platformer's assets."""

import math
from pathlib import Path

import numpy as np

from fliperama import sounds
from fliperama.gltf.export import export
from fliperama.mesh import join, rgb, solids
from fliperama.mesh.color import WHITE
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.transform import Vector
from fliperama.templates import kit
from fliperama.templates.platformer.hero import hero

# The middle of its top, and its width and length.
_ISLANDS = (
    ((0, 0, 0), 14, 14),
    ((0, 18, 2.5), 11, 10),
    ((-2.5, 26.5, 2.5), 3.2, 3.2),
    ((2, 31.5, 3.2), 3.2, 3.2),
    ((-1.5, 36.5, 3.2), 3.2, 3.2),
    ((0, 45.5, 3.2), 11, 11),
    ((0, 59.5, 9.2), 10, 9),
    ((0, 81.5, 9.2), 12, 11),
)
_FAR_ISLANDS = ((-19, 14, -1), (20, 26, 1), (-22, 44, 3), (19, 58, 4), (-18, 76, 6), (24, 92, 7))
_COINS = (
    (0, 1, 0), (0, 4, 0), (0, 8.5, 0.7), (0, 11.5, 1.9), (3, 17, 2.5), (-2.5, 26.5, 2.5),
    (2, 31.5, 3.2), (-1.5, 36.5, 3.2), (-2.8, 44, 3.2), (0, 53, 6.5), (2.5, 59, 9.2),
    (0, 70, 9.2), (0, 79, 9.2),
)  # fmt: skip
_ROUTE = (
    (0, 12, 2), (3, 17, 2.5), (-2, 22, 2.5), (-2.5, 26.8, 2.5), (2, 31.8, 3.2), (-1.5, 36.8, 3.2),
    (-2.8, 44.4, 3.2), (0, 49, 3.2), (0, 52, 3.2), (0, 56.5, 9.2), (2.5, 59.4, 9.2),
    (0, 62.5, 9.2), (0, 70.4, 9.2), (0, 85, 9.2), (0, 90, 9.2),
)  # fmt: skip
_LAMPS = (-3, 1, 0), (-3, 17, 2.5), (2.8, 43, 3.2), (-2.6, 60, 9.2)
_IRON, _GOLD = rgb(0x3B3552), rgb(0xFFC93C)

_LAVA = """\
// A surface shader. The engine calls this for each pixel, and then adds light, shadow and fog.
void surface(inout Surface s) {
    vec2 p = s.position.xy * 0.45;
    p += 0.9 * sin(p.yx * 0.7 + time * 0.5);
    p += 0.4 * sin(p.yx * 1.7 - time * 0.3);
    float crust = abs(sin(p.x) + sin(p.y * 1.2));
    s.color = mix(vec3(1.0, 0.72, 0.2), vec3(0.95, 0.32, 0.1), smoothstep(0.08, 0.2, crust));
    s.color = mix(s.color, vec3(0.55, 0.12, 0.16), smoothstep(0.7, 0.8, crust));
    s.emission = s.color * (1.0 - 0.6 * smoothstep(0.1, 0.8, crust));
}
"""


def write(folder: Path) -> None:
    _textures(folder)
    _level().save(folder / "level.glb")
    (folder / "hero.glb").write_bytes(export(hero()))
    (folder / "lava.frag").write_text(_LAVA, "utf-8")
    _lamp().save(folder / "lamp.glb")
    models = {
        "coin": _coin(),
        "flag": _flag(),
        "lift": _deck(3.8, 3.8),
        "beam": _deck(2.6, 9.5),
        "plants": _plants(),
    }
    for name, mesh in models.items():
        kit.save_model(folder / f"{name}.glb", mesh)
    heard = {"coin": sounds.COIN, "jump": sounds.JUMP, "fall": sounds.HIT, "won": sounds.WIN}
    for name, effect in heard.items():
        kit.save_sound(folder / f"{name}.wav", effect)


def _level() -> kit.Scene:
    level, islands = kit.Scene(), [*_ISLANDS, *((at, 8, 7) for at in _FAR_ISLANDS)]
    turf = [_block((x, y, z), (wide, long, 0.6), 0.2) for (x, y, z), wide, long in islands]
    rock = [part for island in islands for part in _rock(*island)]
    ramp = solids.box((4, 6.6, 0.5), WHITE, 0.08).placed((0, 10.05, 1), pitch=math.atan2(2.5, 6))
    steps = [_block((0, 84.5, 9.2 + n * 0.3), (5.5 - n, 5.5 - n, 0.5), 0.06) for n in (1, 2)]
    level.add("turf", kit.tiled(join(*turf), 4), texture="grass.png")
    level.add("rock", kit.tiled(join(*rock, ramp, *steps), 3), texture="stone.png")
    level.mark("spawn", (0, -3, 0))
    level.mark("flag", (0, 84.5, 9.8))
    level.mark("lift", (0, 53, 3.2), rise=6)
    level.mark("beam", (0, 70, 9.2))
    level.mark_all("coin", [(x, y, z + 0.8) for x, y, z in _COINS])
    level.mark_all("lamp", _LAMPS)
    wall = [
        (1.15 * (n + row / 2 - 1), 47.5, 3.76 + 1.1 * row)
        for row in range(3)
        for n in range(3 - row)
    ]
    level.mark_all("crate", [*wall, (3, 2, 0.56), (4.2, 2.4, 0.56), (3.6, 2.2, 1.67)])
    level.mark_all("route", _ROUTE)
    return level


def _block(top: Vector, size: Vector, bevel: float) -> Mesh:
    return solids.box(size, WHITE, bevel).placed((top[0], top[1], top[2] - size[2] / 2))


def _rock(top: Vector, wide: float, long: float) -> list[Mesh]:
    """It narrows in steps, down into the lava."""
    x, y, z = top
    tiers = (0.94, 0.5, 2.2), (0.78, 2.6, 2.4), (0.6, 4.9, z + 2)
    return [
        _block((x, y, z - drop), (wide * share, long * share, high), 0.25)
        for share, drop, high in tiers
    ]


def _plants() -> Mesh:
    """Round the islands' rims, clear of the way."""
    chance, parts = np.random.default_rng(3), list[Mesh]()
    for (x, y, z), wide, long in (*_ISLANDS, *((at, 8, 7) for at in _FAR_ISLANDS)):
        for side in (-1, 1) if wide > 4 else ():
            for along in np.linspace(1.2 - long / 2, long / 2 - 1.2, round(long / 2.6)):
                seed, size = int(chance.integers(60)), chance.uniform(0.7, 1.05)
                plant = kit.tree(seed) if len(parts) % 2 else kit.bush(seed)
                at = x + side * (wide / 2 - chance.uniform(0.6, 1)), y + along, z
                parts.append(plant.placed(at, scale=size, heading=seed))
    return join(*parts)


def _deck(wide: float, long: float) -> Mesh:
    """Planks in an iron frame, with its top at its origin."""
    count = round(long / 0.75)
    planks = [
        solids.box(
            (wide - 0.2, long / count - 0.06, 0.3), rgb(0xC98F58 - n % 2 * 0x101008), 0.05
        ).placed((0, (n + 0.5) * long / count - long / 2, -0.15))
        for n in range(count)
    ]
    rail = solids.box((0.25, long + 0.1, 0.45), _IRON, 0.06).placed((wide / 2 - 0.1, 0, -0.225))
    engine = solids.cylinder(0.5, 0.6, _GOLD, 10, top_radius=1).placed((0, 0, -0.6))
    return join(*planks, rail.symmetric(), engine)


def _coin() -> Mesh:
    rim = [(0, -0.04), (0.28, -0.04), (0.32, -0.08), (0.4, -0.06), (0.4, 0.06), (0.32, 0.08)]
    disc = solids.lathe([*rim, (0.28, 0.04), (0, 0.04)], _GOLD, 16).placed(pitch=math.pi / 2)
    return join(disc, solids.box((0.1, 0.16, 0.34), rgb(0xFFF0A8), 0.03))


def _flag() -> Mesh:
    cloth = solids.extrusion([(0, 2.5), (1.7, 3.05), (0, 3.6)], 0.08, rgb(0xE8393A), 0.02)
    pole = solids.cylinder(0.08, 3.7, rgb(0xFFF1DC), 8).placed((0, 0, 1.85))
    return join(cloth, pole, solids.sphere(0.18, _GOLD).placed((0, 0, 3.8)))


def _lamp() -> kit.Scene:
    post = [(0, 0), (0.3, 0), (0.26, 0.3), (0.08, 0.45), (0.07, 1.9), (0.26, 2), (0, 2)]
    roof = solids.cylinder(0.4, 0.3, _IRON, 6, top_radius=0.03).placed((0, 0, 2.62))
    lamp = kit.Scene()
    lamp.add("post", join(solids.lathe(post, _IRON, 8), roof))
    glass = solids.cylinder(0.2, 0.48, rgb(0xFFE6A0), 6, top_radius=0.28)
    lamp.add("glass", glass, (0, 0, 2.24), glows=True)
    return lamp


def _textures(folder: Path) -> None:
    across, down = kit.texel_grid()
    kit.save_grass(folder / "grass.png")
    row = np.floor(down * 4)
    along = across * 2 + row / 2
    edge = np.minimum(0.5 - np.abs(down * 4 % 1 - 0.5), 2 * (0.5 - np.abs(along % 1 - 0.5)))
    bricks = np.clip(edge * 12, 0, 1) * (0.7 + 0.1 * ((3 * row + np.floor(along) % 2 * 2) % 4))
    kit.save_texture(
        folder / "stone.png", bricks + 0.08 * kit.flecks(40, 0.04, 0.02, 2), 0x6B5470, 0xD9B8A0
    )
    rim = np.maximum(np.abs(across - 0.5), np.abs(down - 0.5))
    brace = np.minimum(np.abs(across - down) / 1.4 - 0.07, 0.36 - rim)
    planks = 0.35 + 0.25 * np.clip(10 * (0.5 - np.abs(down * 5 % 1 - 0.5)), 0, 1)
    wood = np.where(brace < 0, 0.9, planks) * np.clip(np.abs(brace) * 60, 0.2, 1)
    kit.save_texture(
        folder / "crate.png", wood + 0.07 * kit.flecks(50, 0.12, 0.008, 4), 0x5E3520, 0xE8AC62
    )
