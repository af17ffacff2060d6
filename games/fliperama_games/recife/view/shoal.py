"""Draws the creatures of a world."""

import numpy as np

from fliperama.mesh import rgb
from fliperama.render import Atlas, Sprites, Stage
from fliperama.sim import Interpolator
from fliperama_games.recife.rewards import COLORS
from fliperama_games.recife.rules.balance import CLOWNFISH, FADE_TICKS, SPECIES
from fliperama_games.recife.rules.state import Creatures
from fliperama_games.recife.view.variants import Variants

TILT = 0.11
"""The most that a creature noses up or down as it bobs, in radians."""

_JUMP = 40  # only a resize moves a creature this far in one tick


class Shoal:
    def __init__(self, stage: Stage, atlas: Atlas) -> None:
        self._atlas = atlas
        colors = {kind.name: [each.key for each in COLORS[kind.name]] for kind in SPECIES}
        self._halos = Sprites(stage, atlas)
        # Caught creatures are drawn behind free ones, which can still be clicked.
        self._caught = [Variants(stage, *each, fading=True) for each in colors.items()]
        self._bubbles = Sprites(stage, atlas)
        self._free = [Variants(stage, *each) for each in colors.items()]
        self.follow(Creatures())

    def choose(self, species: int, color: str) -> None:
        self._free[species].choose(color)
        self._caught[species].choose(color)

    def follow(self, creatures: Creatures) -> None:
        self._creatures = creatures
        self._motion = Interpolator(teleport=_JUMP)
        self.capture()

    def capture(self) -> None:
        """Call after each tick."""
        them = self._creatures
        self._motion.capture(them.id, them.x, them.y, them.bob_angle, them.fade_ticks)
        groups = them.species + len(SPECIES) * them.caught
        self._rows = [np.flatnonzero(groups == group) for group in range(2 * len(SPECIES))]

    def draw(self, alpha: float, *, reduce_motion: bool) -> None:
        them = self._creatures
        x, y, bob, fade_ticks = self._motion.blend(alpha)
        facing, fade = np.sign(them.velocity), fade_ticks / FADE_TICKS
        roll = TILT * -np.cos(bob) * facing * (not reduce_motion)
        swum = bob / them.bob_rate  # seconds, offset for each creature
        jolt = np.exp(-9 * fade) * them.caught * (not reduce_motion)
        squash = 0.3 * jolt * np.cos(fade * 22)
        opacity = 1 - fade * fade
        for group, (variants, rows) in enumerate(
            zip(self._free + self._caught, self._rows, strict=True)
        ):
            crowd = variants.crowd
            if not len(rows):
                crowd.hide()
                continue
            clip = int(group >= len(SPECIES))
            crowd.draw(
                x[rows],
                0,
                -y[rows],
                roll=roll[rows],
                scale=them.size[rows],
                stretch=((facing * (1 + squash))[rows], 1, 1 - squash[rows]),
                clip=clip,
                phase=swum[rows] / crowd.model.clips[clip].seconds,
                opacity=opacity[rows],
                flash=jolt[rows],
            )

        golden = self._rows[CLOWNFISH]
        self._halos.draw(
            x[golden],
            0,
            -y[golden],
            picture=self._atlas.indices["glow"],
            width=them.size[golden] * 6.4,
            height=them.size[golden] * 5,
            tint=rgb(0xFFC94A, 0.75),
            additive=0.6,
        )
        held = them.caught
        self._bubbles.draw(
            x[held],
            0,
            -y[held],
            picture=self._atlas.indices["bubble"],
            width=(them.size * (3.7 - 1.6 * jolt))[held],
            opacity=opacity[held] * 0.7,
        )
