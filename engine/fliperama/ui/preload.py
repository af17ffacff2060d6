"""Draws icons and letters ahead of time, a few at a step: their first use would stall a frame."""

import string
from collections.abc import Iterable, Iterator
from itertools import product

from fliperama.ui.painter import IconArt, icon_quad
from fliperama.ui.text import TextStyle

_ALPHABETS = string.ascii_lowercase, string.ascii_uppercase, "áãâçéêíóõú"


def preload_glyphs(
    icons: Iterable[IconArt],
    styles: Iterable[TextStyle] = (),
    symbols: str = "",
    *,
    icons_a_step: int = 1,
    at_once: bool = False,
) -> Iterator[None]:
    """Render icons and letters ahead of their first use, as steps for a scene's `load`.

    Each style gets the digits, the alphabet and the `symbols`. `at_once` does it all now and
    returns no steps, for a scene that is already in play.
    """

    def steps() -> Iterator[None]:
        for count, art in enumerate(icons, 1):
            icon_quad(art)
            if count % icons_a_step == 0:
                yield
        for style, letters in product(styles, (string.digits + symbols, *_ALPHABETS)):
            style.layout(letters)
            yield

    if not at_once:
        return steps()
    for _step in steps():
        pass
    return iter(())
