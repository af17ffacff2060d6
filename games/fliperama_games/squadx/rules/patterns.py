"""The decisions that a level is made of: rows of gates, sets of barrels, hordes and hazards."""

from dataclasses import dataclass, replace
from typing import TypeVar

from fliperama.sim import Stream
from fliperama_games.squadx.rules.content import VEHICLES, WEAPONS
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.pieces import (
    BarrelPlan,
    GatePlan,
    GatesPlan,
    HordePlan,
    HordeShape,
    MinePlan,
    Piece,
    Prize,
    RaidPlan,
    SpikesPlan,
)

Item = TypeVar("Item")
Pieces = tuple[Piece, ...]

_BROAD_SHAPES: tuple[HordeShape, ...] = ("wall", "wedge")
_SHAPES: tuple[HordeShape, ...] = (*_BROAD_SHAPES, "flank", "pincer", "column")
_LANE = 2.4


@dataclass
class Draft:
    """A level being laid out, with a guess at the squad that good play has by now."""

    level: Level
    chance: Stream
    soldiers: float
    weapon: int = 0
    barrel_sets: int = 0
    last_pattern: object = None

    def side(self) -> int:
        return 1 if self.chance.chance(0.5) else -1

    def fresh(self, *options: Item) -> Item:
        """Pick one of these, but not the one picked last."""
        others = [option for option in options if option != self.last_pattern] or list(options)
        self.last_pattern = picked = others[self.chance.below(len(others))]
        return picked


def gates(draft: Draft, growth: float) -> Pieces:
    """A row whose best gate multiplies the squad by about `growth`."""
    seasoned = draft.level.number > 1
    if growth > 1.6:
        strong = (_sum_or_product, _three_ways, _jackpot)
        guarded = (_guarded_jackpot,) if seasoned and draft.soldiers > 25 else ()
        factor = min(4, max(2, round(growth)))
        draft.soldiers *= factor
        return draft.fresh(*strong, *guarded)(draft, factor)
    if growth > 0.9 or not seasoned:
        return draft.fresh(_gift_or_trap, _pump)(draft, min(0.6, max(0.2, growth - 1)))
    return _lesser_evil(draft)


def _row(side: int, *plans: GatePlan) -> GatesPlan:
    """The first gate goes on `side`."""
    return GatesPlan(plans[::-side])


def _sum_or_product(draft: Draft, factor: int) -> Pieces:
    """An add gate against a multiply gate, about even for the expected squad.

    The better one therefore changes from one try to the next.
    """
    even = (factor - 1) * draft.chance.uniform(0.65, 1.15)
    return (_row(draft.side(), GatePlan("multiply", factor), GatePlan("add", even)),)


def _three_ways(draft: Draft, factor: int) -> Pieces:
    gift = GatePlan("add", (factor - 1) * draft.chance.uniform(0.55, 0.95))
    return (_row(draft.side(), GatePlan("multiply", factor), GatePlan("divide", 2), gift),)


def _jackpot(draft: Draft, factor: int) -> Pieces:
    sign = -1 if draft.level.number > 2 and draft.chance.chance(0.5) else 1
    other = GatePlan("add", sign * draft.chance.uniform(0.3, 0.6))
    return (_row(draft.side(), GatePlan("multiply", factor), other),)


def _guarded_jackpot(draft: Draft, factor: int) -> Pieces:
    """The better gate lies behind spikes, with just the room to swerve in after them."""
    side = draft.side()
    safe = GatePlan("add", (factor - 1) * draft.chance.uniform(0.4, 0.6))
    return SpikesPlan(side * 2.6, -9, 1.9), _row(side, GatePlan("multiply", factor), safe)


def _gift_or_trap(draft: Draft, gain: float) -> Pieces:
    draft.soldiers *= 1 + gain
    trap = GatePlan("divide", 2) if draft.chance.chance(0.5) else GatePlan("add", -gain)
    return (_row(draft.side(), GatePlan("add", gain), trap),)


def _pump(draft: Draft, gain: float) -> Pieces:
    """A red gate that beats the safe one only if the squad has fire to spare to raise it."""
    draft.soldiers *= 1 + gain
    debt = draft.chance.uniform(0.4, 0.7)
    seconds = draft.chance.uniform(1.6, 2.3) / (debt + gain)
    red = GatePlan("add", -debt, seconds, limit=1.5 * gain)
    return (_row(draft.side(), red, GatePlan("add", 0.6 * gain)),)


