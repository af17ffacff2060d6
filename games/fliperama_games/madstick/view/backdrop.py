"""Figures posed by hand, for the menus and the poster."""

import math
from collections.abc import Sequence

import numpy as np

from fliperama.render import Crowd, Sprites
from fliperama.sim import Floats
from fliperama_games.madstick.rules.anatomy import figure_parts
from fliperama_games.madstick.rules.cast import HERO, KINDS
from fliperama_games.madstick.view.ragdolls import Appearance, Ragdolls
from fliperama_games.madstick.view.streetscape import Streetscape
from fliperama_games.madstick.view.style import ENEMY_OUTFITS, Outfit
from fliperama_models.madstick import MODELS

# Each part's angle, in the order of `Slot`.
_DIVING = (0.5, 0.3, -0.15, 1.3, 1.3, -1.5, -0.9, 1.6, 0.3, 0.2, -1.3)
_THROWN = (-0.9, -1.1, -1.5, -2.7, -3.3, 2.2, 2.9, -1.3, -0.5, -0.3, 0.5)
_CHARGING = (0.25, 0.35, 0.1, -2.3, -3.0, 0.9, -0.3, -0.9, 0.2, 0.7, 1.5)


def posed(x: float, z: float, angles: Sequence[float], scale: float = 1.0) -> Floats:
    """Rows of x, z and angle for a figure whose pelvis is at (x, z)."""
    places: list[tuple[float, float]] = []
    for part, angle in zip(figure_parts(scale), angles, strict=True):
        if places:
            (x, z), turn = places[part.parent], angles[part.parent]
            x -= part.pivot * math.sin(turn) + part.offset * math.sin(angle)
            z += part.pivot * math.cos(turn) + part.offset * math.cos(angle)
        places.append((x, z))
    return np.vstack([np.transpose(places), angles])


class Backdrop:
    """The hero, in mid-flip and slow motion, has just shot a barrel."""

    def __init__(self, street: Streetscape, ragdolls: Ragdolls) -> None:
        self._street, self._ragdolls = street, ragdolls
        self._props = [Crowd(street.stage, MODELS.build(name)) for name in ("crate", "barrel")]
        self._sprites = Sprites(street.stage, street.atlas)

    def draw(
        self, hero: Outfit, seconds: float, middle: tuple[float, float], half_height: float
    ) -> None:
        self._street.enter("docks")
        self._street.draw(*middle, half_height, seconds)
        drift = 0.07 * math.sin(seconds * 1.1)
        cast = (
            (Appearance(HERO, hero, fast=True), -1.7, 2.1 + drift, _DIVING),
            (
                Appearance(KINDS["recruit"], ENEMY_OUTFITS["recruit"], alive=False, facing=-1),
                1.45,
                2.3 - drift,
                _THROWN,
            ),
            (
                Appearance(
                    KINDS["bucket"], ENEMY_OUTFITS["bucket"], helmet=True, facing=-1, depth=0.6
                ),
                3.0,
                0.95,
                _CHARGING,
            ),
        )
        poses = np.hstack(
            [posed(x, z, np.add(angles, drift * 0.5).tolist()) for _, x, z, angles in cast]
        )
        self._ragdolls.draw([appearance for appearance, *_ in cast], poses, seconds * 0.4)
        self._props[0].draw(
            [-3.1, -2.2, -2.7, 2.7], 0.5, [0.4, 0.4, 1.2, 3.3 + drift], roll=[0, 0, 0, 0.6 + drift]
        )
        self._props[1].draw(0.55, 0, 0.62, roll=0.35)
        names = "flash", "flash", "flash", "slug", "block", "block", "block"
        self._sprites.draw(
            [0.75, 0.5, -0.85, 0.1, 1.7, 2.0, 1.55],
            [0.9, 0.8, -0.4, -0.4, -0.4, -0.4, -0.4],
            np.add([0.85, 0.7, 2.3, 2.04, 3.0, 2.85, 3.2], drift),
            picture=[self._street.atlas.indices[name] for name in names],
            width=np.multiply([2.5, 1.7, 0.6, 0.7, 0.12, 0.09, 0.08], 1 + drift),
            roll=[seconds * 0.1, 0.5, 0, -0.27, 0.4, 1, 2],
            tint=[(1, 0.55, 0.3, 1), *[(1, 1, 1, 1)] * 3, *[(0.9, 0.12, 0.15, 1)] * 3],
        )

    def hide(self) -> None:
        for crowd in self._props:
            crowd.hide()
        self._sprites.draw((), 0, 0, picture=0, width=0)
