"""What Horizonte Sul RP offers the engine."""

import re

from fliperama.app import Flag, Title, lazy
from fliperama.ui import N_, _
from fliperama_games.horizonte.colliders import colliders
from fliperama_games.horizonte.contract import RULES
from fliperama_games.horizonte.keys import CONTROLS
from fliperama_games.horizonte.rules.balance import START_MINUTE


def parse_time(text: str) -> int:
    """The minute of the day, from 18, 18:30 or 18h30."""
    found = re.fullmatch(r"([01]?\d|2[0-3])(?:[:h]([0-5]\d)?)?", text.strip().lower())
    if not found:
        raise ValueError(f"{text!r} is not a time of day from 00:00 to 23:59")
    return 60 * int(found[1]) + int(found[2] or 0)


_HOUR = Flag(("hora", "time"), "the time of day at the start", parse_time, START_MINUTE, "HH:MM")

TITLE = Title(
    name="Horizonte Sul RP",
    tagline=N_("Trabalhe, troque de farda e mande na sua cidade de praia."),
    package="fliperama_games.horizonte",
    rules=RULES,
    controls=CONTROLS,
    sim_ticks=9000,
    play_flags=(_HOUR,),
    open=lazy("fliperama_games.horizonte.view.scene:CityScene"),
    heaviest_scene=lazy("fliperama_games.horizonte.view.scene:heaviest_scene"),
    poster=lazy("fliperama_games.horizonte.view.poster:poster"),
    models=lazy("fliperama_models.horizonte:MODELS"),
    sounds=lazy("fliperama_games.horizonte.sounds:SOUNDS"),
    record=lambda profile: _("Sempre um novo dia"),
    colliders=colliders,
)
