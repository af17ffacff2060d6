"""Flat pictures of magic. Each lies within one unit of its middle, and what flies points right.

The white ones are tinted where they are used.
"""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from fliperama.mesh import (
    CLEAR,
    WHITE,
    Color,
    Drawing,
    Gradient,
    Shape,
    faded,
    glows,
    mix,
    rgb,
    shapes,
)
from fliperama.sim import Floats
from fliperama_models.arcana.icons.icon import spun
from fliperama_models.arcana.patches import PATCHES

HOSTILE = rgb(0xFF2457)
"""With a black edge and a white heart, it marks what hurts. Nothing friendly has it."""

SPELLFIRE, SPELLFIRE_EDGE = rgb(0xFFE58A), rgb(0x8A5CFF)
"""A mage's fire is white gold with a violet edge. Orange belongs to lava and its creatures."""

_BLACK = rgb(0x16000A)


def _canvas() -> Drawing:
    return Drawing().fill(shapes.rectangle((0, 0), (2, 2)), CLEAR)


def _white(outlines: Iterable[Shape]) -> Drawing:
    drawing = _canvas()
    for shape in outlines:
        drawing.fill(shape, WHITE)
    return drawing


def _hoop(radius: float, width: float) -> Shape:
    return np.vstack(
        [shapes.arc((0, 0), radius, 0, 360, 64), shapes.arc((0, 0), radius - width, 360, 0, 64)],
    )


def _outline(corners: Shape, width: float) -> list[Shape]:
    ends = zip(corners, np.roll(corners, -1, axis=0), strict=True)
    return [shapes.stroke(np.array(pair), width) for pair in ends]


def _tail(color: Color, width: float, head: float = 0.4) -> Drawing:
    fading = Gradient((head, 0), faded(color, 0.85), (-1, 0), faded(color, 0))
    return _canvas().fill(shapes.stroke([(-0.97, 0), (0, 0), (head, 0)], 0.04, width), fading)


def _sliver(back: float, widest: float, tip: float, half: float) -> Shape:
    return shapes.polygon((back, 0), (widest, -half), (tip, 0), (widest, half))


def ice_bolt() -> Drawing:
    drawing = _tail(rgb(0x5CC8FF), 0.5)
    barbs = [
        shapes.moved(_sliver(0, 0.3, 0.55, 0.09), (0.25, 0), turn=turn) for turn in (148, -148)
    ]
    drawing.outlined([*barbs, _sliver(-0.25, 0.42, 0.9, 0.2)], rgb(0x7FDBFF), rgb(0x1A4FB8), 0.045)
    return drawing.fill(shapes.polygon((-0.25, 0), (0.9, 0), (0.42, 0.2)), WHITE)


def fireball() -> Drawing:
    tongue = shapes.blob(
        (1.05, 0),
        (0.7, 0.5),
        (0.1, 0.42),
        (-0.6, 0.42),
        (-0.1, 0.14),
        (-1.2, 0.02),
        (-0.2, -0.16),
        (-0.7, -0.44),
        (0.1, -0.42),
        (0.7, -0.5),
    )
    edge = Gradient((0.6, 0), SPELLFIRE_EDGE, (-1, 0), faded(SPELLFIRE_EDGE, 0.3))
    drawing = _canvas().fill(tongue, edge)
    drawing.fill(shapes.moved(tongue, (0.12, 0), scale=0.78), SPELLFIRE)
    return drawing.fill(shapes.oval((0.55, 0), (0.26, 0.22)), WHITE)


def thorn() -> Drawing:
    drawing = _tail(rgb(0x7BF06A), 0.34)
    leaves = [
        shapes.moved(_sliver(0, 0.22, 0.5, 0.11), (0.02, 0), turn=turn) for turn in (135, -135)
    ]
    drawing.outlined(
        [*leaves, _sliver(-0.35, 0.1, 0.88, 0.16)], rgb(0x6FE04E), rgb(0x12501F), 0.045
    )
    return drawing.fill(shapes.polygon((-0.2, 0), (0.88, 0), (0.1, 0.16)), rgb(0xE4FFB0))


def _crescent() -> Shape:
    return np.vstack(
        [shapes.arc((0, 0), 0.88, -112, 112, 24), shapes.arc((-0.5, 0), 0.84, 76, -76, 18)[1:-1]]
    )


