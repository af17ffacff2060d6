"""Instanced drawing, cameras, light and quality on Panda3D."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.render.baking import bake
    from fliperama.render.cameras import Camera, OrthographicCamera, PerspectiveCamera
    from fliperama.render.crowd import Crowd
    from fliperama.render.display import Display
    from fliperama.render.ground import Ground
    from fliperama.render.layers import Cels, Strokes
    from fliperama.render.mixed_crowd import MixedCrowd
    from fliperama.render.particles import Burst, Particles
    from fliperama.render.scenery import Piece, Scenery
    from fliperama.render.shake import Shake
    from fliperama.render.sheet import Cel, Sheet
    from fliperama.render.sky import Sky
    from fliperama.render.sprites import Sprites
    from fliperama.render.stage import Light, Stage
    from fliperama.render.target import RenderTarget
    from fliperama.render.textures import Atlas, picture_texture
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = [
    "Atlas",
    "Burst",
    "Camera",
    "Cel",
    "Cels",
    "Crowd",
    "Display",
    "Ground",
    "Light",
    "MixedCrowd",
    "OrthographicCamera",
    "Particles",
    "PerspectiveCamera",
    "Piece",
    "RenderTarget",
    "Scenery",
    "Shake",
    "Sheet",
    "Sky",
    "Sprites",
    "Stage",
    "Strokes",
    "bake",
    "picture_texture",
]
