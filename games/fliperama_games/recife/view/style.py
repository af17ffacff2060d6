"""The title's colours, and how each species is named, drawn and heard."""

from collections.abc import Callable
from dataclasses import dataclass

from fliperama import ui
from fliperama.audio import Effect
from fliperama.mesh import Color, Model, rgb
from fliperama.ui import N_
from fliperama_games.recife import sounds
from fliperama_games.recife.rules.balance import BLUEFISH, CLOWNFISH, SEAHORSE, TURTLE
from fliperama_models.recife import MODELS, marks

INK = rgb(0x04162F)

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
    model: Callable[[], Model]
    icon: ui.IconArt
    color: Color
    sound: Effect


LOOKS = {
    TURTLE: Look(
        N_("Tartaruga"), MODELS["turtle"], marks.turtle_icon, rgb(0x9CF58A), sounds.CATCH_TURTLE
    ),
    BLUEFISH: Look(
        N_("Peixe Azul"), MODELS["bluefish"], marks.bluefish_icon, rgb(0x9BE7FF), sounds.CATCH_BLUE
    ),
    SEAHORSE: Look(
        N_("Cavalo-marinho"),
        MODELS["seahorse"],
        marks.seahorse_icon,
        rgb(0xFFF07A),
        sounds.CATCH_SEAHORSE,
    ),
    CLOWNFISH: Look(
        N_("Peixe Palhaço"),
        MODELS["clownfish"],
        marks.clownfish_icon,
        rgb(0xFFB03B),
        sounds.CATCH_CLOWNFISH,
    ),
}
