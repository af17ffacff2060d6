"""The shapes that the rules test, for the F3 overlay."""

import numpy as np

from fliperama.mesh import Colliders, wires
from fliperama_games.horizonte.rules.balance import BODY_RADIUS, CAR_HALF_LENGTH, CAR_HALF_WIDTH
from fliperama_games.horizonte.rules.obstacles import obstacles
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.walking import HEAD_HEIGHT, PERSON_RADIUS

_REACH = 36  # the whole city's boxes would be a thicket


def colliders(world: World) -> Colliders:
    body, cars, folk = world.body, world.cars, world.pedestrians
    yield (
        "player",
        wires.prisms(wires.ovals(body.x, body.y, BODY_RADIUS), body.z + HEAD_HEIGHT, body.z),
    )
    spine, turn = 2 * (CAR_HALF_LENGTH - CAR_HALF_WIDTH), np.arctan2(cars.north, cars.east)
    yield (
        "hostile",
        wires.prisms(wires.capsules(cars.x, cars.y, CAR_HALF_WIDTH, spine, turn), HEAD_HEIGHT),
    )
    yield "hostile", wires.on_ground(wires.ovals(folk.x, folk.y, PERSON_RADIUS))
    west, south, east, north, top = np.array(obstacles()).T
    x, y = (west + east) / 2, (south + north) / 2
    near = np.hypot(x - body.x, y - body.y) < _REACH
    boxes = wires.rectangles(x[near], y[near], (east - west)[near], (north - south)[near])
    yield "solid", wires.prisms(boxes, np.repeat(top[near], 4))
