"""The effect of casting each special. Its zone or shots draw whatever lasts."""

import math
from dataclasses import replace

import numpy as np

from fliperama.mesh import WHITE, Color, faded
from fliperama_games.arcana.rules.events import SpecialCast
from fliperama_games.arcana.view.art import MOVE, UNIT
from fliperama_games.arcana.view.effects import SHOWER, Effects
from fliperama_games.arcana.view.style import COSMOS, CYAN, ICE, LEAF, MAGENTA, MOON, SUN
from fliperama_models.arcana.spells import SPELLFIRE

_SCATTER = replace(SHOWER, count=44, seconds=(0.6, 1.2), speed=(300, 1100), spin=0.6, additive=0.2)


def show_special(effects: Effects, cast: SpecialCast) -> None:
    field, rings = effects.field, effects.rings
    x, y, radius = cast.x, cast.y, cast.radius or 200

    def circle(picture: str, color: Color, size: float = radius) -> None:
        effects.decals.add(
            field.spell[picture],
            x,
            y,
            (size * 0.3, size),
            color=color,
            additive=0.7,
            turn=0 if effects.reduce_motion() else 0.9,
            seconds=0.9,
        )

    def wreath(picture: str, count: int, reach: float, size: float) -> None:
        turn = np.arange(count) * math.tau / count + reach
        effects.flashes.add(
            field.spell[picture],
            x + reach * np.cos(turn),
            y + reach * np.sin(turn),
            (size * 0.3, size),
            seconds=1.0,
            age=-reach / 1100,
        )

    def scatter(picture: str, color: Color) -> None:
        effects.emit(replace(_SCATTER, picture=picture), x, y, color)

    match cast.key:
        case "frost_nova":
            effects.burst(x, y, radius, ICE, 8)
            scatter("snowflake", WHITE)
            for count, share in ((9, 0.4), (15, 0.7), (22, 0.97)):
                wreath("icicles", count, radius * share, 26 + 22 * share)
        case "bloom":
            effects.burst(x, y, radius, LEAF, 4)
            circle("magic_circle", LEAF)
            scatter("blossom", WHITE)
            wreath("blossom", 14, radius * 0.5, 16)
            wreath("blossom", 22, radius * 0.92, 20)
        case "moon_step":
            end_x, end_y = effects.at(cast.seat)
            along = np.linspace(0, 0.85, 5)
            effects.flashes.add(
                field.art.first["purple"] + MOVE,
                x + (end_x - x) * along,
                y + (end_y - y) * along,
                (UNIT, UNIT),
                facing=1 if end_x >= x else -1,
                color=MOON,
                wash=0.7,
                additive=0.6,
                seconds=0.3 + 0.4 * along,
            )
            circle("moon_blade", MOON, 70)
            effects.burst(end_x, end_y, 150, MOON, 4)
        case "rewrite" | "restore":
            color = CYAN if cast.key == "rewrite" else MAGENTA
            effects.burst(x, y, radius, color, 12)
            circle("circuit", color)
            scatter("bit", color)
            if cast.key == "restore":
                for row in np.linspace(-1, 1, 15):
                    path = np.array([(x - 700, y + row * 560), (x + 700, y + row * 560)])
                    rings.bolt(path, 3, color, 0.55 - 0.4 * row)
        case "dawn":
            effects.burst(x, y, radius, SUN, 9)
            effects.flash("rays", x, y, radius * 1.7, SUN, 0.9)
            effects.flash("sun_orb", x, y + 40, 90, WHITE, 0.6)
        case "big_bang":
            effects.flash("glow", x, y, radius * 1.6, WHITE, 0.4)
            circle("swirl", COSMOS)
            scatter("sparkle", WHITE)
            for delay, color in ((0, WHITE), (0.1, COSMOS), (0.2, MOON)):
                rings.spread(x, y, radius, color, 0.6, rim=10, fill=0.06, delay=delay)
            field.shake.hit(13)
        case "constellation":
            turn = np.arange(13) * 5 * math.tau / 12
            rings.bolt(
                np.stack([x + 190 * np.cos(turn), y + 190 * np.sin(turn)], axis=1), 1.3, COSMOS, 0.8
            )
            wreath("sparkle", 12, 190, 22)
        case "dawn_crown":
            circle("magic_circle", SUN)
            effects.flash("crown", x, y + 66, 40, WHITE, 0.8)
            rings.spread(x, y, radius, SUN)
        case lasting:
            colors = {"hail": ICE, "thorn_garden": LEAF, "eclipse": MOON}
            rings.spread(x, y, radius, faded(colors.get(lasting, SPELLFIRE), 0.9))