def _lesser_evil(draft: Draft) -> Pieces:
    toll = draft.chance.uniform(0.25, 0.45)
    draft.soldiers *= 1 - toll
    return (_row(draft.side(), GatePlan("add", -toll), GatePlan("divide", 2)),)


def barrels(draft: Draft, growth: float) -> Pieces:
    """Equipment against soldiers, with coins as bait. Few squads can break them all."""
    side, gain = draft.side(), min(0.6, max(0.2, growth - 1))
    first_set = draft.barrel_sets == 0
    draft.barrel_sets += 1
    draft.soldiers *= 1 + 0.8 * gain
    gear = BarrelPlan(side * _LANE, 0, *_equipment(draft), draft.chance.uniform(0.8, 1.15))
    recruits = BarrelPlan(-side * _LANE, 0, "soldiers", gain, draft.chance.uniform(0.7, 1.0))
    coins = BarrelPlan(0, 0, "coins", 0, 0.4)
    match draft.fresh("queue", "row") if first_set else draft.fresh("queue", "pair", "steps"):
        case "queue":
            return replace(coins, x=gear.x, ahead=-3), gear, replace(recruits, ahead=6)
        case "row":
            return (
                replace(gear, x=side * 3),
                replace(coins, ahead=4),
                replace(recruits, x=-side * 3),
            )
        case "pair":
            return gear, recruits
    spare = BarrelPlan(gear.x, 8, "vehicle", _vehicle(draft), 0.8)
    return replace(gear, ahead=-4), replace(recruits, ahead=2), spare


def _equipment(draft: Draft) -> tuple[Prize, int]:
    best = sum(weapon.first_level <= draft.level.number for weapon in WEAPONS) - 1
    if draft.weapon < best and draft.barrel_sets % 3:
        draft.weapon = min(best, draft.weapon + (2 if best > 2 else 1))
        return "weapon", draft.weapon
    return "vehicle", _vehicle(draft)


def _vehicle(draft: Draft) -> int:
    known = sum(vehicle.first_level <= draft.level.number for vehicle in VEHICLES)
    return draft.chance.weighted(range(1, known + 1))


def horde(draft: Draft, weight: float, *, finale: bool) -> Pieces:
    draft.soldiers *= 0.93
    shape = draft.fresh(*(_BROAD_SHAPES if finale else _SHAPES))
    if draft.level.trait == "ambush" and not finale:
        shape = "pincer"
    side = draft.side()
    pieces: list[Piece] = [HordePlan(shape, side, weight)]
    if finale:
        # The last horde guards its hoard: only a squad with fire to spare opens it.
        pieces.append(BarrelPlan(side * 3.4, 6, "coins", 0, 1.2))
    elif shape == "flank":
        pieces.append(BarrelPlan(-side * 3, -6, "coins", 0, 0.7))
    elif draft.level.number > 2 and draft.chance.chance(0.4):
        # The horde runs over these, and soaks the fire that would have cleared them.
        pieces += [MinePlan(side * 1.2, -5), MinePlan(-side * 2.6, -3)]
    return tuple(pieces)


def hazard(draft: Draft) -> Pieces:
    side = draft.side()
    if draft.level.number == 1:
        return (SpikesPlan(side * 2.4, 0, 2.1),)
    match draft.fresh("slalom", "funnel", "minefield"):
        case "slalom":
            bait = BarrelPlan(side * 3.2, -3, "coins", 0, 1.4)
            return SpikesPlan(side * 2.1, -7, 2.4), bait, SpikesPlan(-side * 2.1, 6, 2.4)
        case "funnel":
            sides = (SpikesPlan(x, -5, 1.25) for x in (-3.25, 3.25))
            return *sides, SpikesPlan(side * 1.9, 7, 2.6), MinePlan(-side * 2.6, 9)
    places = ((-3.2, -6), (0.2, -5), (2.0, -1), (-1.6, 1), (3.4, 4), (0.6, 6), (-3.0, 7))
    return tuple(MinePlan(side * x, ahead) for x, ahead in places)


def raid(draft: Draft) -> RaidPlan:
    return RaidPlan(passes=2 + draft.chance.below(2))
