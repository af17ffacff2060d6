"""What Squad-X offers the engine."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from fliperama.app.flags import Flag
from fliperama.app.title import Launch, Poster, Title, Tool
from fliperama.sim.rules import Rules
from fliperama.ui.i18n import N_, _
from fliperama_games.squadx.bot import Bot
from fliperama_games.squadx.campaign import CAMPAIGN
from fliperama_games.squadx.colliders import colliders
from fliperama_games.squadx.flags import SHOPS, parse_boss, parse_level, parse_levels, parse_shop
from fliperama_games.squadx.keys import CONTROLS
from fliperama_games.squadx.rules import step
from fliperama_games.squadx.rules.commands import Lean, Setup, Steer
from fliperama_games.squadx.rules.content import BOSS_NAMES
from fliperama_games.squadx.setups import typical_setup

if TYPE_CHECKING:
    from fliperama.app.app import App
    from fliperama.app.scene import Scene
    from fliperama.app.title import Models, Sounds
    from fliperama.render.display import Display
    from fliperama.store.profile import Profile

RULES = Rules(
    title="squadx",
    version=1,
    setup_type=Setup,
    command_types=(Steer, Lean),
    create=step.create,
    step=step.step,
    outcome=step.outcome,
    summary=step.summary,
    bot=Bot,
)


def _sim_setups(seed: int, flags: Mapping[str, Any]) -> list[Setup]:
    setup = typical_setup if flags["shop"] == "typical" else Setup
    return [setup(seed, level) for level in flags["fase"]]


def _open(app: App, launch: Launch) -> Scene:
    from fliperama_games.squadx.view.scene import open_title

    return open_title(app, launch)


def _heaviest_scene(app: App) -> Scene:
    from fliperama_games.squadx.view.scene import heaviest_scene

    return heaviest_scene(app)


def _poster(display: Display) -> Poster:
    from fliperama_games.squadx.view.poster import poster

    return poster(display)


def _record(profile: Profile) -> str | None:
    campaign = profile.read(CAMPAIGN)
    if not campaign.levels_won:
        return None
    return _("Fase {level} · Estrelas: {stars}").format(
        level=campaign.next_level, stars=campaign.total_stars
    )


def _models() -> Models:
    from fliperama_models.squadx import MODELS

    return MODELS


def _sounds() -> Sounds:
    from fliperama_games.squadx.sounds import SOUNDS

    return SOUNDS


def _calibrate(words: Sequence[str]) -> int:
    from fliperama_games.squadx.tools.calibrate import run

    return run(words)


def _stress(words: Sequence[str]) -> int:
    from fliperama_games.squadx.tools.stress import run

    return run(words)


TITLE = Title(
    name="Squad-X",
    tagline=N_("Um punhado de soldados, o portal certo, e nasce um exército."),
    package="fliperama_games.squadx",
    rules=RULES,
    controls=CONTROLS,
    sim_setups=_sim_setups,
    play_flags=(
        Flag(("fase", "level"), "go straight to this level", parse_level, None, "N"),
        Flag(("chefao", "boss"), f"the arena of {', '.join(BOSS_NAMES)}", parse_boss, None, "NAME"),
    ),
    sim_flags=(
        Flag(
            ("fase", "level"), "the levels to play (default: 1)", parse_levels, range(1, 2), "A-B"
        ),
        Flag(
            ("shop",), "the upgrades held (default: typical)", parse_shop, SHOPS[0], "|".join(SHOPS)
        ),
    ),
    tools=(
        Tool("calibrate", "write Squad-X's difficulty table", _calibrate),
        Tool("stress", "a bot plays Squad-X's whole campaign", _stress),
    ),
    open=_open,
    heaviest_scene=_heaviest_scene,
    poster=_poster,
    record=_record,
    models=_models,
    sounds=_sounds,
    colliders=colliders,
)
