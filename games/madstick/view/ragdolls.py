"""Draws figures from the poses of their parts, with all that they wear and carry."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.mesh.colour import WHITE, Colour, mix, rgb
from engine.render.crowd import Crowd
from engine.render.stage import Stage
from games.madstick.rules.anatomy import Slot
from games.madstick.rules.cast import Kind
from games.madstick.view.style import Outfit
from procedural_models.madstick import MODELS


class Puppet(NamedTuple):
    kind: Kind
    outfit: Outfit
    facing: int = 1
    helmet: bool = False
    alive: bool = True
    fast: bool = False
    """Its bandana streams."""
    flash: float = 0.0
    depth: float = 0.0
    size: float = 1.0


# For each slot: its model, its distance from the camera, its scale, and how brightly it is painted.
_BODY = {
    Slot.PELVIS: ("torso", 0.0, 0.88, 1.0),
    Slot.CHEST: ("torso", 0.0, 1.0, 1.0),
    Slot.GUN_ARM: ("limb", -0.24, 0.74, 1.12),
    Slot.GUN_FOREARM: ("forearm", -0.25, 1.0, 1.12),
    Slot.FREE_ARM: ("limb", 0.22, 0.74, 0.8),
    Slot.FREE_FOREARM: ("forearm", 0.22, 1.0, 0.8),
    Slot.NEAR_THIGH: ("limb", -0.08, 1.0, 1.0),
    Slot.NEAR_SHIN: ("shin", -0.08, 1.0, 1.0),
    Slot.FAR_THIGH: ("limb", 0.1, 1.0, 0.8),
    Slot.FAR_SHIN: ("shin", 0.1, 1.0, 0.8),
}

_ASHEN = rgb(0x7C8598)  # tells the dead from the living in a heap

_Fitting = tuple[str, Slot, float, float, Colour, int]
"""A model, the part that it rides on, its depth, scale and tint, and its clip."""


def _fittings(puppet: Puppet) -> list[_Fitting]:
    kind, outfit = puppet.kind, puppet.outfit
    body = outfit.body if puppet.alive else mix(outfit.body, _ASHEN, 0.4)
    red, green, blue, _ = body
    found: list[_Fitting] = [
        (
            f"{name}.camo" if kind.camouflage else name,
            slot,
            depth,
            scale,
            (red * lit, green * lit, blue * lit, 1),
            0,
        )
        for slot, (name, depth, scale, lit) in _BODY.items()
    ]
    found.append(("head", Slot.HEAD, 0, 1, body, not puppet.alive))
    if outfit.bandana:
        found.append(("bandana", Slot.HEAD, 0, 1, outfit.bandana, puppet.fast))
    if outfit.vest:
        found.append(("vest", Slot.CHEST, 0, 1, outfit.vest, 0))
    worn = (
        ("bucket" if puppet.helmet else None, Slot.HEAD, 0.0),
        (outfit.headgear, Slot.HEAD, 0.0),
        (outfit.backgear, Slot.CHEST, 0.0),
        (kind.weapon.name if puppet.alive else None, Slot.GUN_FOREARM, -0.25),
    )
    return found + [(name, slot, depth, 1, WHITE, 0) for name, slot, depth in worn if name]


class Ragdolls:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._crowds: dict[str, Crowd] = {}
        self._dressed_for: object = None
        self._spans: dict[str, slice] = {}

    def crowd(self, name: str) -> Crowd:
        if name not in self._crowds:
            self._crowds[name] = Crowd(self._stage, MODELS.build(name))
        return self._crowds[name]

    def draw(self, puppets: Sequence[Puppet], poses: Floats, seconds: float) -> None:
        """`poses` are rows of x, z and angle, with eleven columns a puppet."""
        dress = [puppet[:6] for puppet in puppets]
        if dress != self._dressed_for:
            self._dressed_for = dress
            self._dress(puppets)
        if not puppets:
            return
        x, z, angle = poses[:, self._part]
        flash, depth, size = np.array([puppet[6:] for puppet in puppets])[self._owner].T
        y, roll, scale = self._depth + depth, angle * self._facing, self._scale * size
        for name, rows in self._spans.items():
            crowd = self._crowds[name]
            clip = self._clip[rows]
            crowd.draw(
                x[rows],
                y[rows],
                z[rows],
                heading=self._heading[rows],
                roll=roll[rows],
                scale=scale[rows],
                tint=self._tint[rows],
                flash=flash[rows],
                clip=clip if len(crowd.model.clips) > 1 else 0,
                phase=seconds / crowd.model.clips[clip[0]].seconds,
            )

    def _dress(self, puppets: Sequence[Puppet]) -> None:
        """Work out who wears what. It changes far less often than the poses do."""
        worn = [
            (*fitting, owner) for owner, each in enumerate(puppets) for fitting in _fittings(each)
        ]
        worn.sort(key=lambda fitting: fitting[0])
        names, slots, depths, scales, tints, clips, owners = (
            zip(*worn, strict=True) if worn else [()] * 7
        )
        spans = {
            name: slice(names.index(name), len(names) - names[::-1].index(name))
            for name in set(names)
        }
        for name in self._spans.keys() - spans.keys():
            self._crowds[name].hide()
        for name in spans:
            self.crowd(name)
        self._spans, self._owner = spans, np.array(owners, int)
        stature, self._facing = (
            np.array([(each.kind.scale, each.facing) for each in puppets])
            .reshape(-1, 2)[self._owner]
            .T
        )
        self._part = self._owner * len(Slot) + np.array(slots, int)
        self._depth, self._scale = depths * stature, scales * stature
        self._heading, self._tint = math.pi * (self._facing < 0), np.array(tints)
        self._clip = np.array(clips, int)
