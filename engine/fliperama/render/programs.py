"""The shader programs, and their GLSL text for desktop OpenGL or OpenGL ES."""

import re
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from fliperama import assets
from fliperama.mesh.material import ShaderCode
from fliperama.mesh.model import FRAMES_A_CLIP
from fliperama.render.compiling import FIRST_LINE
from fliperama.render.lamps import MOST_LAMPS

_DESKTOP_HEADER = "#version 150\n"
_GLES_HEADER = """#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DShadow;
"""
_INCLUDE = re.compile(r'^#include "(.+)"$', re.MULTILINE)


class Program(Enum):
    """A shader program: the stem of a pair of files in `shaders`, then the names to define."""

    TOON = ("toon",)
    TOON_RIMLESS = ("toon", "RIMLESS")
    TOON_SHADOWED = ("toon", "SHADOWED")
    TOON_BLENDED = ("toon", "BLENDED")
    TOON_BLENDED_SHADOWED = ("toon", "BLENDED", "SHADOWED")
    TOON_STILL = ("toon", "STILL", "RIMLESS")
    TOON_STILL_SHADOWED = ("toon", "STILL", "RIMLESS", "SHADOWED")
    OUTLINE = ("outline",)
    OUTLINE_BLENDED = ("outline", "BLENDED")
    OUTLINE_STILL = ("outline", "STILL")
    CASTER = ("caster",)
    CASTER_BLENDED = ("caster", "BLENDED")
    CASTER_STILL = ("caster", "STILL")
    MATERIAL = ("material",)
    SKY = ("sky",)
    SIGN = ("sign",)
    SIGN_OVER_SCENE = ("sign", "OVER_SCENE")
    CONTACT_SHADOW = ("contact",)
    FLAT = ("flat",)
    FLAT_FADING = ("flat", "FADING")
    SPRITE = ("sprite",)
    CEL = ("cel",)
    STROKE = ("stroke",)
    GROUND = ("ground",)
    COPY = ("screen",)
    BLUR = ("screen", "BLUR")
    BOX = ("box",)
    PICTURE_BOX = ("box", "PICTURE")
    GLYPH = ("glyph",)
    ICON = ("glyph", "ICON")


class Variant(NamedTuple):
    """A program, with more names to define and a maker's functions to call."""

    program: Program
    defines: tuple[str, ...] = ()
    codes: tuple[ShaderCode, ...] = ()

    def sources(self, *, gles: bool) -> tuple[str, str]:
        """The vertex and the fragment shader."""
        stem, *own = self.program.value
        names = *own, *self.defines, *(code.function.upper() for code in self.codes)
        header = _GLES_HEADER if gles else _DESKTOP_HEADER
        header += f"#define FRAMES_A_CLIP {FRAMES_A_CLIP}.0\n"
        header += f"#define MOST_LAMPS {MOST_LAMPS}\n"
        header += "".join(f"#define {name}\n" for name in names)
        # GLSL 150 gives the number to the line of `#line` itself, and later ones to the next.
        numbering = f"#line {FIRST_LINE + gles}"
        makers = {
            f"maker's {it.function}": f"{numbering}\n{it.source}\n#line 1" for it in self.codes
        }
        return header + _read(f"{stem}.vert", makers), header + _read(f"{stem}.frag", makers)


def _read(name: str, makers: Mapping[str, str]) -> str:
    if name.startswith("maker's"):
        return makers.get(name, "")
    text = assets.read_text("fliperama.shaders", name)
    return _INCLUDE.sub(lambda include: _read(include[1], makers), text)
