"""What Mad Stick offers the engine."""

from collections.abc import Mapping
from typing import Any

from fliperama.app import Flag, Title, lazy
from fliperama.physics import BACKENDS, Backend, require_backend
from fliperama.sim import ticks_in
from fliperama.store import Profile
from fliperama.ui import N_, _
from fliperama_games.madstick.colliders import colliders
from fliperama_games.madstick.contract import RULES
from fliperama_games.madstick.keys import CONTROLS
from fliperama_games.madstick.progress import PROGRESS
from fliperama_games.madstick.rules.commands import LAST_LEVEL, Setup
from fliperama_games.madstick.setups import level_setup


def _parse_backend(text: str) -> Backend:
    for backend in BACKENDS:
        if text.strip().lower() in (backend, f"{backend}3d"):
            require_backend(backend)
            return backend
    raise ValueError(f"{text!r} is not a physics backend. Valid choices: {', '.join(BACKENDS)}")


def _sim_setups(seed: int, flags: Mapping[str, Any]) -> list[Setup]:
    return [level_setup(seed, level, flags["fisica"]) for level in flags["fase"]]


def _record(profile: Profile) -> str | None:
    progress = profile.read(PROGRESS)
    if not (progress.levels_won or progress.kills):
        return None
    return _("Fase {level} · Abates: {kills}").format(
        level=progress.next_level, kills=progress.kills
    )


_PHYSICS = Flag(
    ("fisica", "physics"),
    "the physics backend (default: pybullet where installed)",
    _parse_backend,
    None,
    "pybullet|panda",
)

TITLE = Title(
    name="Mad Stick",
    tagline=N_("Mortais, tiros em câmera lenta e bonecos voando pelos ares."),
    package="fliperama_games.madstick",
    rules=RULES,
    controls=CONTROLS,
    play_flags=(Flag.level(LAST_LEVEL), _PHYSICS),
    sim_flags=(Flag.levels(LAST_LEVEL), _PHYSICS),
    sim_setups=_sim_setups,
    sim_ticks=ticks_in(15 * 60),  # whatever traps a bot, a headless run must end
    open=lazy("fliperama_games.madstick.view.scene:StickScene"),
    heaviest_scene=lazy("fliperama_games.madstick.view.scene:heaviest_scene"),
    poster=lazy("fliperama_games.madstick.view.poster:poster"),
    models=lazy("fliperama_models.madstick:MODELS"),
    sounds=lazy("fliperama_games.madstick.sounds:SOUNDS"),
    record=_record,
    colliders=colliders,
)
