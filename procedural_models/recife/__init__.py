"""The flat vector art of Caça ao Recife."""

from procedural_models.recife import backdrop, creatures, marks, seabed

MODELS = {
    model.__name__: model
    for model in (
        creatures.bluefish,
        creatures.clownfish,
        creatures.turtle,
        creatures.seahorse,
        seabed.reef,
        seabed.kelp,
        seabed.sea_grass,
        seabed.staghorn,
        seabed.sea_fan,
        seabed.brain_coral,
        seabed.sponges,
        seabed.anemone,
        seabed.starfish,
        seabed.scallop,
        backdrop.water,
        backdrop.surface,
        backdrop.light_shaft,
        backdrop.far_ridge,
        backdrop.near_ridge,
        backdrop.minnow,
        marks.reticle,
    )
}
