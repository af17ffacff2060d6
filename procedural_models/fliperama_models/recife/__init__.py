"""The flat vector art of Caça ao Recife."""

from fliperama.mesh import Registry, by_name
from fliperama_models.recife import backdrop, creatures, marks, seabed

MODELS = Registry(__name__, {
    "creatures": by_name(
        creatures.bluefish, creatures.clownfish, creatures.turtle, creatures.seahorse,
        backdrop.minnow,
    ),
    "scenery": by_name(
        seabed.reef, seabed.kelp, seabed.sea_grass, seabed.staghorn, seabed.sea_fan,
        seabed.brain_coral, seabed.sponges, seabed.anemone, seabed.starfish, seabed.scallop,
        backdrop.water, backdrop.surface, backdrop.light_shaft, backdrop.far_ridge,
        backdrop.near_ridge,
    ),
    "marks": by_name(marks.reticle),
})  # fmt: skip
