"""What Arcana Survivors offers the engine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fliperama.app.title import Launch, Poster, Title, Tool
from fliperama.ui.i18n import N_, _
from fliperama_games.arcana.colliders import colliders
from fliperama_games.arcana.contract import PLAY_FLAGS, RULES, SIM_FLAGS, horde_setup, sim_setups
from fliperama_games.arcana.keys import CONTROLS
from fliperama_games.arcana.progress import PROGRESS

if TYPE_CHECKING:
    from fliperama.app.app import App
    from fliperama.app.scene import Scene
    from fliperama.app.title import Models, Sounds
    from fliperama.render.display import Display
    from fliperama.store.profile import Profile


def _open(app: App, launch: Launch) -> Scene:
    from fliperama_games.arcana.view.scene import open_title

    return open_title(app, launch)


def _heaviest_scene(app: App) -> Scene:
    from fliperama_games.arcana.view.scene import heaviest_scene

    return heaviest_scene(app)


def _poster(display: Display) -> Poster:
    from fliperama_games.arcana.view.poster import poster

    return poster(display)


def _record(profile: Profile) -> str | None:
    progress = profile.read(PROGRESS)
    if not progress.records:
        return None
    realm = max(score.realm for score in progress.records.values())
    return _("Reino {realm} · Vitórias: {wins}").format(realm=realm, wins=progress.wins)


def _models() -> Models:
    from fliperama_models.arcana import MODELS

    return MODELS


def _sounds() -> Sounds:
    from fliperama_games.arcana.sounds import ALL

    return ALL


def _netbench(words: Sequence[str]) -> int:
    from fliperama_games.arcana.online.bench import run

    return run(words)


TITLE = Title(
    name="Arcana Survivors",
    tagline=N_("Seis reinos, uma horda sem fim e a sua magia."),
    package="fliperama_games.arcana",
    rules=RULES,
    controls=CONTROLS,
    sim_setups=sim_setups,
    play_flags=PLAY_FLAGS,
    sim_flags=SIM_FLAGS,
    tools=(Tool("netbench", "measure Arcana's online play", _netbench),),
    horde=horde_setup,
    open=_open,
    heaviest_scene=_heaviest_scene,
    poster=_poster,
    record=_record,
    models=_models,
    sounds=_sounds,
    colliders=colliders,
)
