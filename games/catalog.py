"""The finished titles, in the order in which the launcher shows them."""

from engine.app.title import Catalog
from games.arcana.title import TITLE as ARCANA
from games.horizonte.title import TITLE as HORIZONTE
from games.launcher.home import HOME
from games.madstick.title import TITLE as MADSTICK
from games.recife.title import TITLE as RECIFE
from games.squadx.title import TITLE as SQUADX

CATALOG = Catalog(HOME, titles=(RECIFE, HORIZONTE, MADSTICK, ARCANA, SQUADX))
