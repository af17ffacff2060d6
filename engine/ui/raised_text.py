"""Thick lettering with an outline, for the names of games."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from engine.mesh.colour import CLEAR, Colour
from engine.ui.painter import Painter
from engine.ui.text import SetText

_LAYERS, _LAYER_EMS = 4, 0.02


class Raised(NamedTuple):
    text: SetText
    x: float
    y: float
    face: Colour
    side: Colour


def paint_raised(painter: Painter, pieces: Sequence[Raised], ink: Colour) -> None:
    # The ink goes down first, so that no letter's outline covers its neighbour.
    for inking, layer in product((True, False), range(_LAYERS, -1, -1)):
        for text, x, y, face, side in pieces:
            fill = ink if inking else side if layer else face
            painter.text(
                text, x, y + layer * _LAYER_EMS * text.size, fill, ink if inking else CLEAR
            )
