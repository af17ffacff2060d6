"""The models of Mad Stick."""

from collections.abc import Callable
from functools import partial

from fliperama.mesh import Model, Registry, by_name
from fliperama_models.madstick import figures, hats, machines, props
from fliperama_models.madstick.places import PLACES, place
from fliperama_models.madstick.sky import PALETTES, sky
from fliperama_models.madstick.skyline import skyline
from fliperama_models.madstick.street import street

_PARTS = figures.torso, figures.limb, figures.forearm, figures.shin
_BODY = by_name(figures.head, *_PARTS) | {f"{p.__name__}.camo": partial(p, True) for p in _PARTS}
_GEAR = by_name(
    figures.bandana, figures.vest, figures.bucket, figures.mohawk,
    figures.field_cap, figures.beret, figures.topknot, figures.horns, figures.gas_mask,
    figures.spiked_shoulders, figures.ammunition_pack, figures.fuel_tanks, figures.pistol,
    figures.baton, figures.shotgun, figures.rifle, figures.sniper, figures.minigun,
    figures.submachine_gun, figures.launcher, figures.shield, hats.top_hat, hats.lampiao,
    hats.viking, hats.crown, hats.beak, hats.fox, hats.beard,
)  # fmt: skip
_MACHINES = by_name(
    machines.load, machines.cable, machines.slick, machines.vent, machines.ball, machines.belt,
    machines.cleat, machines.press, machines.ram, machines.glass, machines.glass_frame,
    machines.mine, machines.chute,
)  # fmt: skip

WORN = (*_BODY, *_GEAR)
"""All that a figure is made of, wears or carries."""

PLATFORM_SIZES = {
    "block": (2, 1),
    "container": (4, 2.6),
    "deck": (5, 0.3),
    "beam": (4, 0.5),
    "steel": (4, 0.4),
}
"""Of the samples here. A level builds each platform to measure."""


def _district(name: str) -> dict[str, Callable[[], Model]]:
    return {
        f"{name}_street": partial(street, name),
        f"{name}_skyline": partial(skyline, name, 0),
        f"{name}_skyline.middle": partial(skyline, name, 1),
        f"{name}_skyline.far": partial(skyline, name, 2),
        f"{name}_sky": partial(sky, name),
    }


MODELS = Registry(
    __name__,
    {
        "characters": _BODY,
        "items": _GEAR | by_name(props.crate, props.barrel, props.gate, props.goal),
        "buildings": {
            "block": lambda: Model(props.block(*PLATFORM_SIZES["block"])),
            "container": lambda: Model(props.container(*PLATFORM_SIZES["container"])),
            "deck": lambda: Model(props.deck(*PLATFORM_SIZES["deck"], 2.5)),
            "beam": lambda: Model(props.beam(*PLATFORM_SIZES["beam"])),
            "steel": lambda: Model(props.steel(*PLATFORM_SIZES["steel"])),
        }
        | _MACHINES,
        "scenery": {key: build for name in PALETTES for key, build in _district(name).items()}
        | {name: partial(place, name) for name in PLACES},
        "marks": by_name(props.shadow),
    },
)
