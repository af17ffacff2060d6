"""What Horizonte Sul RP offers the engine."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from fliperama.app.flags import Flag
from fliperama.app.title import Launch, Poster, Title
from fliperama.sim.rules import Rules
from fliperama.ui.i18n import N_, _
from fliperama_games.horizonte.bot import Bot
from fliperama_games.horizonte.colliders import colliders
from fliperama_games.horizonte.keys import CONTROLS
from fliperama_games.horizonte.rules import step
from fliperama_games.horizonte.rules.balance import START_MINUTE
from fliperama_games.horizonte.rules.commands import Jump, Move, Say, Setup, Wear, Work

if TYPE_CHECKING:
    from fliperama.app.app import App
    from fliperama.app.scene import Scene
    from fliperama.app.title import Models, Sounds
    from fliperama.render.display import Display

RULES = Rules(
    title="horizonte",
    version=1,
    setup_type=Setup,
    command_types=(Move, Jump, Work, Wear, Say),
    create=step.create,
    step=step.step,
    outcome=step.outcome,
    summary=step.summary,
    bot=Bot,
)


def parse_time(text: str) -> int:
    """The minute of the day, from 18, 18:30 or 18h30."""
    found = re.fullmatch(r"([01]?\d|2[0-3])(?:[:h]([0-5]\d)?)?", text.strip().lower())
    if not found:
        raise ValueError(f"{text!r} is not a time of day from 00:00 to 23:59")
    return 60 * int(found[1]) + int(found[2] or 0)


def _open(app: App, launch: Launch) -> Scene:
    from fliperama_games.horizonte.view.scene import CityScene

    return CityScene(app, launch)


def _poster(display: Display) -> Poster:
    from fliperama_games.horizonte.view.poster import poster

    return poster(display)


def _models() -> Models:
    from fliperama_models.horizonte import MODELS

    return MODELS


def _sounds() -> Sounds:
    from fliperama_games.horizonte.sounds import SOUNDS

    return SOUNDS


_HOUR = Flag(("hora", "time"), "the time of day at the start", parse_time, START_MINUTE, "HH:MM")

TITLE = Title(
    name="Horizonte Sul RP",
    tagline=N_("Trabalhe, troque de farda e mande na sua cidade de praia."),
    package="fliperama_games.horizonte",
    rules=RULES,
    controls=CONTROLS,
    sim_setups=lambda seed, flags: [Setup(seed)],
    sim_ticks=9000,
    play_flags=(_HOUR,),
    open=_open,
    # Dusk has shadows and lamps at once, and the bot's round passes all of the city.
    heaviest_scene=lambda app: _open(app, Launch(seed=1, bot=True, flags={"hora": 17 * 60 + 40})),
    poster=_poster,
    record=lambda profile: _("Sempre um novo dia"),
    models=_models,
    sounds=_sounds,
    colliders=colliders,
)
