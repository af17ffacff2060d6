"""glTF's keyframes, and the matrices that its nodes' translations, rotations and scales make."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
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
        return np.asarray(sampled([self], np.array([seconds]))[0, 0])


def sampled(channels: Sequence[Channel], seconds: Floats) -> Floats:
    """(time, channel, width), for channels that share their keys' times, path and interpolation."""
    first = channels[0]
    times, values = first.times, np.stack([channel.values for channel in channels], axis=2)
    keys = values[:, values.shape[1] // 2]
    after = np.searchsorted(times, seconds, side="right")
    before, after = np.maximum(after - 1, 0), np.minimum(after, len(times) - 1)
    value: Floats = keys[before]
    if first.interpolation == "STEP" or len(times) == 1:
        return value
    span = (times[after] - times[before]).astype(float)[:, None, None]
    t, goal = (seconds - times[before])[:, None, None] / np.where(span, span, np.inf), keys[after]
    if first.interpolation == "CUBICSPLINE":
        leaving, arriving = values[before, 2] * span, values[after, 0] * span
        bend = t * (1 - t) * ((1 - t) * leaving - t * arriving)
        t = t * t * (3 - 2 * t)
        value = value * (1 - t) + goal * t + bend
    elif first.path == "rotation":
        cosine = (value * goal).sum(axis=2, keepdims=True)
        arc = np.arccos(np.minimum(np.abs(cosine), 0.99999))
        value = value * np.sin((1 - t) * arc) + goal * np.copysign(np.sin(t * arc), cosine)
    else:
        value = value * (1 - t) + goal * t
    return value


@dataclass(frozen=True)
class Animation:
    name: str
    seconds: float
    channels: tuple[Channel, ...]

    @cached_property
    def alike(self) -> list[list[Channel]]:
        """Its nodes' channels, in groups that are sampled at once."""
        groups: dict[object, list[Channel]] = {}
        for each in self.channels:
            if each.path != "weights":
                key = each.path, each.interpolation, each.times.tobytes()
                groups.setdefault(key, []).append(each)
        return list(groups.values())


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
