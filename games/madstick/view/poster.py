"""The title's picture in the launcher."""

from engine.app.title import POSTER_ASPECT, Poster
from engine.render.display import Display
from games.madstick.progress import Progress
from games.madstick.view.ragdolls import Ragdolls
from games.madstick.view.streetscape import Streetscape
from games.madstick.view.style import hero_outfit
from games.madstick.view.tableau import Tableau


def poster(display: Display) -> Poster:
    street = Streetscape(display)
    tableau, outfit = Tableau(street, Ragdolls(street.stage)), hero_outfit(Progress())
    street.stage.camera.fit(POSTER_ASPECT)
    tableau.draw(outfit, 0, (0, 1.8), 2.3)
    return Poster(street.stage, lambda seconds: tableau.draw(outfit, seconds, (0, 1.8), 2.3))
