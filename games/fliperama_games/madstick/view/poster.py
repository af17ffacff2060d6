"""The title's picture in the launcher."""

from fliperama.app import Poster
from fliperama.render import Display
from fliperama_games.madstick.progress import Progress
from fliperama_games.madstick.view.backdrop import Backdrop
from fliperama_games.madstick.view.ragdolls import Ragdolls
from fliperama_games.madstick.view.streetscape import Streetscape
from fliperama_games.madstick.view.style import hero_outfit


def poster(display: Display) -> Poster:
    street = Streetscape(display)
    backdrop, outfit = Backdrop(street, Ragdolls(street.stage)), hero_outfit(Progress())
    street.stage.camera.fit(Poster.ASPECT)
    backdrop.draw(outfit, 0, (0, 1.8), 2.3)
    return Poster(street.stage, lambda seconds: backdrop.draw(outfit, seconds, (0, 1.8), 2.3))
