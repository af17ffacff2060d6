"""Arcana Survivors: its figures, the things they find, and the six realms."""

from collections.abc import Callable

from fliperama.mesh import Model, Registry
from fliperama_models.arcana import companions, encounters, pickups
from fliperama_models.arcana.figures import CREATURES, FIGURES, GUARDIANS, HEROES
from fliperama_models.arcana.icons import ICONS
from fliperama_models.arcana.realms import REALMS
from fliperama_models.arcana.realms.realm import Prop, Realm

__all__ = ["FIGURES", "ICONS", "MODELS", "REALMS", "THINGS", "Prop", "Realm"]

THINGS: dict[str, Callable[[], Model]] = {
    build.__name__: build
    for group in (
        (companions.familiar, companions.planet_ringed, companions.planet_blue),
        (companions.tombstone,),
        (encounters.merchant, encounters.altar, encounters.shrine, encounters.thief),
        (
            pickups.chest,
            pickups.opening_chest,
            pickups.magnet,
            pickups.heart,
            pickups.coin,
            pickups.crystal,
        ),
        (pickups.gem_small, pickups.gem_medium, pickups.gem_large, pickups.gem_huge),
    )
    for build in group
}

MODELS = Registry(
    __name__,
    {
        "characters": HEROES,
        "creatures": CREATURES,
        "bosses": GUARDIANS,
        "items": THINGS,
        "scenery": {name: p.model for realm in REALMS.values() for name, p in realm.props.items()},
    },
)
