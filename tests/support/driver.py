"""The engine's driver of an offscreen app, and the scene that most of our tests start from."""

from fliperama.runs.launch import Launch
from fliperama.testing.driver import Driver, pixels_of
from fliperama_games.catalog import CATALOG

__all__ = ["PAD", "Driver", "launcher", "pixels_of"]

PAD = 1


def launcher(app):
    return CATALOG.home.open(app, CATALOG.titles, Launch(seed=1))
