"""The thirty figures of the Bestiário: heroes, then creatures, then guardians."""

from collections.abc import Callable

from engine.mesh.model import Model
from procedural_models.arcana.figures import abyss, citadel, crypt, grove, heroes, swamp, void

FIGURES: dict[str, Callable[[], Model]] = {
    build.__name__: build
    for group in (
        (heroes.blue, heroes.red, heroes.green, heroes.purple),
        (heroes.developer, heroes.aurora, heroes.god),
        (grove.mushroom, grove.beetle, grove.slime, grove.slimelet),
        (crypt.skeleton, crypt.wraith, crypt.frost_eye),
        (abyss.imp, abyss.scorpion, abyss.ember_bat, abyss.magma_golem),
        (swamp.spore, swamp.bog_soul),
        (citadel.sentinel, citadel.oracle),
        (void.void_wing, void.scarab),
        (grove.root, crypt.winter_king, abyss.caldera),
        (swamp.matriarch, citadel.archon, void.sovereign),
    )
    for build in group
}
