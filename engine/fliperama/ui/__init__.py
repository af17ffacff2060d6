"""The interface toolkit: layout, widgets, text, icons and translation."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.ui import icons
    from fliperama.ui.bars import Bar
    from fliperama.ui.controls import Button, Card, Control, GlassButton, Segment, Toggle
    from fliperama.ui.easing import approach, ease_out, overshoot
    from fliperama.ui.entry import TextEntry
    from fliperama.ui.floaters import Floaters
    from fliperama.ui.flyers import Flyers
    from fliperama.ui.geometry import PILL, TOUCH_SIZE, Rect, Size
    from fliperama.ui.i18n import N_, _, format_time, number
    from fliperama.ui.key_names import action_name, with_keys
    from fliperama.ui.labels import Counter, Icon, Label, Picture
    from fliperama.ui.layout import (
        CENTRE,
        END,
        START,
        STRETCH,
        Box,
        Column,
        Grid,
        Padding,
        Row,
        Spacer,
        Wrap,
        centred,
    )
    from fliperama.ui.painter import IconArt, Painter
    from fliperama.ui.panels import Chip, Panel, Tile, dialog
    from fliperama.ui.preload import preload_glyphs
    from fliperama.ui.raised_text import RaisedText
    from fliperama.ui.screen import Layers, Screen
    from fliperama.ui.scroll import Scroll
    from fliperama.ui.signs import Sign, Signs
    from fliperama.ui.steady import Steady
    from fliperama.ui.text import BUTTON, EYEBROW, NUMBER, PARAGRAPH, SMALL, TITLE, TextStyle
    from fliperama.ui.theme import Role, Theme
    from fliperama.ui.toasts import Toasts
    from fliperama.ui.touch import ActionButton, Stick
    from fliperama.ui.tutorial import Lesson, Tutorial
    from fliperama.ui.widget import Live, Widget, current
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = [
    "BUTTON",
    "CENTRE",
    "END",
    "EYEBROW",
    "NUMBER",
    "N_",
    "PARAGRAPH",
    "PILL",
    "SMALL",
    "START",
    "STRETCH",
    "TITLE",
    "TOUCH_SIZE",
    "ActionButton",
    "Bar",
    "Box",
    "Button",
    "Card",
    "Chip",
    "Column",
    "Control",
    "Counter",
    "Floaters",
    "Flyers",
    "GlassButton",
    "Grid",
    "Icon",
    "IconArt",
    "Label",
    "Layers",
    "Lesson",
    "Live",
    "Padding",
    "Painter",
    "Panel",
    "Picture",
    "RaisedText",
    "Rect",
    "Role",
    "Row",
    "Screen",
    "Scroll",
    "Segment",
    "Sign",
    "Signs",
    "Size",
    "Spacer",
    "Steady",
    "Stick",
    "TextEntry",
    "TextStyle",
    "Theme",
    "Tile",
    "Toasts",
    "Toggle",
    "Tutorial",
    "Widget",
    "Wrap",
    "_",
    "action_name",
    "approach",
    "centred",
    "current",
    "dialog",
    "ease_out",
    "format_time",
    "icons",
    "number",
    "overshoot",
    "preload_glyphs",
    "with_keys",
]
