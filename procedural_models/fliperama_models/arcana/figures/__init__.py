"""The thirty figures of the Bestiário: heroes, then creatures, then guardians."""

from fliperama.mesh import by_name
from fliperama_models.arcana.figures import abyss, citadel, crypt, grove, heroes, swamp, void

HEROES = by_name(
    heroes.blue, heroes.red, heroes.green, heroes.purple,
    heroes.developer, heroes.aurora, heroes.god,
)  # fmt: skip
CREATURES = by_name(
    grove.mushroom, grove.beetle, grove.slime, grove.slimelet,
    crypt.skeleton, crypt.wraith, crypt.frost_eye,
    abyss.imp, abyss.scorpion, abyss.ember_bat, abyss.magma_golem,
    swamp.spore, swamp.bog_soul, citadel.sentinel, citadel.oracle, void.void_wing, void.scarab,
)  # fmt: skip
GUARDIANS = by_name(
    grove.root, crypt.winter_king, abyss.caldera, swamp.matriarch, citadel.archon, void.sovereign
)
FIGURES = HEROES | CREATURES | GUARDIANS
