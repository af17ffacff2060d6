"""Which rows of gates are real decisions."""

from fliperama_games.squadx.rules.appraisal import next_row, worth
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.pieces import BarrelPlan, GatesPlan, Piece
from fliperama_games.squadx.rules.placing import place
from fliperama_games.squadx.rules.state import World
from fliperama_games.squadx.rules.step import create
from fliperama_games.squadx.setups import typical_setup

_SQUAD_SIZES = (0.5, 1.5)
"""As shares of the expected squad."""
_LOOKING_DISTANCE = 25.0


def trade_offs(level: Level) -> list[bool]:
    """For each row: whether its best lane changes with the squad's size, or for the expected squad
    is not the one that shows the larger sum."""
    world, found = create(typical_setup(0, level.number)), []
    expected = world.course.difficulty
    for beat, soldiers, firepower in zip(
        world.course.beats, expected.soldiers, expected.firepower, strict=False
    ):
        if any(isinstance(piece, GatesPlan) for piece in beat.pieces):
            world.gates, world.spikes, world.barrels, world.stretches = [], [], [], []
            for piece in beat.pieces:
                place(world, piece, beat.y, soldiers, firepower)
            world.squad.y = beat.y - _LOOKING_DISTANCE
            found.append(_is_trade_off(world, soldiers))
        for piece in beat.pieces:
            world.squad.weapon = max(world.squad.weapon, _weapon_in(piece))
    return found


def _weapon_in(piece: Piece) -> int:
    """The row of the weapon that it offers, or 0."""
    if isinstance(piece, GatesPlan):
        return max(int(gate.amount) * (gate.operation == "weapon") for gate in piece.gates)
    return int(piece.amount) if isinstance(piece, BarrelPlan) and piece.prize == "weapon" else 0


def _is_trade_off(world: World, soldiers: int) -> bool:
    row = next_row(world)

    def best(size: float) -> int:
        world.squad.count = max(1, round(soldiers * size))
        return max(row, key=lambda gate: worth(world, gate)).id

    largest_sum = max(row, key=lambda gate: gate.applied_to(soldiers)).id
    return best(1) != largest_sum or len(set(map(best, _SQUAD_SIZES))) > 1
