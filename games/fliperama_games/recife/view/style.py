"""The title's colours, and how each species is named, drawn and heard."""

from dataclasses import dataclass

from fliperama import ui
from fliperama.audio import Effect
from fliperama.mesh import Color, rgb
from fliperama.ui import N_
from fliperama_games.recife import sounds
from fliperama_games.recife.rules.balance import BLUEFISH, CLOWNFISH, SEAHORSE, TURTLE

INK, DARK_CHIP, UNLIT = rgb(0x04162F), rgb(0x020D22, 0.45), rgb(0x3A5A9C, 0.7)
AHEAD, BEHIND = rgb(0x9CF58A), rgb(0xFFB3B8)

THEME = ui.Theme(
    panel=rgb(0x051A38, 0.8),
    border=rgb(0xC9F4FF, 0.3),
    shadow=rgb(0x010A1C, 0.5),
    chip=rgb(0xA8E4FF, 0.1),
    muted=rgb(0xCFE8F7),
    accent=rgb(0x5FE9FF),
    highlight=rgb(0xFFDF4F),
)


@dataclass(frozen=True)
class Look:
    name: str
    color: Color
    sound: Effect


LOOKS = {
    TURTLE: Look(N_("Tartaruga"), rgb(0x9CF58A), sounds.CATCH_TURTLE),
    BLUEFISH: Look(N_("Peixe Azul"), rgb(0x9BE7FF), sounds.CATCH_BLUE),
    SEAHORSE: Look(N_("Cavalo-marinho"), rgb(0xFFF07A), sounds.CATCH_SEAHORSE),
    CLOWNFISH: Look(N_("Peixe Palhaço"), rgb(0xFFB03B), sounds.CATCH_CLOWNFISH),
}
LEGEND_ORDER = CLOWNFISH, BLUEFISH, TURTLE, SEAHORSE

MEDAL_NAMES = N_("Bronze"), N_("Prata"), N_("Ouro"), N_("Pérola"), N_("Diamante")
UNLOCK_NAMES = {
    "": N_("Original"),
    "lagoon": N_("Lagoa"),
    "cherry": N_("Cereja"),
    "violet": N_("Violeta"),
    "lime": N_("Limão"),
    "rose": N_("Rosa"),
    "mint": N_("Menta"),
    "ruby": N_("Rubi"),
    "gold": N_("Ouro"),
    "sunset": N_("Poente"),
    "emerald": N_("Esmeralda"),
    "night": N_("Noite"),
}
