"""What Mad Stick offers the engine."""

from collections.abc import Mapping
from dataclasses import replace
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
from fliperama_games.madstick.setups import endless_setup, level_setup


def _parse_backend(text: str) -> Backend:
    for backend in BACKENDS:
        if text.strip().lower() in (backend, f"{backend}3d"):
            require_backend(backend)
            return backend
    raise ValueError(f"{text!r} is not a physics backend. Valid choices: {', '.join(BACKENDS)}")


def _sim_setups(seed: int, flags: Mapping[str, Any]) -> list[Setup]:
    backend = flags["fisica"]
    return [
        level_setup(seed, level, backend) if level else endless_setup(seed, backend)
        for level in flags["fase"]
    ]


def _or_endless(flag: Flag, endless: object) -> Flag:
    """The flag also takes the endless mode's name, which stands for level 0."""

    def parse(text: str) -> object:
        if text.strip().lower() in ("infinito", "endless"):
            return endless
        assert flag.parse
        try:
            return flag.parse(text)
        except ValueError as error:
            raise ValueError(f"{error}; or infinito") from None

    return replace(flag, help=f"{flag.help}, or infinito", parse=parse)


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
    play_flags=(_or_endless(Flag.level(LAST_LEVEL), 0), _PHYSICS),
    sim_flags=(_or_endless(Flag.levels(LAST_LEVEL), range(1)), _PHYSICS),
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