def moon_blade() -> Drawing:
    paint = Gradient((0.85, 0), WHITE, (0.1, 0), rgb(0xB477FF))
    return (
        _canvas()
        .fill(_crescent(), paint)
        .fill(shapes.star((-0.1, 0), 0.26, 0.08, 4), rgb(0xF0DEFF))
    )


def full_moon() -> Drawing:
    """The blade, with the rest of its disc alight."""
    disc = Gradient((0.6, 0), rgb(0xE8D4FF, 0.75), (-0.88, 0), rgb(0x9A60F0, 0.2))
    drawing = (
        _canvas().fill(shapes.oval((0, 0), 0.86, 32), disc).fill(_hoop(0.88, 0.07), rgb(0xF4EAFF))
    )
    return drawing.stamp(moon_blade())


def source_code() -> Drawing:
    marks = [
        shapes.stroke([(-0.45, 0.36), (-0.82, 0)], 0.17),
        shapes.stroke([(-0.82, 0), (-0.45, -0.36)], 0.17),
        shapes.stroke([(0.45, 0.36), (0.82, 0)], 0.17),
        shapes.stroke([(0.82, 0), (0.45, -0.36)], 0.17),
        shapes.stroke([(0.15, 0.5), (-0.15, -0.5)], 0.17),
    ]
    return _canvas().outlined(marks, rgb(0xC8FFFB), rgb(0x00A9C4), 0.07)


def lance() -> Drawing:
    parts = [shapes.stroke([(-0.7, 0), (0.4, 0)], 0.04, 0.1), _sliver(0.25, 0.48, 0.88, 0.15)]
    drawing = _tail(rgb(0xFFC83D), 0.4).outlined(parts, rgb(0xFFF3B8), rgb(0xE08A00), 0.035)
    return drawing.fill(shapes.star((0.3, 0), 0.3, 0.07, 4), WHITE)


def cosmic_orb() -> Drawing:
    drawing = _tail(rgb(0x8F8BFF), 0.7)
    deep = Gradient.vertical(0.4, rgb(0x6A5BFF), -0.4, rgb(0x1B1260))
    drawing.outlined([shapes.oval((0.45, 0), 0.4)], deep, rgb(0xD9F2FF), 0.07)
    return drawing.fill(shapes.star((0.5, 0.04), 0.3, 0.08, 4), WHITE)


def _orb(top: Color, bottom: Color) -> Drawing:
    drawing = _canvas().outlined(
        [shapes.oval((0, 0), 0.8)], Gradient.vertical(0.8, top, -0.8, bottom), top, 0.1
    )
    return drawing.fill(shapes.star((0, 0), 0.5, 0.13, 4), WHITE)


def arcane_orb() -> Drawing:
    return _orb(rgb(0xA8E4FF), rgb(0x4A62F0))


def sun_orb() -> Drawing:
    return _orb(rgb(0xFFF4C0), rgb(0xFFC83A))


def spirit() -> Drawing:
    return _tail(rgb(0x6BFFD0), 0.6).fill(shapes.star((0.45, 0), 0.5, 0.2, 4), WHITE)


def _hostile(shape: Shape) -> Drawing:
    drawing = _canvas().outlined([shapes.moved(shape, scale=0.72)], HOSTILE, _BLACK, 0.13)
    return drawing.fill(shapes.moved(shape, scale=0.32), WHITE)


def hostile_chevron() -> Drawing:
    head = shapes.polygon(
        (0.7, 0), (-0.1, 0.8), (-0.65, 0.8), (0.05, 0), (-0.65, -0.8), (-0.1, -0.8)
    )
    drawing = _canvas().outlined([head], HOSTILE, _BLACK, 0.14)
    return drawing.fill(shapes.polygon((0.52, 0), (0.14, 0.36), (0.26, 0), (0.14, -0.36)), WHITE)


def meteor() -> Drawing:
    drawing = _canvas().stamp(fireball())
    rock = shapes.moved(shapes.rounded(shapes.star((0, 0), 0.3, 0.25, 5), 1), (0.56, 0))
    drawing.outlined([rock], rgb(0x4A3A7A), WHITE, 0.04)
    return drawing.fill(shapes.oval((0.62, 0.08), 0.08), SPELLFIRE)


