"""The title's picture in the launcher."""

from functools import partial

from fliperama.app import Poster
from fliperama.render import Display
from fliperama_games.squadx.view.backdrops import draw_charge
from fliperama_games.squadx.view.battlefield import Battlefield


def poster(display: Display) -> Poster:
    field = Battlefield(display)
    field.stage.camera.fit(Poster.ASPECT)
    draw_charge(field, 0)  # so that its models are on the stage when that is built
    return Poster(field.stage, partial(draw_charge, field))
