"""The data that a maker's game keeps from one match to the next."""

import json
from typing import Any

import numpy as np

MOST_BYTES = 65_536
_KINDS = "numbers, text, True, False, None, and lists and dicts of those with text for keys"


def encoded(saved: Any) -> str:
    """As JSON. It raises ValueError for what would not come back the same."""
    try:
        text = json.dumps(saved, allow_nan=False, default=_plain)
    except (TypeError, ValueError, RecursionError) as error:
        raise ValueError(f"self.saved holds only {_KINDS}: {error}") from None
    if len(text) > MOST_BYTES:
        raise ValueError(f"self.saved holds at most {MOST_BYTES:,} bytes, not {len(text):,}")
    if not isinstance(saved, dict) or json.loads(text) != saved:
        raise ValueError(f"self.saved is a dict of {_KINDS}. Use a list for a tuple or a Vec3")
    return text


def _plain(value: object) -> object:
    if not isinstance(value, np.generic):
        raise TypeError(f"it has a {type(value).__name__}")
    return value.item()
