"""The halo round what glows."""

from panda3d.core import Texture

from fliperama.render.display import Display
from fliperama.render.target import RenderTarget

# Each pass: how many dp one of its pixels covers, and how many of its pixels it smears.
_PASSES = (2, 0.5), (4, 1.0), (8, 0.5), (8, 1.0), (8, 1.5), (8, 0.5)
_FIRST_ORDER = 20


class Bloom:
    """A solid's alpha in the scene says how little of it glows, so a white wall has no halo."""

    def __init__(self, display: Display, scene: Texture, density: float) -> None:
        self._targets: list[RenderTarget] = []
        for order, (coarseness, reach) in enumerate(_PASSES, _FIRST_ORDER):
            width, height = (round(side / (coarseness * density)) for side in display.size)
            target = RenderTarget(display, (width, height), order, depth=False)
            if self._targets:
                target.blur(self.texture, reach)
            else:
                target.blur(scene, reach, "GLOW_ONLY")
            self._targets.append(target)

    @property
    def texture(self) -> Texture:
        return self._targets[-1].texture

    def close(self) -> None:
        for target in self._targets:
            target.close()
