"""The finished titles, in the order in which the launcher shows them."""

import sys

from fliperama.app import Catalog
from fliperama.cli import run
from fliperama_games.arcana.title import TITLE as ARCANA
from fliperama_games.horizonte.title import TITLE as HORIZONTE
from fliperama_games.launcher.home import HOME
from fliperama_games.madstick.title import TITLE as MADSTICK
from fliperama_games.recife.title import TITLE as RECIFE
from fliperama_games.squadx.title import TITLE as SQUADX

CATALOG = Catalog(HOME, titles=(RECIFE, HORIZONTE, MADSTICK, ARCANA, SQUADX))


def main() -> int:
    """The `fliperama` command."""
    return run(CATALOG, sys.argv[1:])
