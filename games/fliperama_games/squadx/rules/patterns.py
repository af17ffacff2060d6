"""The decisions that a level is made of: rows of gates, sets of barrels, hordes and hazards."""

from dataclasses import dataclass, replace
from typing import TypeVar

from fliperama.sim import Stream
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.content import VEHICLES, WEAPONS, Mechanic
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
    SlabPlan,
    SpikesPlan,
    StretchPlan,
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


def gates(draft: Draft, growth: float, mechanic: Mechanic | None = None) -> Pieces:
    """A row whose best gate multiplies the squad by about `growth`."""
    gentle, small = draft.level.gentle, draft.soldiers < 20
    factor, gain = min(4, max(2, round(growth))), min(0.6, max(0.2, growth - 1))
    if mechanic == "fork":
        return _fork(draft, growth)
    if mechanic == "moving_gates":
        return _moving(draft, growth)
    if growth > 1.6:
        draft.soldiers *= factor
        if gentle:
            return draft.fresh(_sum_or_product, _jackpot)(draft, factor)
        guarded = () if small else (_guarded_product,)
        return draft.fresh(_sum_or_product, _three_ways, *guarded)(draft, factor)
    if draft.level.number == 1:
        return draft.fresh(_gift_or_trap, _pump)(draft, gain)
    if growth < 0.8 and not gentle and draft.soldiers > 60:
        return _lesser_evil(draft)
    arms = (_soldiers_or_weapon,) * 3 if draft.weapon < _best_weapon(draft) else ()
    return draft.fresh(_pump, _guarded_sum, *arms)(draft, gain)


def _row(side: int, *plans: GatePlan) -> GatesPlan:
    """The first gate goes on `side`."""
    return GatesPlan(plans[::-side])


def _even_sum(draft: Draft, factor: int) -> GatePlan:
    """About as good as the product for the expected squad, so the better changes between tries."""
    return GatePlan("add", (factor - 1) * draft.chance.uniform(0.75, 1.1))


def _sum_or_product(draft: Draft, factor: int) -> Pieces:
    return (_row(draft.side(), GatePlan("multiply", factor), _even_sum(draft, factor)),)


def _three_ways(draft: Draft, factor: int) -> Pieces:
    plans = GatePlan("multiply", factor), GatePlan("divide", 2), _even_sum(draft, factor)
    return (_row(draft.side(), *plans),)


def _jackpot(draft: Draft, factor: int) -> Pieces:
    other = GatePlan("add", (factor - 1) * draft.chance.uniform(0.45, 0.65))
    return (_row(draft.side(), GatePlan("multiply", factor), other),)


def _spikes_across(side: int, ahead: float) -> SpikesPlan:
    """Over one gate's lane and a little more, so that hugging the line saves few."""
    return SpikesPlan(side * 1.9, ahead, 2.6)


def _guarded_product(draft: Draft, factor: int) -> Pieces:
    """The larger number lies behind spikes, which cost more than it adds unless the squad is
    larger than expected."""
    side = draft.side()
    safe = GatePlan("add", factor * draft.chance.uniform(0.84, 0.92) - 1)
    draft.soldiers *= 0.88
    return _spikes_across(side, -1.6), _row(side, GatePlan("multiply", factor), safe)


def _guarded_sum(draft: Draft, gain: float) -> Pieces:
    """Spikes take a share, so the larger sum behind them pays only a squad that has dwindled."""
    side = draft.side()
    draft.soldiers *= 1 + gain
    bait = GatePlan("add", gain + draft.chance.uniform(0.12, 0.2))
    return _spikes_across(side, -1.6), _row(side, bait, GatePlan("add", gain))


def _soldiers_or_weapon(draft: Draft, gain: float) -> Pieces:
    held = WEAPONS[draft.weapon].gun.damage_per_second
    weapon = _next_weapon(draft)
    better = WEAPONS[weapon].gun.damage_per_second / held - 1
    recruits = GatePlan("add", better * draft.chance.uniform(0.55, 0.8))
    return (_row(draft.side(), GatePlan("weapon", weapon), recruits),)


def _gift_or_trap(draft: Draft, gain: float) -> Pieces:
    draft.soldiers *= 1 + gain
    return (_row(draft.side(), GatePlan("add", gain), GatePlan("add", -0.1)),)


def _pump(draft: Draft, gain: float) -> Pieces:
    """A red gate that beats the safe one if it is shot up, with fire that a horde also asks for."""
    draft.soldiers *= 1 + gain
    side, debt = draft.side(), 0.15 if draft.level.gentle else draft.chance.uniform(0.3, 0.5)
    seconds = draft.chance.uniform(1.5, 2.0) / (debt + gain)
    row = _row(side, GatePlan("add", -debt, seconds, limit=1.5 * gain), GatePlan("add", 0.5 * gain))
    return (row,) if draft.level.gentle else (row, HordePlan("column", side, 0.15, ahead=12))


