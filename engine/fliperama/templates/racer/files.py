"""Writes the racer's assets."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np

from fliperama import sounds
from fliperama.arrays import Floats
from fliperama.audio.synth.filters import band_pass, low_pass
from fliperama.audio.synth.oscillators import noise, saw, square
from fliperama.audio.synth.samples import SAMPLE_RATE, normalize
from fliperama.mesh import join, rgb, solids
from fliperama.mesh.color import WHITE, Color
from fliperama.mesh.mesh import Mesh, grid_triangles
from fliperama.mesh.transform import Vector
from fliperama.templates import kit
from fliperama.templates.racer.car import car

# The line that the road is smoothed from. The start is on its first side.
_CORNERS = (
    (50, -60), (50, 20), (50, 75), (5, 85), (-5, 30), (-45, 25), (-50, 70), (-100, 60),
    (-95, 0), (-95, -75), (-50, -88), (-15, -62), (12, -100), (50, -98),
)  # fmt: skip
_STEP, _HALF_ROAD, _FENCE = 3.0, 6.5, 12.0
_START, _RAMP = (50, -10), (-95, -2)
_CONES = (-30, 27), (-55, -80), (20, 80)
_RED, _BLUE, _CREAM, _IRON = rgb(0xE8393A), rgb(0x2F6FE0), rgb(0xFFF6E6), rgb(0x3B3552)


class _Track:
    """The road's middle, at even steps from the start."""

    def __init__(self) -> None:
        line = np.array(_CORNERS, float)
        for _ in range(5):  # Chaikin's corner cutting
            after = np.roll(line, -1, axis=0)
            line = np.stack([0.75 * line + 0.25 * after, 0.25 * line + 0.75 * after], 1).reshape(
                -1, 2
            )
        line = np.roll(line, -int(np.hypot(*(line - _START).T).argmin()), axis=0)
        line = np.vstack([line, line[:1]])
        along = np.append(0, np.hypot(*np.diff(line, axis=0).T).cumsum())
        steps = np.linspace(0, along[-1], 4 * round(along[-1] / _STEP / 4), endpoint=False)
        self.points = np.column_stack([np.interp(steps, along, axis) for axis in line.T])
        x, y = (np.roll(self.points, -1, axis=0) - np.roll(self.points, 1, axis=0)).T
        self.headings = np.arctan2(x, -y)
        self.lefts = np.column_stack([np.cos(self.headings), np.sin(self.headings)])

    def at(self, step: int, left: float = 0.0, z: float = 0.0) -> Vector:
        x, y = self.points[step] + self.lefts[step] * left
        return x, y, z

    def nearest(self, place: tuple[float, float]) -> int:
        return int(np.hypot(*(self.points - place).T).argmin())

    def put(self, mesh: Mesh, step: int, left: float = 0.0) -> Mesh:
        return mesh.placed(self.at(step, left), heading=self.headings[step])

    def strip(self, profile: list[tuple[float, float]], *colors: Color) -> Mesh:
        """A profile of (left, z), from left to right, swept all the way round in stripes."""
        count, (left, z) = len(self.points), np.array(profile).T
        steps = (np.arange(2 * count) + 1) // 2
        flat = self.points[steps % count, None] + self.lefts[steps % count, None] * left[:, None]
        points = np.dstack([flat, np.broadcast_to(z, flat.shape[:2])]).reshape(-1, 3)
        paint = np.array(colors)[np.arange(2 * count) // 2 % len(colors)].repeat(len(z), axis=0)
        cells = grid_triangles(2 * count, len(z))
        triangles = cells[cells.min(axis=1) // len(z) % 2 == 0]
        uvs = np.column_stack(
            [np.tile(np.linspace(0, 1, len(z)), 2 * count), steps.repeat(len(z)) / 4]
        )
        return replace(Mesh.of(points, points, paint, triangles), uvs=uvs).faceted()


def write(folder: Path) -> None:
    track = _Track()
    _textures(folder)
    _circuit(track).save(folder / "track.glb")
    car().save(folder / "car.glb")
    kit.save_model(folder / "scenery.glb", _scenery(track))
    kit.save_model(folder / "cone.glb", _cone())
    _sounds(folder)


def _circuit(track: _Track) -> kit.Scene:
    scene, edge = kit.Scene(), _HALF_ROAD
    scene.add("road", track.strip([(edge, 0.03), (-edge, 0.03)], WHITE), texture="road.png")
    curbs = [
        track.strip([(x + 0.5, 0.04), (x - 0.5, 0.04)], _RED, _CREAM)
        for x in (edge + 0.5, -edge - 0.5)
    ]
    wall = (0.35, 0), (0.35, 1), (0.2, 1.2), (-0.2, 1.2), (-0.35, 1), (-0.35, 0)
    fences = [
        track.strip([(side * _FENCE + x, z) for x, z in wall], _BLUE, _BLUE, _CREAM, _CREAM)
        for side in (-1, 1)
    ]
    scene.add("fences", join(*curbs, *fences))
    wedge = solids.extrusion([(4, 0), (-3, 1.25), (-3.3, 0)], 7, rgb(0xFFC93C))
    scene.add("ramp", track.put(wedge.placed(heading=math.pi / 2), track.nearest(_RAMP)))
    squares = [
        solids.box((1, 1, 0.02), (_IRON, WHITE)[(x + y) % 2]).placed((x, y - 1, 0.04))
        for x in range(-6, 7)
        for y in range(3)
    ]
    scene.add("line", track.put(join(*squares), 0))
    scene.mark_all("way", [track.at(step) for step in range(0, len(track.points), 2)])
    for number in range(4):
        step = -2 - 2 * number
        scene.mark(
            f"grid.{number}", track.at(step, 5 * (number % 2 - 0.5), 0.1), track.headings[step]
        )
    cones = [
        track.at(track.nearest(at) + n, 4.5 - 0.7 * n, 0.05) for at in _CONES for n in range(5)
    ]
    scene.mark_all("cone", cones)
    return scene


def _scenery(track: _Track) -> Mesh:
    chance, parts = np.random.default_rng(5), [track.put(_gantry(), 0)]
    parts += [track.put(_stand(), step, -_FENCE - 2) for step in (3, 10)]
    for seed, place in enumerate(chance.uniform((-135, -130), (90, 120), (420, 2))):
        away = np.hypot(*(track.points - place).T)
        if _FENCE + 3 < away.min() < _FENCE + 26 and away[:15].min() > _FENCE + 12:
            plant = kit.tree(seed) if seed % 4 else kit.bush(seed)
            parts.append(
                plant.placed((place[0], place[1], 0), scale=chance.uniform(1.6, 2.6), heading=seed)
            )
    for turn in np.linspace(0, math.tau, 18, endpoint=False):
        size, green = chance.uniform(38, 60), rgb(0x4FA365 + 0x081008 * int(chance.integers(3)))
        hill = solids.dome((size, size, size * chance.uniform(0.4, 0.8)), green, 16).unlined()
        parts.append(hill.placed((190 * math.cos(turn) - 22, 200 * math.sin(turn), -1)))
    return join(*parts)


def _gantry() -> Mesh:
    post = solids.box((0.9, 0.9, 8), _IRON, 0.15).placed((_FENCE + 1, 0, 4))
    banner = [
        solids.box((1, 0.5, 1), (_IRON, WHITE)[(x + z) % 2]).placed((x, 0, 6.5 + z))
        for x in range(-12, 13)
        for z in range(2)
    ]
    return join(
        post.symmetric(), *banner, solids.box((28, 1.1, 0.6), _RED, 0.15).placed((0, 0, 8.2))
    )


def _stand() -> Mesh:
    """Rows of people under a roof, on the road's right."""
    shirts, parts = (_RED, _BLUE, rgb(0xFFC93C), _CREAM, rgb(0x8E5BE8)), []
    for row in range(4):
        x, top = -1 - 1.5 * row, 1.4 + 0.9 * row
        parts.append(solids.box((1.5, 18, top), rgb(0xC9C6DA), 0.08).placed((x, 0, top / 2)))
        for seat in range(12):
            shirt = solids.sphere((0.4, 0.45, 0.55), shirts[(seat * 3 + row * 2) % 5], 6)
            head = solids.sphere(0.3, rgb((0xF2C29B, 0x9A6238)[(seat + row) % 3 == 0]), 6)
            parts.append(
                join(shirt, head.placed((0, 0, 0.7))).placed((x, 1.4 * seat - 7.7, top + 0.4))
            )
    awning = [
        solids.box((7.5, 2, 0.25), (_RED, _CREAM)[n % 2]).placed((-3.4, 2 * n - 8, 7.4), roll=0.12)
        for n in range(9)
    ]
    posts = [solids.box((0.3, 0.3, 7), _IRON).placed((-6.5, y, 3.5)) for y in (-8.6, 8.6)]
    return join(*parts, *awning, *posts)


def _cone() -> Mesh:
    orange, bands = rgb(0xFF7A1E), ((0.36, 0.26, 0.25), (0.26, 0.18, 0.55), (0.18, 0.07, 0.85))
    return join(
        solids.box((0.85, 0.85, 0.1), orange, 0.03).placed((0, 0, 0.05)),
        *(
            solids.cylinder(low, 0.3, (orange, WHITE)[n % 2], 10, top_radius=high).placed((0, 0, z))
            for n, (low, high, z) in enumerate(bands)
        ),
    )


def _textures(folder: Path) -> None:
    across, down = kit.texel_grid()
    kit.save_grass(folder / "grass.png")
    aside: Floats = np.abs(across - 0.5)
    lines = ((aside < 0.012) & (down < 0.45)) | (np.abs(aside - 0.465) < 0.01)
    asphalt = 0.1 + 0.025 * kit.flecks(150, 0.01, 0.03, 6)
    kit.save_texture(folder / "road.png", np.where(lines, 1, asphalt), 0x474760, 0xF4F0E6)


def _sounds(folder: Path) -> None:
    """The engine is a second of whole cycles, so that its loop has no seam."""
    engine = low_pass(saw(60, 2) + 0.6 * square(30, 2) + 0.4 * saw(91, 2), 700)
    kit.save_sound(folder / "engine.wav", 0.5 * normalize(engine)[SAMPLE_RATE // 2 :][:SAMPLE_RATE])
    squeal = band_pass(noise(1, seed=1), 1300, resonance=14)
    kit.save_sound(folder / "skid.wav", 0.5 * normalize(squeal))
    for name, effect in {"bump": sounds.HIT, "beep": sounds.COIN, "lap": sounds.WIN}.items():
        kit.save_sound(folder / f"{name}.wav", effect)