def flame(edge: Color = SPELLFIRE_EDGE, core: Color = SPELLFIRE) -> Drawing:
    """It stands on its middle, as do the other things that rise from the ground."""
    tongue = shapes.blob(
        (0, -0.15),
        (0.5, 0.05),
        (0.4, 0.55),
        (0.2, 0.42),
        (0.02, 1.25),
        (-0.25, 0.5),
        (-0.42, 0.66),
        (-0.48, 0.05),
    )
    heart = Gradient.vertical(0.6, core, 0, mix(core, WHITE, 0.7))
    return _canvas().fill(tongue, edge).fill(shapes.moved(tongue, scale=0.72), heart)


def _spikes(light: Color, dark: Color, ink: Color) -> Drawing:
    drawing = _canvas()
    for x, turn, size in ((-0.2, 26, 0.6), (0.22, -22, 0.68), (0, 2, 0.95)):
        spike = shapes.polygon(
            (-0.2, 0.1), (0, 0), (0.2, 0.1), (0.14, 0.55), (0, 0.92), (-0.14, 0.55)
        )
        facet = shapes.polygon((0, 0), (0, 0.92), (-0.14, 0.55), (-0.2, 0.1))
        drawing.outlined([shapes.moved(spike, (x, 0), scale=size, turn=turn)], dark, ink, 0.035)
        drawing.fill(shapes.moved(facet, (x, 0), scale=size, turn=turn), light)
    return drawing


def bramble() -> Drawing:
    """Woody, so that the green mage is the only bright green in his own garden."""
    vine = shapes.curve((0, 0), (0.16, 0.3), (-0.12, 0.58), (0.1, 0.88))
    barbs = [
        shapes.moved(_sliver(0, 0.05, 0.3, 0.07), tuple(vine[at]), turn=turn)
        for at, turn in ((3, 160), (6, 15), (10, 200), (13, 140), (15, -10))
    ]
    stem, bark = (
        shapes.stroke(vine, 0.2, 0.04),
        Gradient.vertical(0.9, rgb(0x8A9A48), 0, rgb(0x4A3422)),
    )
    drawing = _canvas().outlined([*barbs, stem], rgb(0xB8A878), rgb(0x12180C), 0.04)
    return drawing.fill(stem, bark)


def blossom() -> Drawing:
    petals = spun(shapes.oval((0.5, 0), (0.38, 0.29)), 5, 90)
    drawing = _canvas().outlined(petals, rgb(0xFFF0F7), rgb(0xF58FC0), 0.07)
    return drawing.fill(shapes.oval((0, 0), 0.24), rgb(0xFFD23A))


def snowflake() -> Drawing:
    arm = np.array([[(0, 0), (0.9, 0)], [(0.5, 0), (0.72, 0.22)], [(0.5, 0), (0.72, -0.22)]])
    return _white(shape for line in arm for shape in spun(shapes.stroke(line, 0.1), 6, 90))


def rune() -> Drawing:
    triangle = _outline(shapes.oval((0, 0), 0.78, 3), 0.08)
    return _white([_hoop(0.98, 0.1), *triangle, shapes.star((0, 0), 0.3, 0.1, 4)])


def magic_circle() -> Drawing:
    stars = [
        *_outline(shapes.oval((0, 0), 0.78, 3), 0.012),
        *_outline(-shapes.oval((0, 0), 0.78, 3), 0.012),
    ]
    letters = [
        *spun(_sliver(0.83, 0.88, 0.94, 0.035), 12),
        *spun(shapes.stroke([(0.85, -0.04), (0.92, 0.04)], 0.016), 12, 15),
        *spun(shapes.moved(_hoop(0.07, 0.014), (0.58, 0)), 6, 30),
    ]
    return _white([_hoop(0.99, 0.022), _hoop(0.79, 0.012), _hoop(0.39, 0.012), *stars, *letters])


def circuit() -> Drawing:
    traces = [
        *spun(shapes.stroke([(0.5, 0), (0.86, 0)], 0.014), 6),
        *spun(shapes.rectangle((0.68, 0), (0.07, 0.07)), 6, 30),
    ]
    rings = [_outline(shapes.oval((0, 0), radius, 6), 0.016) for radius in (0.98, 0.88, 0.5)]
    return _white([*traces, *(shape for ring in rings for shape in ring)])


def swirl() -> Drawing:
    steps = np.linspace(0, 1, 18)
    arm = np.stack([np.cos(steps * 2.6), np.sin(steps * 2.6)], axis=1) * (
        0.14 + 0.8 * steps[:, None]
    )
    return _white(spun(shapes.stroke(arm, 0.02, 0.15, 0.005), 5))


