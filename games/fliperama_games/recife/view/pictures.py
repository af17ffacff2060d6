"""The sprites of the sea."""

from fliperama.mesh import glows
from fliperama.render import Atlas
from fliperama_models.recife.backdrop import bubble_art

_SIZE = 160


def sea_atlas() -> Atlas:
    return Atlas.of(
        {
            "bubble": bubble_art().rasterize(_SIZE),
            "dot": glows.dot(_SIZE),
            "glow": glows.glow(_SIZE),
            "ring": glows.ring(_SIZE),
            "sparkle": glows.sparkle(_SIZE),
        }
    )
