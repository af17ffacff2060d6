"""Arcana's protocol version, which a host and its guests must share."""

import zlib

from fliperama_games.arcana.contract import RULES
from fliperama_games.arcana.online.event_rows import FORMS
from fliperama_games.arcana.online.tables import SHAPES

_MESSAGES_VERSION = 2
# Hashed, so that any change to the snapshot layout changes the version by itself.
_LAYOUT = zlib.crc32(repr((SHAPES, list(FORMS.values()))).encode())

PROTOCOL_VERSION = f"{RULES.title} {_MESSAGES_VERSION} {RULES.version} {_LAYOUT:08x}"
