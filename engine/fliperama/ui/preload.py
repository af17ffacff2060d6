"""Draws icons and letters ahead of time, a few at a step: their first use would stall a frame."""

import string
from collections.abc import Iterable, Iterator
from itertools import chain

from fliperama.ui.painter import IconArt, icon_quad
from fliperama.ui.text import TextStyle, set_text


def preload_icons(arts: Iterable[IconArt], a_step: int = 1) -> Iterator[None]:
    for count, art in enumerate(arts, 1):
        icon_quad(art)
        if count % a_step == 0:
            yield


def preload_letters(style: TextStyle, signs: str) -> Iterator[None]:
    alphabets = string.ascii_lowercase, string.ascii_uppercase, "áãâçéêíóõú"
    for letters in (string.digits + signs, *alphabets):
        set_text(letters, style)
        yield


def at_once(*jobs: Iterator[None]) -> Iterator[None]:
    """With no step of its own, for a scene already in play, whose frames may be long."""
    for _step in chain(*jobs):
        pass
    return iter(())
