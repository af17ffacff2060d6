"""Draws figures from the poses of their parts, with all that they wear and carry."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from fliperama.mesh import WHITE, Color, mix, rgb
from fliperama.render import Crowd, Stage
from fliperama.sim import Floats, Ints
from fliperama_games.madstick.rules.anatomy import Slot
from fliperama_games.madstick.rules.cast import Kind
from fliperama_games.madstick.view.style import Outfit
from fliperama_models.madstick import MODELS, WORN


class Appearance(NamedTuple):
    kind: Kind
    outfit: Outfit
    helmet: bool = False
    alive: bool = True
    fast: bool = False
    """Its bandana streams."""
    gun: str | None = None
    """In place of its kind's own."""
    facing: int = 1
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

_Fitting = tuple[str, Slot, float, float, Color, int]
"""A model, the part that it rides on, its depth, scale and tint, and its clip."""


def _fittings(
    kind: Kind, outfit: Outfit, helmet: bool, alive: bool, fast: bool, gun: str | None
) -> list[_Fitting]:
    body = outfit.body if alive else mix(outfit.body, _ASHEN, 0.4)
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
    found.append(("head", Slot.HEAD, 0, 1, body, not alive))
    if outfit.bandana:
        found.append(("bandana", Slot.HEAD, 0, 1, outfit.bandana, fast))
    if outfit.vest:
        found.append(("vest", Slot.CHEST, 0, 1, outfit.vest, 0))
    found += [(name, Slot.HEAD, 0, 1, tint, 0) for name, tint in outfit.disguise]
    held = (gun or kind.weapon.name) if alive else None
    worn = (
        ("bucket" if helmet else None, Slot.HEAD, 0.0),
        (outfit.headgear, Slot.HEAD, 0.0),
        (outfit.backgear, Slot.CHEST, 0.0),
        (held, Slot.GUN_FOREARM, -0.25),
        (held if held == "submachine_gun" else None, Slot.FREE_FOREARM, 0.22),
    )
    return found + [(name, slot, depth, 1, WHITE, 0) for name, slot, depth in worn if name]


@lru_cache(maxsize=256)
def _costume(
    kind: Kind, outfit: Outfit, helmet: bool, alive: bool, fast: bool, gun: str | None
) -> Floats:
    """One row for each fitting: its index in WORN, slot, clip, depth, scale and tint."""
    return np.array(
        [
            (WORN.index(name), slot, clip, depth * kind.scale, scale * kind.scale, *tint)
            for name, slot, depth, scale, tint, clip in _fittings(
                kind, outfit, helmet, alive, fast, gun
            )
        ]
    )


class Ragdolls:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._crowds: dict[str, Crowd] = {}
        self._dressed_for: object = None
        self._shown: dict[Crowd, tuple[slice, Ints | int, float]] = {}
        """Each crowd's rows, their clips, and the first one's length."""

    def crowd(self, name: str) -> Crowd:
        if name not in self._crowds:
            self._crowds[name] = Crowd(self._stage, MODELS.build(name))
        return self._crowds[name]

    def draw(self, appearances: Sequence[Appearance], poses: Floats, seconds: float) -> None:
        """`poses` are rows of x, z and angle, with eleven columns for each figure."""
        if (dress := [appearance[:6] for appearance in appearances]) != self._dressed_for:
            self._dress([_costume(*each) for each in dress])
            self._dressed_for = dress
        x, z, angle = poses[:, self._part]
        facing, flash, depth, size = np.array([appearance[6:] for appearance in appearances])[
            self._owner
        ].T
        heading, scale = math.pi * (facing < 0), self._scale * size
        rows = Crowd.rows(
            x, self._depth + depth, z, heading, angle * facing, scale, self._tint, flash
        )
        for crowd, (span, clip, length) in self._shown.items():
            crowd.show(rows[span], clip, seconds / length)

    def _dress(self, costumes: Sequence[Floats]) -> None:
        """Sort all that is worn by model. It changes far less often than the poses do."""
        worn = np.concatenate(costumes)
        order = np.argsort(worn[:, 0], kind="stable")
        worn = worn[order]
        models, slots, clips = worn[:, :3].T.astype(int)
        self._owner = np.repeat(np.arange(len(costumes)), [len(each) for each in costumes])[order]
        self._part = self._owner * len(Slot) + slots
        self._depth, self._scale, self._tint = worn[:, 3], worn[:, 4], worn[:, 5:]
        starts = np.flatnonzero(np.diff(models, prepend=-1)).tolist()
        before, self._shown = self._shown, {}
        for start, end in pairwise([*starts, len(worn)]):
            crowd = self.crowd(WORN[models[start]])
            known = crowd.model.clips
            clip = clips[start:end] if len(known) > 1 else 0
            length = known[clips[start] if len(known) > 1 else 0].seconds
            self._shown[crowd] = slice(start, end), clip, length
        for crowd in before.keys() - self._shown.keys():
            crowd.hide()
