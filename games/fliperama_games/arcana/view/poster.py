"""The title's picture in the launcher, drawn from the models so that nothing need be baked."""

import math

import numpy as np

from fliperama.app import Poster
from fliperama.mesh import Drawing, Model, glows, rgb, shapes
from fliperama.render import Atlas, Crowd, Display, Light, PerspectiveCamera, Sprites, Stage
from fliperama_games.arcana.view.style import ICE
from fliperama_models.arcana import MODELS, spells

_NIGHT = rgb(0x1B1040)
_FOES = "mushroom", "skeleton", "slime", "imp"
_RING = np.arange(44)


def poster(display: Display) -> Poster:
    stage = Stage(
        display, PerspectiveCamera(30), Light(sky=_NIGHT, fog=(9.0, 19.0), outline_width=2.6)
    )
    stage.camera.fit(Poster.ASPECT)
    stage.camera.orbit((0, 0.5, 0.95), 7.6, 0, 0.42)
    floor = Drawing().fill(shapes.oval((0, 0), 22), rgb(0x2B2160))
    floor.fill(shapes.oval((0, 0), 2.2, 48), rgb(0x40308A)).stamp(spells.magic_circle(), scale=2.1)
    Crowd(stage, Model(floor.mesh().placed(pitch=-math.pi / 2), flat=True)).draw(z=-0.02)
    hero, foes = Crowd(stage, MODELS["blue"]()), [Crowd(stage, MODELS[name]()) for name in _FOES]
    pictures = {"glow": glows.glow(96), "orb": spells.arcane_orb().rasterize(96)}
    magic = Sprites(stage, Atlas.of(pictures))
    turn, reach = _RING * 2.39996, 2.5 + _RING * 0.09
    x, y = reach * np.cos(turn), reach * np.sin(turn)
    behind = (y > -0.9) | (abs(x) > 2.2)

    def animate(seconds: float) -> None:
        hero.draw(
            heading=0.45,
            scale=1.35,
            clip=hero.model.clip_index("interact"),
            phase=seconds * 0.8 + 0.25,
        )
        for n, crowd in enumerate(foes):
            own = behind & (n == _RING % len(foes))
            facing = np.arctan2(-x[own], y[own] + 1.5)
            crowd.draw(
                x[own],
                y[own],
                heading=facing,
                clip=crowd.model.clip_index("move"),
                phase=seconds + turn[own],
            )
        spin = np.arange(4) * math.tau / 4 + seconds * 1.6 + 0.6
        places = np.tile([1.5 * np.cos(spin), 1.5 * np.sin(spin), np.full(4, 0.8)], 2)
        halo = np.repeat([1, 0], 4)
        magic.draw(*places, picture=1 - halo, width=0.36 + halo * 1.1, tint=ICE, additive=halo)

    animate(0)
    return Poster(stage, animate)
