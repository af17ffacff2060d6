"""The shapes that the rules test, for the F3 overlay."""

import math

from fliperama.mesh import Colliders, wires
from fliperama_games.madstick.rules.anatomy import PROP_SIZES
from fliperama_games.madstick.rules.layout import GATE_HEIGHT, GATE_WIDTH
from fliperama_games.madstick.rules.state import HERO_ID, World


def colliders(world: World) -> Colliders:
    parts, props, hero = world.parts, world.props, world.parts.figure == HERO_ID
    sides: tuple[wires.ColliderKind, wires.ColliderKind] = "player", "hostile"
    for side, rows in zip(sides, (hero, ~hero), strict=True):
        columns = parts.x, parts.z, parts.radius, parts.length, parts.angle + math.pi / 2
        yield side, wires.capsules(*(column[rows] for column in columns))
    for kind, box in PROP_SIZES.items():
        rows = props.kind == kind
        yield (
            "prize",
            wires.rectangles(
                props.x[rows], props.z[rows], box.width, box.height, props.angle[rows]
            ),
        )
    for each in world.level.platforms:
        width, height = each.right - each.left, each.top - each.bottom
        yield (
            "solid",
            wires.rectangles(each.left + width / 2, each.bottom + height / 2, width, height),
        )
    closed = [gate.x for gate in world.gates if gate.closed]
    yield "solid", wires.rectangles(closed, GATE_HEIGHT / 2, GATE_WIDTH, GATE_HEIGHT)
