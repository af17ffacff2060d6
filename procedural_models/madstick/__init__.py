"""The models of Mad Stick."""

from collections.abc import Callable
from functools import partial

from engine.mesh.model import Model
from procedural_models.madstick import city, figures, props

_PARTS = figures.torso, figures.limb, figures.forearm, figures.shin
_BUILDERS: tuple[Callable[[], Model], ...] = (
    figures.head, *_PARTS, figures.bandana, figures.vest, figures.bucket, figures.mohawk,
    figures.field_cap, figures.beret, figures.topknot, figures.horns, figures.gas_mask,
    figures.spiked_shoulders, figures.ammunition_pack, figures.fuel_tanks, figures.pistol,
    figures.baton, figures.shotgun, figures.rifle, figures.sniper, figures.minigun,
)  # fmt: skip

WORN: dict[str, Callable[[], Model]] = {
    **{builder.__name__: builder for builder in _BUILDERS},
    **{f"{part.__name__} camo": partial(part, True) for part in _PARTS},
}
"""All that a figure is made of, wears or carries."""

MODELS: dict[str, Callable[[], Model]] = {
    **WORN,
    **{model.__name__: model for model in (props.crate, props.barrel, props.gate, props.goal)},
    "block": lambda: Model(props.block(2, 1)),
    "container": lambda: Model(props.container(4, 2.6)),
    "deck": lambda: Model(props.deck(5, 0.3, 2.5)),
    **{f"{name} street": partial(city.street, name) for name in city.PALETTES},
    **{f"{name} skyline": partial(city.skyline, name) for name in city.PALETTES},
}
