"""Typefaces as distance fields, which stay crisp at any size."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import cast

import numpy as np
from panda3d.core import (
    DynamicTextFont,
    DynamicTextGlyph,
    Filename,
    SamplerState,
    TextFont,
    Texture,
    Vec4,
    load_prc_file_data,
)

from fliperama import assets
from fliperama.errors import UserError
from fliperama.ui import symbols

TEXELS_AN_EM = 48
FIELD_TEXELS = 8
"""Panda3D's distance field runs from 0 to 1 over this many texels."""
_SYMBOL_TEXELS = 64


@dataclass(frozen=True, eq=False)  # hashed for every letter that is set
class Typeface:
    """A font file in a package, and the height of its capitals in ems."""

    package: str
    file: str
    cap_height: float


DISPLAY = Typeface("font_fredoka_one", "files/FredokaOne-Regular.ttf", 0.70)
BODY = Typeface("font_source_sans_pro", "files/SourceSansPro-Semibold.ttf", 0.65)
BOLD = Typeface("font_source_sans_pro", "files/SourceSansPro-Black.ttf", 0.65)
FACES = DISPLAY, BODY, BOLD


@dataclass(frozen=True)
class Glyph:
    """One character's metrics and picture, in ems, with y downward from the baseline."""

    advance: float
    page: Texture | None
    """The texture that holds it, or None for a space."""
    rect: tuple[float, float, float, float]
    area: tuple[float, float, float, float]


class _Own:
    """A maker's typeface. Ours supply any character that it lacks."""

    face: Typeface | None = None


def use_font(path: Path | None) -> bool:
    """Set all text in this file from now on, or in ours. Returns whether that is a change."""
    if (path and str(path)) == (_Own.face and _Own.face.file):
        return False
    _Own.face = None
    if path:
        font, corners, uv = _font(Typeface("", str(path), 0)), Vec4(), Vec4()
        if not font.is_valid():
            raise UserError(f"{path} is damaged, or is not a TrueType or OpenType font")
        font.get_glyph(ord("H")).get_quad(corners, uv)
        _Own.face = Typeface("", str(path), corners[3] + corners[1])
    glyph.cache_clear()
    kerning.cache_clear()
    return True


def cap_height(face: Typeface) -> float:
    return (_Own.face or face).cap_height


@cache
def _font(face: Typeface) -> DynamicTextFont:
    load_prc_file_data("fliperama", "notify-level-pnmtext fatal")  # `use_font` says what is wrong
    own = Filename.from_os_specific(face.file)
    font = DynamicTextFont(assets.locate(face.package, face.file) if face.package else own)
    font.set_pixels_per_unit(TEXELS_AN_EM)
    font.set_scale_factor(1)
    font.set_page_size(1024, 512)
    font.set_render_mode(TextFont.RM_distance_field)
    font.set_minfilter(SamplerState.FT_linear)
    font.set_magfilter(SamplerState.FT_linear)
    return font


_in_use: list[DynamicTextGlyph] = []  # Panda3D reuses the texels of a glyph that nobody holds


@cache
def glyph(face: Typeface, character: str) -> Glyph:
    if character == "\N{NO-BREAK SPACE}":  # the display face has none
        return glyph(face, " ")
    if character in symbols.SYMBOLS:
        return _symbol(face, character)
    if _Own.face and face is not _Own.face:
        own = glyph(_Own.face, character)
        if own.page or (character.isspace() and own.advance):
            return own
    found = cast(DynamicTextGlyph, _font(face).get_glyph(ord(character)))
    _in_use.append(found)
    corners, uv = Vec4(), Vec4()
    drawn = isinstance(found, DynamicTextGlyph) and found.get_quad(corners, uv)
    if face is DISPLAY and not drawn and not character.isspace():
        return glyph(BOLD, character)  # it has no arrows, and few alphabets
    if drawn:  # the page's own border would show as a line beside a letter at its edge
        found.get_page().set_wrap_u(SamplerState.WM_clamp)
        found.get_page().set_wrap_v(SamplerState.WM_clamp)
    (left, bottom, right, top), (u0, v0, u1, v1) = corners, uv
    return Glyph(
        advance=found.get_advance(),
        page=found.get_page() if drawn else None,
        rect=(left, -top, right - left, top - bottom),
        area=(u0, v1, u1 - u0, v0 - v1),
    )


def _symbol(face: Typeface, character: str) -> Glyph:
    side, share = _SYMBOL_TEXELS / TEXELS_AN_EM, 1 / len(symbols.SYMBOLS)
    return Glyph(
        advance=symbols.ADVANCE,
        page=_symbol_page(),
        rect=((symbols.ADVANCE - side) / 2, -(cap_height(face) + side) / 2, side, side),
        area=(list(symbols.SYMBOLS).index(character) * share, 1, share, -1),
    )


@cache
def _symbol_page() -> Texture:
    side = _SYMBOL_TEXELS / TEXELS_AN_EM
    depths = np.hstack([symbols.depth_inside(it, side, _SYMBOL_TEXELS) for it in symbols.SYMBOLS])
    field = np.clip(0.5 + depths * TEXELS_AN_EM / FIELD_TEXELS, 0, 1)
    page = Texture("symbols")
    page.setup_2d_texture(field.shape[1], field.shape[0], Texture.T_unsigned_byte, Texture.F_rgba)
    page.set_ram_image(np.repeat(field * 255, 4).astype(np.uint8).tobytes())
    page.set_minfilter(SamplerState.FT_linear)
    page.set_magfilter(SamplerState.FT_linear)
    return page


@cache
def kerning(face: Typeface, first: str, second: str) -> float:
    return _font(_Own.face or face).get_kerning(ord(first), ord(second))
