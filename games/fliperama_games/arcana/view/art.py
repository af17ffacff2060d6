"""The sprite sheet and the floors: baked from the models at the first opening, then cached."""

import math
from collections.abc import Callable, Generator, Iterator
from functools import partial

from panda3d.core import Texture

from fliperama.render import Cel, Display, Ground, Sheet, bake
from fliperama.sim import Array, Floats
from fliperama.store import ArrayCache
from fliperama_games.arcana.rules.content import GUARDIANS, HEROES
from fliperama_models.arcana import FIGURES, MODELS, REALMS, THINGS
from fliperama_models.arcana.spells import PICTURES

FRAMES = 4
"""Of each clip."""
IDLE, MOVE, ATTACK, INTERACT, HURT = range(0, 5 * FRAMES, FRAMES)
"""Where each clip starts in a figure's strip."""
UNIT = 36.0
"""World units to a unit of a model."""
FLOOR_SIDE = 512.0

_ELEVATION, _FACING_RIGHT, _FACING_US = math.radians(30), math.radians(35), math.radians(12)
_INK_UNITS = 0.042
# Pixels to a model's unit. Heroes are shown large in the menus; guardians would fill the sheet.
_HERO_PIXELS, _GUARDIAN_PIXELS, _PIXELS = 104, 54, 72
_CLOSE_UP_PIXELS = {"opening_chest": 220}
_SOURCES = (
    "fliperama_models.arcana",
    "fliperama.mesh",
    "fliperama.gltf",
    "fliperama.render",
    "fliperama.shaders",
    __package__,
)


class Art:
    def __init__(self, arrays: dict[str, Array]) -> None:
        self.sheet = Sheet(arrays)
        self.first = self.sheet.first
        self.floors: dict[str, Texture] = {name: Ground.texture(arrays[name]) for name in REALMS}


def load_art(display: Display) -> Generator[float | None, None, Art]:
    """Load or bake the art, yielding progress from 0 to 1, or None to wait for a frame."""
    salt = bytes([display.software]) + display.replacements.fingerprint(MODELS.title)
    cache = ArrayCache("arcana", _SOURCES, salt)
    if (arrays := cache.load()) is None:
        jobs = dict(_strips(display))
        strips, arrays = {}, {}
        for done, (name, job) in enumerate(jobs.items()):
            while (cels := job()) is None:
                yield None
            strips[name] = cels
            # The figures come first, and are most of the work.
            yield 0.7 * min(1, done / len(FIGURES)) + 0.2 * done / len(jobs)
        for done, (name, realm) in enumerate(REALMS.items()):
            arrays[name] = Ground.pack(realm.floor())
            yield 0.9 + 0.1 * done / len(REALMS)
        arrays |= Sheet.pack(strips)
        cache.store(arrays)
    return Art(arrays)


def _strips(display: Display) -> Iterator[tuple[str, Callable[[], list[Cel] | None]]]:
    render = partial(bake, display, elevation=_ELEVATION, outline=_INK_UNITS)

    def baked(name: str, angle: float, frames: int, pixels: int) -> list[Cel] | None:
        return render(MODELS.build(name), heading=angle, frames=frames, unit=pixels)

    def flat(picture: Callable[[], Floats]) -> list[Cel]:
        return [Cel.centred(picture())]

    for name in FIGURES:
        pixels = (
            _HERO_PIXELS if name in HEROES else _GUARDIAN_PIXELS if name in GUARDIANS else _PIXELS
        )
        yield name, partial(baked, name, _FACING_RIGHT, FRAMES, pixels)
    for name in THINGS:
        angle = _FACING_RIGHT if name in ("familiar", "thief") else _FACING_US
        yield name, partial(baked, name, angle, FRAMES, _CLOSE_UP_PIXELS.get(name, _PIXELS))
    for realm in REALMS.values():
        for name in realm.props:
            yield name, partial(baked, name, _FACING_US, 1, _PIXELS)
    for name, picture in PICTURES.items():
        yield f"spell.{name}", partial(flat, picture)