def _lesser_evil(draft: Draft) -> Pieces:
    toll = draft.chance.uniform(0.3, 0.45)
    draft.soldiers *= 1 - toll
    return (_row(draft.side(), GatePlan("add", -toll), GatePlan("divide", 2)),)


def _moving(draft: Draft, growth: float) -> Pieces:
    """A plain row, set sliding. Both of its gates can be missed."""
    if growth < 1.3 and draft.weapon < _best_weapon(draft):
        pieces = _soldiers_or_weapon(draft, 0)
    elif growth < 1.3:
        pieces = _gift_or_trap(draft, 0.2)
    else:
        factor = min(4, max(2, round(growth)))
        draft.soldiers *= factor
        pieces = _sum_or_product(draft, factor)
    return tuple(replace(row, swing=draft.side()) for row in pieces if isinstance(row, GatesPlan))


def _fork(draft: Draft, growth: float) -> Pieces:
    """The larger gate opens a road with spikes all across it, and the smaller one with a prize."""
    side, gain = draft.side(), min(2.0, max(0.2, growth - 1))
    draft.soldiers *= 1 + gain
    bait = GatePlan("add", (1 + gain) * draft.chance.uniform(1.25, 1.5) - 1)
    half_width = (balance.HALF_TRACK - balance.FORK_WALL) / 2
    x = side * (balance.FORK_WALL + half_width)
    return (
        _row(side, bait, GatePlan("add", gain)),
        StretchPlan("fork", 0, balance.FORK_LENGTH),
        SpikesPlan(x, 9, half_width),
        BarrelPlan(-x, balance.FORK_LENGTH - 3, *_equipment(draft), 0.9),
    )


def ground(draft: Draft, mechanic: Mechanic | None) -> Pieces:
    """What a mechanic does to the road that leads to a beat."""
    if mechanic in ("wind", "ice"):
        return (StretchPlan(mechanic, -15, 22, draft.side() * (mechanic == "wind")),)
    return (SlabPlan(-13),) if mechanic == "collapse" else ()


def barrels(draft: Draft, growth: float) -> Pieces:
    """Equipment against soldiers, with coins as bait. Few squads can break them all."""
    side, gain = draft.side(), min(0.6, max(0.2, growth - 1))
    first_set = draft.barrel_sets == 0
    draft.barrel_sets += 1
    draft.soldiers *= 1 + gain
    gear = BarrelPlan(side * _LANE, 0, *_equipment(draft), draft.chance.uniform(0.65, 0.95))
    recruits = BarrelPlan(-side * _LANE, 0, "soldiers", gain, draft.chance.uniform(0.5, 0.75))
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


def _best_weapon(draft: Draft) -> int:
    return sum(weapon.first_level <= draft.level.number for weapon in WEAPONS) - 1


def _next_weapon(draft: Draft) -> int:
    best = _best_weapon(draft)
    draft.weapon = min(best, draft.weapon + (2 if best > 2 else 1))
    return draft.weapon


def _equipment(draft: Draft) -> tuple[Prize, int]:
    """The first barrels hold a weapon. The next is left for a gate to offer, unless none has."""
    if draft.weapon < _best_weapon(draft) and draft.barrel_sets % 3 == 1:
        return "weapon", _next_weapon(draft)
    return "vehicle", _vehicle(draft)


def _vehicle(draft: Draft) -> int:
    known = sum(vehicle.first_level <= draft.level.number for vehicle in VEHICLES)
    return draft.chance.weighted(range(1, known + 1))


def horde(draft: Draft, weight: float, *, finale: bool) -> Pieces:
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
    elif not draft.level.gentle and draft.chance.chance(0.4):
        # The horde runs over these, and soaks the fire that would have cleared them.
        pieces += [MinePlan(side * 1.2, -5), MinePlan(-side * 2.6, -3)]
    return tuple(pieces)


def hazard(draft: Draft) -> Pieces:
    side = draft.side()
    strip = SpikesPlan(side * 2.7, 0, 1.8)
    if draft.level.gentle:
        return (strip,)
    if draft.level.forgiving:
        mines = MinePlan(-side * 2.8, 6), MinePlan(side * 0.6, 8)
        prize = BarrelPlan(-side * 3.2, 7, "coins", 0, 1.0)
        return draft.fresh((strip, *mines), (strip, prize))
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
    return RaidPlan(passes=2 if draft.level.forgiving else 2 + draft.chance.below(2))
