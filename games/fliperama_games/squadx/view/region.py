"""The models that only one world's levels use. Unlike the cast, they last only while needed."""

from dataclasses import dataclass

from fliperama.mesh import Model
from fliperama_games.squadx.rules.content import BOSS_NAMES, WORLDS, WorldName
from fliperama_models.squadx import MODELS
from fliperama_models.squadx.worlds.plot import VARIANTS


@dataclass(frozen=True)
class Region:
    world: WorldName
    skyline: Model
    stretches: tuple[Model, ...]
    boss: Model

    @classmethod
    def of(cls, world: WorldName) -> "Region":
        return cls(
            world,
            MODELS.build(f"{world}_skyline"),
            tuple(MODELS.build(world, str(n + 1)) for n in range(VARIANTS)),
            MODELS.build(BOSS_NAMES[WORLDS.index(world)]),
        )
