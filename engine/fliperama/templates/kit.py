"""What makes the templates' files: scenes as .glb, textures as PNG, and sounds as WAV."""

import math
import wave
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from fliperama.arrays import Array, Floats
from fliperama.audio.sound import Effect
from fliperama.audio.synth.samples import SAMPLE_RATE, Signal
from fliperama.gltf.conventions import linear, to_gltf
from fliperama.gltf.writer import GlbWriter, Json
from fliperama.mesh import join, rgb, solids
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.transform import ORIGIN, Vector, normalized
from fliperama.packaging.icons import write_png

TEXELS = 128


class Scene:
    """Named objects, as Blender would export them."""

    def __init__(self) -> None:
        self._out = GlbWriter()
        self._materials: dict[tuple[str | None, bool], int] = {}

    def add(
        self,
        name: str,
        mesh: Mesh,
        at: Vector = ORIGIN,
        *,
        texture: str | None = None,
        glows: bool = False,
    ) -> None:
        attributes: dict[str, Array] = {
            "POSITION": to_gltf(mesh.positions),
            "NORMAL": to_gltf(normalized(mesh.normals)),
            "COLOR_0": linear(mesh.colors),
        }
        if texture and mesh.uvs is not None:
            attributes["TEXCOORD_0"] = mesh.uvs
        primitive = self._out.primitive(attributes, mesh.triangles, self._material(texture, glows))
        self._node(name, at, {"mesh": self._out.add("meshes", {"primitives": [primitive]})})

    def mark(self, name: str, at: Vector, heading: float = 0.0, **properties: Any) -> None:
        """An Empty, turned by so many radians."""
        turn = [0, math.sin(heading / 2), 0, math.cos(heading / 2)]
        self._node(name, at, {"rotation": turn} | ({"extras": properties} if properties else {}))

    def mark_all(self, name: str, places: Sequence[Vector]) -> None:
        for number, at in enumerate(places):
            self.mark(f"{name}.{number:03}", at)

    def save(self, path: Path) -> None:
        path.write_bytes(self._out.glb(list(range(len(self._out.lists["nodes"])))))

    def _node(self, name: str, at: Vector, more: Json) -> None:
        place = to_gltf(np.array([at], float))[0].round(3).tolist()
        self._out.add("nodes", {"name": name, "translation": place} | more)

    def _material(self, texture: str | None, glows: bool) -> int:
        if (texture, glows) not in self._materials:
            surface: Json = {"metallicFactor": 0}
            if texture:
                image = self._out.add("images", {"uri": texture})
                surface["baseColorTexture"] = {
                    "index": self._out.add("textures", {"source": image})
                }
            glow = [1, 0.6, 0.12] if glows else [0, 0, 0]
            material = {"pbrMetallicRoughness": surface, "emissiveFactor": glow}
            self._materials[texture, glows] = self._out.add("materials", material)
        return self._materials[texture, glows]


def save_model(path: Path, mesh: Mesh) -> None:
    (scene := Scene()).add(path.stem, mesh)
    scene.save(path)


def tiled(mesh: Mesh, meters: float) -> Mesh:
    """With a texture that repeats every so many meters, laid on from the nearest axis."""
    loose = mesh.unwelded()
    a, b, c = loose.positions.reshape(-1, 3, 3).transpose(1, 0, 2)
    axis = np.abs(np.cross(b - a, c - a)).argmax(axis=1).repeat(3)
    x, y, z = loose.positions.T / meters
    return replace(
        loose, uvs=np.column_stack([np.where(axis == 0, y, x), -np.where(axis == 2, y, z)])
    )


def save_texture(path: Path, shades: Floats, dark: int, light: int) -> None:
    """From a grid of shares between two colors."""
    start, end = np.array(rgb(dark)), np.array(rgb(light))
    pixels = start + (end - start) * shades.clip(0, 1)[..., None]
    write_png(np.asarray(pixels * 255 + 0.5, np.uint8), path)


def texel_grid() -> tuple[Floats, Floats]:
    """From 0 to 1, across and down."""
    across, down = np.meshgrid(*[(np.arange(TEXELS) + 0.5) / TEXELS] * 2)
    return across, down


def flecks(count: int, width: float, height: float, seed: int) -> Floats:
    """Ovals that are lighter or darker, up to 1 either way, and that wrap round the edges."""
    (across, down), found = texel_grid(), np.zeros((TEXELS, TEXELS))
    for x, y, shade in np.random.default_rng(seed).uniform(-1, 1, (count, 3)):
        away = np.hypot(((across - x) % 1 - 0.5) / width, ((down - y) % 1 - 0.5) / height)
        found += shade * np.clip(4 * (1 - away), 0, 1)
    return found


def save_grass(path: Path) -> None:
    across, down = texel_grid()
    squares = (across < 0.5) ^ (down < 0.5)
    save_texture(
        path, 0.4 + 0.22 * squares + 0.22 * flecks(60, 0.012, 0.035, 1), 0x4FA347, 0x93D860
    )


def save_sound(path: Path, sound: Effect | Signal) -> None:
    samples = sound.samples() * sound.volume if isinstance(sound, Effect) else sound
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, SAMPLE_RATE, len(samples), "NONE", ""))
        file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())


def tree(seed: int) -> Mesh:
    """A pine or a round one, about 4 m high."""
    trunk = solids.cylinder(0.28, 1.8, rgb(0x8A5A3B), 7, top_radius=0.2).placed((0, 0, 0.9))
    if seed % 2:
        tiers = (
            solids.cylinder(
                1.5 - 0.35 * n, 1.5, rgb(0x23865A + n * 0x0A1404), 9, top_radius=0.15
            ).placed((0, 0, 1.9 + 0.9 * n))
            for n in range(3)
        )
        return join(trunk, *tiers)
    green = rgb((0x5DBB4A, 0xF59AB8, 0x86CC4A)[seed // 2 % 3])
    puffs = ((0, 0, 2.9), 1.25), ((0.8, 0.2, 2.3), 0.85), ((-0.75, -0.25, 2.4), 0.9)
    return join(trunk, *(solids.sphere(size, green, 9).placed(at) for at, size in puffs))


def bush(seed: int) -> Mesh:
    """A shrub, a rock or a toadstool."""
    if seed % 3 == 0:
        return solids.sphere((0.6, 0.45, 0.4), rgb(0xA9A6BD), 6).faceted().placed(heading=seed)
    if seed % 3 == 1:
        stem = solids.cylinder(0.12, 0.4, rgb(0xFFF0D8), 7).placed((0, 0, 0.2))
        return join(stem, solids.dome((0.36, 0.36, 0.26), rgb(0xE8483F), 10).placed((0, 0, 0.35)))
    leaves = solids.sphere(0.45, rgb(0x3C9B4C), 8)
    return join(leaves.placed((0, 0, 0.25)), leaves.placed((0.45, 0.1, 0.12), scale=0.75))
