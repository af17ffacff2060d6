"""What a scene holds beside its meshes: named places, their properties, and lights."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from fliperama.arrays import Floats
from fliperama.gltf.asset import Asset
from fliperama.gltf.conventions import AXES, on_screen
from fliperama.mesh.lamp import Lamp
from fliperama.mesh.transform import Vector, normalized

_LIGHTS = "KHR_lights_punctual"
# A lamp with no range of its own ends where it gives this many lux. Blender's 100 W reach 9 m.
_FAINTEST = 64.0
_RANGES = 3.0, 60.0


class Place(NamedTuple):
    """A named node at rest, in the engine's axes."""

    name: str
    matrix: Floats
    properties: dict[str, Any]


def places(asset: Asset) -> list[Place]:
    matrices, nodes = AXES @ asset.scene_pose().matrices @ AXES.T, asset.json["nodes"]
    return [
        Place(asset.names[n], matrices[n], dict(extras) if isinstance(extras, dict) else {})
        for n in asset.shown
        for extras in [nodes[n].get("extras")]
        if asset.names[n]
    ]


def lamps(asset: Asset) -> Iterator[Lamp]:
    for light, position, direction, color in _lights(asset):
        if light["type"] == "directional":
            continue
        implied = math.sqrt(max(light.get("intensity", 1), 0) / _FAINTEST)
        reach = light.get("range") or min(max(implied, _RANGES[0]), _RANGES[1])
        cone = light.get("spot", {})
        angles = cone.get("innerConeAngle", 0), cone.get("outerConeAngle", math.pi / 4)
        if light.get("intensity", 1) > 0 and reach > 0:
            aim = direction if light["type"] == "spot" else None
            yield Lamp(position, color, float(reach), aim, (float(angles[0]), float(angles[1])))


def sun(asset: Asset) -> tuple[Vector, Vector] | None:
    """The way that its first directional light shines, and its color."""
    found = (each for each in _lights(asset) if each[0]["type"] == "directional")
    return next(((direction, color) for _light, _at, direction, color in found), None)


def _lights(asset: Asset) -> Iterator[tuple[dict[str, Any], Vector, Vector, Vector]]:
    known = asset.json.get("extensions", {}).get(_LIGHTS, {}).get("lights", ())
    matrices = AXES @ asset.scene_pose().matrices if known else np.empty(0)
    for node in asset.shown if known else ():
        if use := asset.json["nodes"][node].get("extensions", {}).get(_LIGHTS):
            light, matrix = known[use["light"]], matrices[node]
            color = on_screen(np.append(light.get("color", (1, 1, 1)), 1.0))
            yield light, _vector(matrix[:, 3]), _vector(normalized(-matrix[:3, 2])), _vector(color)


def _vector(values: Floats) -> Vector:
    x, y, z = values[:3].tolist()
    return x, y, z
