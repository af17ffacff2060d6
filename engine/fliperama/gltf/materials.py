"""A glTF file's materials as the engine's. Only color, emission and alpha carry over."""

import math
from typing import Any

import numpy as np

from fliperama.arrays import Floats
from fliperama.gltf.asset import Asset
from fliperama.gltf.conventions import on_screen
from fliperama.gltf.primitives import Primitive
from fliperama.mesh.material import Bitmap, Material, Wrap

_NEAREST = 9728
_WRAPS: dict[int, Wrap] = {33071: "clamp", 33648: "mirror", 10497: "repeat"}


def read_material(asset: Asset, source: dict[str, Any]) -> Material:
    use, glow = source.get("pbrMetallicRoughness", {}).get("baseColorTexture"), _glow_use(source)
    extensions, mode = source.get("extensions", {}), source.get("alphaMode")
    strength = extensions.get("KHR_materials_emissive_strength", {}).get("emissiveStrength", 1)
    emission = np.multiply(source.get("emissiveFactor", (0, 0, 0)), strength)
    emission = on_screen(np.append(emission / max(1, emission.max()), 1))[:3]
    sampler = _sampler(asset, use or glow)
    return Material(
        shading="unlit" if "KHR_materials_unlit" in extensions else "smooth",
        texture=_bitmap(asset, use),
        pixelated=sampler.get("magFilter") == _NEAREST,
        wrap=(_WRAPS[sampler.get("wrapS", 10497)], _WRAPS[sampler.get("wrapT", 10497)]),
        emission=tuple(emission.tolist()) if emission.any() else None,
        emission_texture=_bitmap(asset, glow) if emission.any() else None,
        translucent=mode == "BLEND",
        cutout=float(source.get("alphaCutoff", 0.5)) if mode == "MASK" else 0.0,
        two_sided=bool(source.get("doubleSided")),
    )


def vertex_colors(part: Primitive, source: dict[str, Any]) -> Floats:
    """With the material's own color in them, as it shows on screen."""
    factor = source.get("pbrMetallicRoughness", {}).get("baseColorFactor", 1)
    colors = on_screen(part.attributes["COLOR_0"] * np.asarray(factor, np.float32))
    if source.get("alphaMode", "OPAQUE") == "OPAQUE":
        colors[:, 3] = 1
    return colors


def texture_coordinates(part: Primitive, source: dict[str, Any]) -> Floats | None:
    use = source.get("pbrMetallicRoughness", {}).get("baseColorTexture") or _glow_use(source) or {}
    change = use.get("extensions", {}).get("KHR_texture_transform", {})
    name = f"TEXCOORD_{change.get('texCoord', use.get('texCoord', 0))}"
    if not use and name not in part.attributes:
        return None
    cosine, sine = math.cos(change.get("rotation", 0)), math.sin(change.get("rotation", 0))
    given = part.attributes.get(name, np.zeros((len(part.attributes["POSITION"]), 2)))
    turned = given * change.get("scale", 1) @ [[cosine, -sine], [sine, cosine]]
    uvs: Floats = turned + change.get("offset", 0)
    return uvs


def _glow_use(source: dict[str, Any]) -> dict[str, Any] | None:
    return source.get("emissiveTexture")


def _bitmap(asset: Asset, use: dict[str, Any] | None) -> Bitmap | None:
    if use is None or not asset.textures:
        return None
    return asset.pictures[asset.textures[use["index"]][0]].bitmap


def _sampler(asset: Asset, use: dict[str, Any] | None) -> dict[str, Any]:
    if use is None or not asset.textures or (number := asset.textures[use["index"]][1]) < 0:
        return {}
    sampler: dict[str, Any] = asset.json["samplers"][number]
    return sampler
