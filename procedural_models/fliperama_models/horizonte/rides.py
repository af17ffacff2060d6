"""The vehicles that THALLISON drives or rides in. Clip 0 steers left and clip 1 right."""

from dataclasses import dataclass

from fliperama.mesh import Model, Vector, rgb
from fliperama_models.horizonte import coachwork, gaits, two_wheelers
from fliperama_models.horizonte.kit import CHALK, CREAM
from fliperama_models.horizonte.running_gear import Gear


@dataclass(frozen=True)
class Fitting:
    """Where things are on a vehicle, from its origin."""

    seat: Vector | None
    """Where the figure's origin goes, or None in a closed cab."""
    clip: int
    """The figure's. `PEDAL` takes the vehicle's own phase."""
    eye: Vector
    """For the first person. That of a closed cab is just outside its windscreen."""
    roll_metres: float
    """The ground that one play of the vehicle's clips covers."""
    headlights: tuple[Vector, ...]
    beacons: tuple[coachwork.Beacon, ...] = ()


_BICYCLE = Gear(
    (-0.6, 0.6),
    0,
    0.36,
    0.09,
    CREAM,
    turns=2,
    cranks=two_wheelers.BOTTOM_BRACKET,
    wheel=two_wheelers.spoked,
)
_SCOOTER = Gear((-0.7, 0.62), 0, 0.26, 0.2, CREAM)
_VAN = Gear((-1.3, 1.3), 0.85, 0.42, hub=CREAM)
_CAR = Gear((-1.3, 1.3), 0.85, 0.42)
_AMBULANCE = Gear((-1.5, 1.4), 0.98, 0.42, hub=CHALK)
_JEEP = Gear((-1.15, 1.1), 0.8, 0.46, 0.36, rgb(0x7C9A52))
_TRUCK = Gear((-3.3, 2.0, 3.2), 1.09, 0.55, 0.42)
_FLATBED = Gear((-2.6, 2.1), 0.98, 0.48, 0.4, CREAM)
_JITNEY = Gear((-1.4, 1.4), 0.9, 0.38, hub=CHALK)


def bicycle() -> Model:
    return _BICYCLE.under(two_wheelers.bicycle, 0.7)


def scooter() -> Model:
    return _SCOOTER.under(two_wheelers.scooter, 0.85)


def own_van() -> Model:
    return _VAN.under(coachwork.own_van, 2.0)


def patrol_car() -> Model:
    return _CAR.under(coachwork.patrol_car, 2.0)


def ambulance() -> Model:
    return _AMBULANCE.under(coachwork.ambulance, 2.3)


def jeep() -> Model:
    return _JEEP.under(coachwork.jeep, 1.9)


def truck() -> Model:
    return _TRUCK.under(coachwork.truck, 3.2)


def flatbed() -> Model:
    return _FLATBED.under(coachwork.flatbed, 2.8)


def jitney() -> Model:
    return _JITNEY.under(coachwork.jitney, 2.2)


def _pair(y: float, z: float, x: float = 0.6) -> tuple[Vector, Vector]:
    return (-x, y, z), (x, y, z)


FITTINGS = {
    "bicycle": Fitting(
        two_wheelers.BICYCLE_SEAT,
        gaits.PEDAL,
        (0, 0.05, 1.7),
        _BICYCLE.roll_metres,
        (two_wheelers.BICYCLE_LAMP,),
    ),
    "scooter": Fitting(
        two_wheelers.SCOOTER_SEAT,
        gaits.RIDE,
        (0, 0.1, 1.75),
        _SCOOTER.roll_metres,
        (two_wheelers.SCOOTER_LAMP,),
    ),
    "own_van": Fitting(None, gaits.DRIVE, (0.4, -2.1, 1.8), _VAN.roll_metres, _pair(-2.08, 0.75)),
    "patrol_car": Fitting(
        None,
        gaits.DRIVE,
        (0.3, -0.8, 1.5),
        _CAR.roll_metres,
        _pair(-2.08, 0.7),
        coachwork.PATROL_BEACONS,
    ),
    "ambulance": Fitting(
        None,
        gaits.DRIVE,
        (0.4, -1.6, 1.85),
        _AMBULANCE.roll_metres,
        _pair(-2.38, 0.75),
        coachwork.AMBULANCE_BEACONS,
    ),
    "jeep": Fitting(
        coachwork.JEEP_SEAT,
        gaits.DRIVE,
        (0.42, 0.15, 1.95),
        _JEEP.roll_metres,
        _pair(-1.8, 0.95, 0.47),
    ),
    "truck": Fitting(None, gaits.DRIVE, (0.5, -4.35, 2.5), _TRUCK.roll_metres, _pair(-4.38, 0.85)),
    "flatbed": Fitting(
        None, gaits.SIT, (-0.5, -1.8, 2.25), _FLATBED.roll_metres, _pair(-3.48, 0.8)
    ),
    "jitney": Fitting(
        coachwork.JITNEY_SEAT,
        gaits.SIT,
        (-0.45, 1.45, 1.95),
        _JITNEY.roll_metres,
        _pair(-2.28, 0.75),
    ),
}
FLATBED_SLOTS = tuple((0.0, y, coachwork.FLATBED_TOP) for y in (0.0, 1.3, 2.6))
"""Where the bases of three crates go, from the cab back."""

BUILDERS = (bicycle, scooter, own_van, patrol_car, ambulance, jeep, truck, flatbed, jitney)
