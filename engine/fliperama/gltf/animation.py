"""glTF's keyframes, and the matrices that its nodes' translations, rotations and scales make."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from fliperama.arrays import Floats
from fliperama.gltf.document import GltfFile
from fliperama.mesh.transform import normalized

_WIDTHS = {"translation": 3, "rotation": 4, "scale": 3, "weights": -1}


@dataclass(frozen=True)
class Channel:
    node: int
    path: str
    interpolation: str
    times: Floats
    values: Floats
    """(key, part, width). A spline's parts are in-tangent, value and out-tangent."""

    def at(self, seconds: float) -> Floats:
        times, keys = self.times, self.values[:, self.values.shape[1] // 2]
        after = int(np.searchsorted(times, seconds, side="right"))
        value: Floats = keys[max(0, after - 1)]
        if after in (0, len(times)) or self.interpolation == "STEP":
            return np.asarray(value)
        span = float(times[after] - times[after - 1])
        t, goal = (seconds - float(times[after - 1])) / span, keys[after]
        if self.interpolation == "CUBICSPLINE":
            leaving, arriving = self.values[after - 1, 2] * span, self.values[after, 0] * span
            bend: Floats = t * (1 - t) * ((1 - t) * leaving - t * arriving)
            t = t * t * (3 - 2 * t)
            value = value * (1 - t) + goal * t + bend
        elif self.path == "rotation":
            cosine = float(value @ goal)
            arc = np.arccos(min(abs(cosine), 0.99999))
            value = value * np.sin((1 - t) * arc) + goal * np.copysign(np.sin(t * arc), cosine)
        else:
            value = value * (1 - t) + goal * t
        return np.asarray(value)


@dataclass(frozen=True)
class Animation:
    name: str
    seconds: float
    channels: tuple[Channel, ...]


def read_animation(document: GltfFile, source: dict[str, Any], number: int) -> Animation:
    channels = []
    for channel in source["channels"]:
        target, sampler = channel["target"], source["samplers"][channel["sampler"]]
        if "node" not in target or target["path"] not in _WIDTHS:
            continue  # it animates something that an extension defines
        document.item("nodes", target["node"])
        times = document.array(sampler["input"]).ravel()
        interpolation = sampler.get("interpolation", "LINEAR")
        shape = len(times), 3 if interpolation == "CUBICSPLINE" else 1, _WIDTHS[target["path"]]
        values = document.array(sampler["output"]).astype(float).reshape(shape)
        channels.append(Channel(target["node"], target["path"], interpolation, times, values))
    seconds = max((float(channel.times[-1]) for channel in channels), default=0)
    return Animation(str(source.get("name") or number + 1), max(seconds, 1e-3), tuple(channels))


def matrices_of(translations: Floats, rotations: Floats, scales: Floats) -> Floats:
    x, y, z, w = normalized(rotations).T
    turn = np.array(
        [
            [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
            [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
            [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
        ]
    )
    matrices = np.tile(np.eye(4), (len(scales), 1, 1))
    matrices[:, :3, :3], matrices[:, :3, 3] = (
        turn.transpose(2, 0, 1) * scales[:, None],
        translations,
    )
    return matrices
