"""What Caça ao Recife offers the engine."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from fliperama.app.flags import Flag, parse_size
from fliperama.app.title import Launch, Poster, Title
from fliperama.sim.rules import Rules
from fliperama.ui.i18n import N_, _, number
from fliperama_games.recife.bot import Bot
from fliperama_games.recife.colliders import colliders
from fliperama_games.recife.keys import CONTROLS
from fliperama_games.recife.record import RECORD
from fliperama_games.recife.rules import step
from fliperama_games.recife.rules.balance import DEFAULT_OCEAN
from fliperama_games.recife.rules.commands import Resize, Setup, Tap

if TYPE_CHECKING:
    from fliperama.app.app import App
    from fliperama.app.scene import Scene
    from fliperama.app.title import Models, Sounds
    from fliperama.render.display import Display
    from fliperama.store.profile import Profile

RULES = Rules(
    title="recife",
    version=1,
    setup_type=Setup,
    command_types=(Tap, Resize),
    create=step.create,
    step=step.step,
    outcome=step.outcome,
    summary=step.summary,
    bot=Bot,
)


def _sim_setups(seed: int, flags: Mapping[str, Any]) -> list[Setup]:
    return [Setup(seed, *flags["ocean"])]


def _open(app: App, launch: Launch) -> Scene:
    from fliperama_games.recife.view.scene import RecifeScene

    return RecifeScene(app, launch)


def _poster(display: Display) -> Poster:
    from fliperama_games.recife.view.poster import poster

    return poster(display)


def _record(profile: Profile) -> str | None:
    best = profile.read(RECORD).best_score
    return _("Recorde: {score}").format(score=number(best)) if best else None


def _models() -> Models:
    from fliperama_models.recife import MODELS

    return MODELS


def _sounds() -> Sounds:
    from fliperama_games.recife.sounds import SOUNDS

    return SOUNDS


TITLE = Title(
    name="Caça ao Recife",
    tagline=N_("Sessenta segundos, um mar cheio de peixes e a sua pontaria."),
    package="fliperama_games.recife",
    rules=RULES,
    controls=CONTROLS,
    sim_setups=_sim_setups,
    sim_flags=(Flag(("ocean",), "the sea's size in dp", parse_size, DEFAULT_OCEAN, "WxH"),),
    open=_open,
    heaviest_scene=lambda app: _open(app, Launch(seed=1, bot=True)),
    poster=_poster,
    record=_record,
    models=_models,
    sounds=_sounds,
    colliders=colliders,
)
