"""The title's colours."""

from fliperama import ui
from fliperama.mesh import rgb

INK = rgb(0x120E24)
GOLD, LIFE, MANA, XP = rgb(0xFFD24A), rgb(0x7BF07A), rgb(0x5CF2B0), rgb(0x6FB7FF)
ICE, FIRE, LEAF, MOON = rgb(0x7FDBFF), rgb(0xFF9A2E), rgb(0x86F05E), rgb(0xC08CFF)
CYAN, SUN, COSMOS, SPARK = rgb(0x3DF5EE), rgb(0xFFDC6B), rgb(0xA9B4FF), rgb(0xFFF27A)
MAGENTA, SPIRIT, WOUND = rgb(0xE055FF), rgb(0x9CFFE0), rgb(0xFF8A9A)
RELIC = rgb(0x6AF0E0)

LOW_HEALTH = 0.35
"""The share at which health is shown in the colours of a wound."""

HERO_COLORS = {
    "blue": ICE,
    "red": FIRE,
    "green": LEAF,
    "purple": MOON,
    "developer": CYAN,
    "aurora": SUN,
    "god": COSMOS,
}
CATEGORY_COLORS = {
    "passive": rgb(0x8FC7FF),
    "weapon": rgb(0xFFB36B),
    "signature": rgb(0xE2A6FF),
    "coop": rgb(0x8DF5B8),
    "evolution": GOLD,
    "filler": rgb(0xD9D2F2),
    "relic": RELIC,
}
PING_COLORS = {"come": LIFE, "help": GOLD, "danger": WOUND, "look": ICE}

THEME = ui.Theme(
    panel=rgb(0x171036, 0.88),
    border=rgb(0xD9C4FF, 0.26),
    shadow=rgb(0x05020F, 0.55),
    chip=rgb(0xC9B0FF, 0.11),
    muted=rgb(0xCFC5EE),
    accent=rgb(0xB98CFF),
    highlight=GOLD,
)
