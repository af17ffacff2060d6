"""For a maker's tests: the real game, drawn offscreen and played by script.

pytest loads its fixture `play` by itself, wherever the engine is installed.
"""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.testing.playing import Playing
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = ["Playing"]
