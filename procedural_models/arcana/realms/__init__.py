"""The six realms, in the order of a run."""

from procedural_models.arcana.realms.abyss import ABYSS
from procedural_models.arcana.realms.citadel import CITADEL
from procedural_models.arcana.realms.crypt import CRYPT
from procedural_models.arcana.realms.grove import GROVE
from procedural_models.arcana.realms.realm import Realm
from procedural_models.arcana.realms.swamp import SWAMP
from procedural_models.arcana.realms.void import VOID

REALMS: dict[str, Realm] = {
    "grove": GROVE,
    "crypt": CRYPT,
    "abyss": ABYSS,
    "swamp": SWAMP,
    "citadel": CITADEL,
    "void": VOID,
}
