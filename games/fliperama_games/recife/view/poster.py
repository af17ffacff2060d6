"""The title's picture in the launcher: the four creatures, close up, over the reef."""

import math

from fliperama.app import Poster
from fliperama.render import Crowd, Display, OrthographicCamera, Stage
from fliperama_games.recife.rules.balance import BLUEFISH, CLOWNFISH, SEAHORSE, SPECIES, TURTLE
from fliperama_games.recife.view.pictures import sea_atlas
from fliperama_games.recife.view.seascape import Seascape
from fliperama_models.recife import MODELS

_WIDTH, _HEIGHT = 800, 500
# Species, x, depth, size, and which way it faces.
_CAST = (
    (TURTLE, 175, 135, 76, 1),
    (BLUEFISH, 650, 110, 52, -1),
    (SEAHORSE, 675, 290, 56, -1),
    (CLOWNFISH, 395, 262, 104, 1),
)


def poster(display: Display) -> Poster:
    camera = OrthographicCamera()
    camera.frame(_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT)
    stage = Stage(display, camera)
    seascape = Seascape(stage, sea_atlas())
    crowds = [Crowd(stage, MODELS.build(SPECIES[species].name)) for species, *_ in _CAST]

    def animate(seconds: float) -> None:
        seascape.draw(_WIDTH, _HEIGHT, seconds, seconds)
        for crowd, (_, x, depth, size, facing) in zip(crowds, _CAST, strict=True):
            bob = seconds * 1.6 + x
            crowd.draw(
                x,
                0,
                9 * math.sin(bob) - depth,
                roll=facing * (0.08 + 0.07 * math.cos(bob)),
                scale=size,
                stretch=(facing, 1, 1),
                phase=seconds / crowd.model.clips[0].seconds,
            )

    return Poster(stage, animate)
