"""How a surface takes the light: its shading, texture, glow and transparency."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Literal

from fliperama.arrays import Array

Shading = Literal["toon", "smooth", "unlit"]
Wrap = Literal["repeat", "clamp", "mirror"]


@dataclass(frozen=True, eq=False)
class Bitmap:
    """A picture for a texture, which is decoded only when it is drawn."""

    name: str
    decode: Callable[[], Array]
    """Gives RGBA bytes, top row first."""

    @cached_property
    def has_holes(self) -> bool:
        return bool((self.decode()[..., 3] < 128).any())


@dataclass(frozen=True)
class ShaderCode:
    """A maker's GLSL file, which defines one function that the engine calls."""

    file: str
    function: Literal["surface", "vertex", "effect"]
    source: str


@dataclass(frozen=True, kw_only=True)
class Material:
    """How a shape or a model looks. What is left as None stays as the model has it."""

    shading: Shading | None = None
    """Shapes are "toon", with bands of light. Files are "smooth". "unlit" has no shading."""
    outline: bool | None = None
    """By default only "toon" has one."""
    texture: str | Bitmap | None = None
    """A PNG or JPEG file in `assets`, which the entity's color tints."""
    tiling: float | tuple[float, float] | None = None
    """How many times the texture repeats across a face."""
    pixelated: bool | None = None
    """Whether texels stay sharp squares, and are not blended."""
    emission: float | str | Sequence[float] | None = None
    """A color to glow in, or a number up to 1 to glow in its own. At high quality it blooms."""
    opacity: float | None = None
    """Under 1 it is translucent, and so are the texture's translucent texels."""
    cutout: float | None = None
    """Texels whose alpha is under this are holes. A texture that has such is cut at 0.5."""
    two_sided: bool | None = None
    """Whether the backs of its faces are drawn."""
    shader: str | ShaderCode | Sequence[str | ShaderCode] | None = None
    """A GLSL file in `assets` that defines `surface` or `vertex`, or one of each."""
    emission_texture: str | Bitmap | None = None
    """A picture in `assets` that multiplies the emission."""
    translucent: bool | None = None
    """Whether a texture's or a shader's alpha is blended even at full opacity."""
    wrap: tuple[Wrap, Wrap] | None = None
    """What lies beyond the texture's edges, across and up. By default it repeats."""

    def over(self, base: "Material") -> "Material":
        """Another material, with what this one sets."""
        own = {each.name: getattr(self, each.name) for each in fields(self)}
        return replace(base, **{name: value for name, value in own.items() if value is not None})

    @property
    def blends(self) -> bool:
        """Whether what is behind it shows through."""
        return bool(self.translucent) or (self.opacity is not None and self.opacity < 1)

    @property
    def outlined(self) -> bool:
        """Whether it has an outline, by its own choice or by its shading."""
        if self.outline is None:
            return self.shading in (None, "toon") and not (self.blends or self.cutout)
        return self.outline

    @property
    def codes(self) -> tuple[ShaderCode, ...]:
        """Its shaders, once their files have been read."""
        given = self.shader if isinstance(self.shader, tuple | list) else (self.shader,)
        return tuple(each for each in given if isinstance(each, ShaderCode))

    @property
    def moves_vertices(self) -> bool:
        """Whether it has a `vertex` shader."""
        return any(code.function == "vertex" for code in self.codes)
