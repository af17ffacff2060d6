"""The finished titles, in the order in which the launcher shows them."""

from engine.app.title import Catalog
from games.launcher.home import HOME
from games.recife.title import TITLE as RECIFE

CATALOG = Catalog(HOME, titles=(RECIFE,))
