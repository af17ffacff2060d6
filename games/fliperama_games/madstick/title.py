"""What Mad Stick offers the engine."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, get_args

from fliperama.app.flags import Flag
from fliperama.app.title import Launch, Poster, Title
from fliperama.sim.clock import ticks_in
from fliperama.sim.rules import Rules
from fliperama.ui.i18n import N_, _
from fliperama_games.madstick.bot import Bot
from fliperama_games.madstick.colliders import colliders
from fliperama_games.madstick.flags import parse_backend, parse_level, parse_levels
from fliperama_games.madstick.keys import CONTROLS
from fliperama_games.madstick.progress import PROGRESS
from fliperama_games.madstick.rules import step
from fliperama_games.madstick.rules.commands import Command, Setup
from fliperama_games.madstick.setups import create_world, level_setup

if TYPE_CHECKING:
    from fliperama.app.app import App
    from fliperama.app.scene import Scene
    from fliperama.app.title import Models, Sounds
    from fliperama.render.display import Display
    from fliperama.store.profile import Profile

RULES = Rules(
    title="madstick",
    version=2,
    setup_type=Setup,
    command_types=get_args(Command),
    create=create_world,
    step=step.step,
    outcome=step.outcome,
    summary=step.summary,
    bot=Bot,
)


def _sim_setups(seed: int, flags: Mapping[str, Any]) -> list[Setup]:
    return [level_setup(seed, level, flags["fisica"]) for level in flags["fase"]]


def _open(app: App, launch: Launch) -> Scene:
    from fliperama_games.madstick.view.scene import open_title

    return open_title(app, launch)


def _heaviest_scene(app: App) -> Scene:
    from fliperama_games.madstick.view.scene import heaviest_scene

    return heaviest_scene(app)


def _poster(display: Display) -> Poster:
    from fliperama_games.madstick.view.poster import poster

    return poster(display)


def _record(profile: Profile) -> str | None:
    progress = profile.read(PROGRESS)
    if not (progress.levels_won or progress.kills):
        return None
    return _("Fase {level} · Abates: {kills}").format(
        level=progress.next_level, kills=progress.kills
    )


def _models() -> Models:
    from fliperama_models.madstick import MODELS

    return MODELS


def _sounds() -> Sounds:
    from fliperama_games.madstick.sounds import SOUNDS

    return SOUNDS


_PHYSICS = Flag(
    ("fisica", "physics"),
    "the physics backend (default: pybullet where installed)",
    parse_backend,
    None,
    "pybullet|panda",
)

TITLE = Title(
    name="Mad Stick",
    tagline=N_("Mortais, tiros em câmera lenta e bonecos voando pelos ares."),
    package="fliperama_games.madstick",
    rules=RULES,
    controls=CONTROLS,
    sim_setups=_sim_setups,
    play_flags=(
        Flag(("fase", "level"), "go straight to this level", parse_level, None, "N"),
        _PHYSICS,
    ),
    sim_flags=(
        Flag(
            ("fase", "level"), "the levels to play (default: 1)", parse_levels, range(1, 2), "A-B"
        ),
        _PHYSICS,
    ),
    sim_ticks=ticks_in(15 * 60),  # whatever traps a bot, a headless run must end
    open=_open,
    heaviest_scene=_heaviest_scene,
    poster=_poster,
    record=_record,
    models=_models,
    sounds=_sounds,
    colliders=colliders,
)
