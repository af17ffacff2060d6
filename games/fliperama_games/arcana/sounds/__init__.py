"""Arcana Survivors' effects and music."""

from collections.abc import Callable

from fliperama.audio import Effect, Tune
from fliperama.audio.music import Song
from fliperama_games.arcana.sounds.battle import BATTLE
from fliperama_games.arcana.sounds.music import SONGS
from fliperama_games.arcana.sounds.rewards import REWARDS
from fliperama_games.arcana.sounds.spells import SPELLS


def _tune(name: str, score: Callable[[], Song]) -> Tune:
    return Tune(f"arcana {name}", lambda: score().render())


EFFECTS: dict[str, Effect] = {effect.name: effect for effect in (*REWARDS, *BATTLE, *SPELLS)}
TUNES: dict[str, Tune] = {name: _tune(name, score) for name, score in SONGS.items()}
ALL: tuple[Effect | Tune, ...] = (*EFFECTS.values(), *TUNES.values())
