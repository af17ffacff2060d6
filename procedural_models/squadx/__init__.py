"""Squad-X: the squad, the horde, the bosses, the track and its five worlds."""

from collections.abc import Callable
from functools import partial

from engine.mesh.model import Model
from procedural_models.squadx import bosses, enemies, soldier, track, vehicles, weapons
from procedural_models.squadx.worlds import LANDSCAPES

MODELS: dict[str, Callable[[], Model]] = {
    "soldier": soldier.soldier,
    "packed_soldier": partial(soldier.soldier, packed=True),
    **{name: partial(enemies.enemy, name) for name in enemies.DESIGNS},
    **{name: partial(bosses.boss, name) for name in bosses.DESIGNS},
    **{name: partial(weapons.weapon, name) for name in weapons.GUNS},
    **vehicles.VEHICLES,
    **{
        model.__name__: model
        for model in (
            vehicles.plane,
            track.gate,
            track.finish_arch,
            track.padlock,
            track.barrel,
            track.coins,
            track.spikes,
            track.mine,
            track.bomb,
            track.missile,
            track.powder_keg,
            track.meteor,
            track.ice_block,
        )
    },
    **{name: landscape.stretch for name, landscape in LANDSCAPES.items()},
}
