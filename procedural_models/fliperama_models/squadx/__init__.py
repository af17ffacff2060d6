"""Squad-X: the squad, the horde, the bosses, the track and its five worlds."""

from collections.abc import Callable
from functools import partial

from fliperama.mesh import Model, Registry, by_name
from fliperama_models.squadx import (
    bosses,
    enemies,
    marks,
    roadworks,
    soldier,
    track,
    vehicles,
    weapons,
)
from fliperama_models.squadx.worlds import LANDSCAPES
from fliperama_models.squadx.worlds.plot import VARIANTS


def _enemy(name: str) -> dict[str, Callable[[], Model]]:
    return {
        name: partial(enemies.enemy, name),
        f"{name}.far": partial(enemies.enemy, name, far=True),
        f"{name}.buried": partial(enemies.buried_enemy, name),
    }


def _world(name: str) -> dict[str, Callable[[], Model]]:
    stretch = LANDSCAPES[name].stretch
    return {
        name: stretch,
        **{f"{name}.{n + 1}": partial(stretch, n) for n in range(1, VARIANTS)},
        f"{name}_skyline": LANDSCAPES[name].skyline,
    }


MODELS = Registry(__name__, {
    "characters": {
        "soldier": partial(soldier.soldier, "pistol"),
        **{f"soldier.{g}": partial(soldier.soldier, g) for g in weapons.GUNS if g != "pistol"},
        **{f"soldier.packed_{g}": partial(soldier.soldier, g, packed=True) for g in weapons.GUNS},
        "soldier.buried": soldier.buried_soldier,
        "heavy_trooper": soldier.heavy_trooper,
    },
    "creatures": {key: build for name in enemies.DESIGNS for key, build in _enemy(name).items()},
    "bosses": {name: partial(bosses.boss, name) for name in bosses.DESIGNS},
    "vehicles": {**vehicles.VEHICLES, "plane": vehicles.plane},
    "items": {name: partial(weapons.weapon, name) for name in weapons.GUNS} | by_name(
        track.gate, track.finish_arch, track.padlock, track.barrel, track.coins, track.spikes,
        track.mine, track.bomb, track.missile, track.powder_keg, track.meteor, track.ice_block,
        track.icicles, roadworks.windsock, roadworks.fork_wall, roadworks.fork_sign,
        roadworks.loose_stone, roadworks.lava_pit, roadworks.barricade,
    ),
    "scenery": {key: build for name in LANDSCAPES for key, build in _world(name).items()},
    "marks": by_name(
        marks.danger_ring, marks.danger_strip, marks.safe_strip, marks.sheet, marks.tracer,
        marks.pane, marks.footing, marks.ice_sheet,
    ),
})  # fmt: skip
