"""Readers for the values of Mad Stick's flags."""

import re

from engine.app.flags import whole_number
from engine.physics.backends import BACKENDS, Backend, require
from games.madstick.rules.commands import LAST_LEVEL

parse_level = whole_number(1, LAST_LEVEL)


def parse_levels(text: str) -> range:
    found = re.fullmatch(r"\s*(\d+)\s*(?:(?:-|–|\.\.)\s*(\d+)\s*)?", text)
    if not found:
        raise ValueError(f"{text!r} is not a level or a range of levels, like 3 or 1-{LAST_LEVEL}")
    first, last = parse_level(found[1]), parse_level(found[2] or found[1])
    if first > last:
        raise ValueError(f"{text!r} runs backwards: write {last}-{first}")
    return range(first, last + 1)


def parse_backend(text: str) -> Backend:
    for backend in BACKENDS:
        if text.strip().lower() in (backend, f"{backend}3d"):
            require(backend)
            return backend
    raise ValueError(f"{text!r} is not a physics backend. Valid choices: {', '.join(BACKENDS)}")
