"""The six realms, in the order of a run."""

from fliperama_models.arcana.realms.abyss import ABYSS
from fliperama_models.arcana.realms.citadel import CITADEL
from fliperama_models.arcana.realms.crypt import CRYPT
from fliperama_models.arcana.realms.grove import GROVE
from fliperama_models.arcana.realms.realm import Realm
from fliperama_models.arcana.realms.swamp import SWAMP
from fliperama_models.arcana.realms.void import VOID

REALMS: dict[str, Realm] = {
    "grove": GROVE,
    "crypt": CRYPT,
    "abyss": ABYSS,
    "swamp": SWAMP,
    "citadel": CITADEL,
    "void": VOID,
}
