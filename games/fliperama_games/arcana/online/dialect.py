"""What two programs must share to play together."""

import zlib

from fliperama_games.arcana.contract import RULES
from fliperama_games.arcana.online.happenings import FORMS
from fliperama_games.arcana.online.tables import SHAPES

_MESSAGES_VERSION = 1
# A change to a snapshot's layout then needs nobody to remember a version.
_LAYOUT = zlib.crc32(repr((SHAPES, list(FORMS.values()))).encode())

DIALECT = f"{RULES.title} {_MESSAGES_VERSION} {RULES.version} {_LAYOUT:08x}"