def smoke() -> Drawing:
    puffs = (0, 0.25, 0.6), (-0.48, -0.15, 0.46), (0.46, -0.1, 0.5), (0, -0.35, 0.5)
    return _white(shapes.oval((x, y), radius) for x, y, radius in puffs)


def pointer() -> Drawing:
    head = shapes.rounded(
        shapes.polygon((0.85, 0), (-0.6, 0.75), (-0.25, 0), (-0.6, -0.75)), 2, cut=0.1
    )
    return _canvas().outlined([head], WHITE, rgb(0x120E24), 0.13)


def crown() -> Drawing:
    points = (-0.6, 0), (0.6, 0), (0.8, 0.7), (0.34, 0.4), (0, 0.84), (-0.34, 0.4), (-0.8, 0.7)
    gilt = Gradient.vertical(0.8, rgb(0xFFF3A0), 0, rgb(0xFFA621))
    return _canvas().outlined(
        [shapes.rounded(shapes.polygon(*points), 1, 0.1)], gilt, rgb(0x3A1C00), 0.1
    )


def rays(size: int) -> Floats:
    x, y = np.meshgrid(*[np.linspace(-1, 1, size)] * 2)
    angle = np.arctan2(y, x)
    beams = np.clip(np.cos(12 * angle) * 1.6 + 0.5 * np.cos(5 * angle), 0, 1)
    return np.repeat((beams * np.clip(1 - np.hypot(x, y), 0, 1))[..., None], 4, axis=2)


def _drawn(art: Callable[[], Drawing], size: int) -> Callable[[], Floats]:
    return lambda: art().rasterize(size)


_SHOT, _MOTE, _PATCH, _FIELD = 96, 48, 288, 384

PICTURES: dict[str, Callable[[], Floats]] = {
    **{
        art.__name__: _drawn(art, _SHOT)
        for art in (
            ice_bolt,
            fireball,
            thorn,
            moon_blade,
            full_moon,
            source_code,
            lance,
            cosmic_orb,
            arcane_orb,
            sun_orb,
            spirit,
            flame,
            bramble,
            blossom,
            snowflake,
            rune,
            pointer,
            crown,
        )
    },
    "meteor": _drawn(meteor, 192),
    "icicles": _drawn(partial(_spikes, WHITE, rgb(0x8FDCFF), rgb(0x2A66C9)), 128),
    "spikes": _drawn(partial(_spikes, WHITE, rgb(0x9A9A9A), _BLACK), 128),
    "hostile_ball": _drawn(lambda: _hostile(shapes.star((0, 0), 1, 0.68, 8)), 64),
    "hostile_dart": _drawn(
        lambda: _hostile(shapes.rounded(_sliver(-1, -0.3, 1.05, 0.55), 1, 0.08)), 64
    ),
    "hostile_chevron": _drawn(hostile_chevron, 64),
    "hostile_blade": _drawn(lambda: _hostile(shapes.star((0, 0), 1, 0.5, 4)), 64),
    **{art.__name__: _drawn(art, _FIELD) for art in (magic_circle, circuit, swirl)},
    **{name: _drawn(art, _PATCH) for name, art in PATCHES.items()},
    "rays": partial(rays, 256),
    "glow": partial(glows.glow, 64),
    "dot": partial(glows.dot, 48),
    "sparkle": partial(glows.sparkle, 64),
    "square": lambda: np.ones((16, 16, 4)),
}

MOTES: dict[str, Callable[[], Floats]] = {
    "glow": partial(glows.glow, _MOTE),
    "sparkle": partial(glows.sparkle, _MOTE),
    "dot": partial(glows.dot, _MOTE),
    "smoke": _drawn(smoke, _MOTE),
    "flame": _drawn(flame, _MOTE),
    "blaze": _drawn(partial(flame, HOSTILE, rgb(0xFF7A2A)), _MOTE),
    "snowflake": _drawn(snowflake, _MOTE),
    "blossom": _drawn(blossom, _MOTE),
    "chip": _drawn(lambda: _white([_sliver(-0.9, 0.2, 0.9, 0.42)]), _MOTE),
    "bit": _drawn(lambda: _white([shapes.rectangle((0, 0), (1.3, 1.3))]), _MOTE),
    "plus": _drawn(lambda: _white(spun(shapes.stroke([(0, 0), (0.6, 0)], 0.6), 4)), _MOTE),
}
"""For particles: all of one size."""
