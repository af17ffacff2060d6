"""The flat vector art of Caça ao Recife."""

from collections.abc import Callable, Iterable
from functools import partial

from fliperama.mesh import Model, Registry, by_name
from fliperama_models.recife import backdrop, creatures, marks, seabed


def _variants(
    name: str, build: Callable[[str], Model], variants: Iterable[str]
) -> dict[str, Callable[[], Model]]:
    return {f"{name}.{each}" if each else name: partial(build, each) for each in variants}


MODELS = Registry(__name__, {
    "creatures": {
        key: build
        for name, colors in creatures.HUES.items()
        for key, build in _variants(name, partial(creatures.creature, name), ("", *colors)).items()
    } | by_name(backdrop.minnow),
    "scenery": by_name(
        seabed.reef, seabed.kelp, seabed.sea_grass, seabed.staghorn, seabed.sea_fan,
        seabed.brain_coral, seabed.sponges, seabed.anemone, seabed.sea_lily, seabed.sea_plume,
        seabed.starfish, seabed.scallop, backdrop.surface, backdrop.light_shaft,
    )
    | _variants("water", backdrop.water, backdrop.WATERS)
    | _variants("far_ridge", backdrop.far_ridge, backdrop.WATERS)
    | _variants("near_ridge", backdrop.near_ridge, backdrop.WATERS),
    "marks": by_name(marks.reticle),
})  # fmt: skip
