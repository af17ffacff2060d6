"""An icon's files."""

from collections.abc import Callable
from pathlib import Path

from panda3d.core import Filename, Texture

from fliperama.arrays import Array

_SIZES = 16, 32, 48, 64, 128, 192, 256, 512


def write_icons(icon: Callable[[int], Array], folder: Path) -> list[Path]:
    return [write_png(icon(size), folder / f"{size}.png") for size in _SIZES]


def write_png(pixels: Array, path: Path) -> Path:
    """From RGBA bytes, top row first."""
    texture = Texture()
    height, width, _ = pixels.shape
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image_as(pixels[::-1].tobytes(), "RGBA")
    if not texture.write(Filename.from_os_specific(str(path))):
        raise OSError(f"cannot write {path}")
    return path
