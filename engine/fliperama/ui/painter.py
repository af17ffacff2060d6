"""What widgets paint with: boxes, text and icons, in dp."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import product

import numpy as np
from panda3d.core import Texture

from fliperama.arrays import Floats
from fliperama.mesh.color import CLEAR, WHITE, Color, faded, mix
from fliperama.mesh.drawing import Drawing
from fliperama.render.programs import Program
from fliperama.render.sheet import Sheet
from fliperama.render.textures import Atlas
from fliperama.ui.canvas import DrawCall
from fliperama.ui.fonts import FIELD_TEXELS, TEXELS_AN_EM
from fliperama.ui.geometry import PILL, Rect
from fliperama.ui.text import TextLayout
from fliperama.ui.theme import Theme

IconArt = Callable[[], Drawing]
"""A function that draws an icon. Define it once, at module level: its picture is cached."""

Recording = list[tuple[Callable[..., None], tuple[object, ...]]]

_RAISED_LAYERS, _RAISED_LAYER_EMS = 4, 0.02
_ICON_PIXELS = 160
_ICONS_AN_ATLAS = 25
_UNCLIPPED = (-1e5, -1e5, 1e5, 1e5)
_WIDEST_OUTLINE = 0.4  # of the distance field's span; past that it runs out

_atlases: list[Atlas] = []


@cache
def icon_quad(art: IconArt) -> tuple[Texture, Floats]:
    if not _atlases or _atlases[-1].full:
        _atlases.append(Atlas(_ICON_PIXELS, _ICONS_AN_ATLAS))
    atlas = _atlases[-1]
    left, bottom, width, height = atlas.areas[atlas.add(art, art().rasterize(_ICON_PIXELS))]
    return atlas.texture, np.array([[0, 0, 1, 1, left, bottom + height, width, -height]])


class Painter:
    """Draws boxes, text and icons for a widget's `paint`, in dp.

    Within a layer, text and icons lie over all boxes. That keeps a screen to a few draw calls.
    """

    def __init__(
        self, theme: Theme, density: float, blurred: Texture | None, reduce_motion: bool
    ) -> None:
        self.theme = theme
        self.reduce_motion = reduce_motion
        """Whether the player asked for reduced motion."""
        self._density = self._scale = density
        self._x = self._y = 0.0
        self._opacity = 1.0
        self._clip = _UNCLIPPED
        self._blurred, self.has_blur = blurred, blurred is not None
        self._recording: Recording | None = None
        self._calls: list[DrawCall] = []
        self._boxes: DrawCall | None = None
        self._glyphs: dict[Texture, DrawCall] = {}

    def end_layer(self) -> list[DrawCall]:
        """Start a layer that covers all painted so far. Returns the draw calls so far."""
        self._calls += self._glyphs.values()
        self._boxes, self._glyphs = None, {}
        return self._calls

    @contextmanager
    def transformed(
        self,
        about: tuple[float, float] = (0, 0),
        *,
        scale: float = 1.0,
        shift: tuple[float, float] = (0, 0),
        opacity: float = 1.0,
    ) -> Iterator[None]:
        """Scale about a point, shift and fade whatever is painted inside the `with` block."""
        saved = self._scale, self._x, self._y, self._opacity
        self._x += (about[0] * (1 - scale) + shift[0]) * self._scale
        self._y += (about[1] * (1 - scale) + shift[1]) * self._scale
        self._scale *= scale
        self._opacity *= opacity
        yield
        self._scale, self._x, self._y, self._opacity = saved

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Cut whatever is painted inside the `with` block to a rectangle."""
        saved = left, top, right, bottom = self._clip
        x, y, width, height = self._pixels(rect)
        self._clip = max(left, x), max(top, y), min(right, x + width), min(bottom, y + height)
        yield
        self._clip = saved

    def box(
        self,
        rect: Rect,
        top: Color = CLEAR,
        bottom: Color | None = None,
        *,
        radius: float = 0.0,
        border: Color = CLEAR,
        border_width: float = 1.0,
        softness: float = 0.0,
        sideways: bool = False,
        blurred: bool = False,
        picture: Texture | None = None,
    ) -> None:
        """Paint a rounded rectangle, in a gradient from `top` to `bottom`, or `sideways`.

        `softness` blurs its edge, in dp. The fill lies over the blurred scene if `blurred`, or over
        a `picture` that spans the box.
        """
        texture = self._blurred if blurred else picture
        scale = self._scale
        style = radius * scale, max(1.0, border_width * scale), max(1.0, softness * scale)
        colors = *top, *(bottom or top), *border
        source = float(texture is not None), float(blurred), float(sideways), 0
        row = *self._pixels(rect), *self._clip, *style, self._opacity, *colors, *source
        self._add_box(texture, row)

    def panel(self, rect: Rect, radius: float, opacity: float = 1.0) -> None:
        """Paint the surface of a `Panel`."""
        theme = self.theme
        depth = min(18.0, min(rect.width, rect.height) / 14)
        shadow = faded(theme.shadow, opacity * opacity)
        if self.has_blur or opacity == 1:  # with no GPU, a HUD's many shadows cost too much
            self.box(rect.moved(0, depth), shadow, radius=radius + depth, softness=depth * 5)
        fill = faded(theme.panel, opacity)
        if not self.has_blur:  # a sharp scene behind text needs more hiding than a blurred one
            fill = mix(fill, (*fill[:3], 1), 0.6 * opacity**4)
        lit = mix(fill, (*theme.accent[:3], fill[3]), 0.07)
        self.box(rect, lit, fill, radius=radius, border=theme.border, blurred=True)

    def primary_button(self, rect: Rect, lit: float = 0.0) -> None:
        """Paint the surface of a primary `Button`. `lit` brightens it, from 0 to 1."""
        top, bottom = (mix(color, WHITE, 0.18 * lit) for color in self.theme.primary)
        self.box(rect.moved(0, 6), faded(bottom, 0.28 + 0.2 * lit), radius=PILL, softness=30)
        self.box(rect.moved(0, 3), mix(bottom, self.theme.on_primary, 0.45), radius=PILL)
        self.box(rect, top, bottom, radius=PILL, border=faded(WHITE, 0.35), border_width=1.5)

    def text(
        self, text: TextLayout, x: float, y: float, color: Color, outline: Color = CLEAR
    ) -> None:
        """Paint text from `TextStyle.layout`, with its top left corner at x and y."""
        field = FIELD_TEXELS * text.size * self._scale / TEXELS_AN_EM
        style = (
            max(1.0, field),
            max(0.0, min(field * _WIDEST_OUTLINE, field / 2 - 0.55)),
            self._opacity,
            0,
        )
        left, top, _, _ = self._pixels(Rect(x, y, 0, 0))
        row = self._scale, left, top, *self._clip, *color, *outline, *style
        for page, quads in text.quads:
            self._add_quads(Program.GLYPH, page, quads, row)

    def raised_text(
        self, pieces: Sequence[tuple[TextLayout, float, float, Color, Color]], outline: Color
    ) -> None:
        """Paint thick letters. A piece is a text, its x and y, and its face and side colors."""
        # The outlines go down first, so that none covers a neighboring letter.
        for outlining, layer in product((True, False), range(_RAISED_LAYERS, -1, -1)):
            for text, x, y, face, side in pieces:
                fill = outline if outlining else side if layer else face
                drop = layer * _RAISED_LAYER_EMS * text.size
                self.text(text, x, y + drop, fill, outline if outlining else CLEAR)

    def icon(self, art: IconArt, rect: Rect, color: Color = WHITE, turn: float = 0.0) -> None:
        """Paint an icon in a square. `turn` is counterclockwise, in radians."""
        x, y, size, _ = self._pixels(rect)
        row = size, x, y, *self._clip, *color, *CLEAR, 0, 0, self._opacity, turn
        self._add_quads(Program.ICON, *icon_quad(art), row)

    def cel(
        self,
        sheet: Sheet,
        picture: int,
        x: float,
        y: float,
        scale: tuple[float, float],
        tint: Color,
    ) -> None:
        """Paint a picture from a sheet, anchored at x and y. A negative scale mirrors it."""
        across, up, width, height = sheet.boxes[picture] * (*scale, abs(scale[0]), scale[1])
        left, bottom, wide, high = sheet.areas[picture]
        if scale[0] < 0:
            left, wide = left + wide, -wide
        rect = Rect.around(across, -up, width, height)
        quads = np.array([[*rect, left, bottom + high, wide, -high]])
        row = self._scale, *self._pixels(Rect(x, y, 0, 0))[:2], *self._clip, *tint, *CLEAR
        self._add_quads(Program.ICON, sheet.texture, quads, (*row, 0, 0, self._opacity, 0))

    def state(self) -> object:
        """A value that stays equal for as long as the same calls paint the same thing."""
        return self._scale, self._x, self._y, self._opacity, self._clip, self._blurred, self.theme

    def record(self, paint: Callable[["Painter"], None]) -> Recording:
        """Paint, and return what `repeat` needs to do so again cheaply."""
        recording: Recording = []
        self._recording = recording
        paint(self)
        self._recording = None
        return recording

    def repeat(self, recording: Recording) -> None:
        """Paint again what `record` returned."""
        for add, arguments in recording:
            add(self, *arguments)

    def _add_box(self, texture: Texture | None, row: tuple[float, ...]) -> None:
        if self._recording is not None:
            self._recording.append((Painter._add_box, (texture, row)))
        # Plain boxes ride with frosted ones, to save draws. A picture's costlier shader is its own.
        texture = texture or self._blurred
        call = self._boxes
        if call is None or call.texture != texture:
            call = self._boxes = DrawCall(Program.PICTURE_BOX if texture else Program.BOX, texture)
            self._calls.append(call)
        call.rows.append(row)

    def _add_quads(
        self, program: Program, texture: Texture, quads: Floats, row: tuple[float, ...]
    ) -> None:
        if self._recording is not None:
            self._recording.append((Painter._add_quads, (program, texture, quads, row)))
        if (call := self._glyphs.get(texture)) is None:
            call = self._glyphs[texture] = DrawCall(program, texture)
        call.rows.append(row)
        call.quads.append(quads)

    def _pixels(self, rect: Rect) -> tuple[float, float, float, float]:
        scale = self._scale
        x, y = rect.x * scale + self._x, rect.y * scale + self._y
        if scale != self._density:
            return x, y, rect.width * scale, rect.height * scale
        # At rest, edges fall on whole pixels, so that thin borders stay sharp.
        return round(x), round(y), round(rect.width * scale), round(rect.height * scale)
