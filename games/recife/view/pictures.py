"""The sprites of the sea."""

from engine.mesh import glows
from engine.mesh.raster import rasterise
from engine.render.textures import Atlas
from procedural_models.recife.backdrop import bubble_art

_SIZE = 160


def sea_atlas() -> Atlas:
    return Atlas.of(
        {
            "bubble": rasterise(bubble_art(), _SIZE),
            "dot": glows.dot(_SIZE),
            "glow": glows.glow(_SIZE),
            "ring": glows.ring(_SIZE),
            "sparkle": glows.sparkle(_SIZE),
        }
    )
