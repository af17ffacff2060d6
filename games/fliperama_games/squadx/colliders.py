"""The shapes that the rules test, for the F3 overlay."""

from fliperama.mesh import Colliders, wires
from fliperama_games.squadx.rules.balance import BOSS_HALF_WIDTH, ENEMY_RADIUS
from fliperama_games.squadx.rules.state import Spikes, World, Zone


def colliders(world: World) -> Colliders:
    squad, formation = world.squad, world.squad.formation
    middle = squad.y - formation.depth / 2
    yield (
        "player",
        wires.on_ground(
            wires.rectangles(squad.x, middle, 2 * formation.half_width, formation.depth)
        ),
    )
    yield "hostile", wires.on_ground(wires.ovals(world.enemies.x, world.enemies.y, ENEMY_RADIUS))
    for threat in (*world.mines, *world.kegs, *world.missiles):
        yield "hostile", wires.on_ground(wires.ovals(threat.x, threat.y, threat.radius))
    areas: list[Spikes | Zone] = [*world.spikes, *world.zones]
    for area in areas:
        yield (
            "hostile",
            wires.on_ground(
                wires.rectangles(area.x, area.y, 2 * area.half_width, 2 * area.half_depth)
            ),
        )
    if (boss := world.boss) and boss.awake:
        yield (
            "hostile",
            wires.on_ground(
                wires.rectangles(boss.x, boss.y, 2 * BOSS_HALF_WIDTH, 2 * BOSS_HALF_WIDTH)
            ),
        )
    for barrel in world.barrels:
        yield "prize", wires.on_ground(wires.ovals(barrel.x, barrel.y, barrel.radius))
    for gate in world.gates:
        line = wires.on_ground(wires.rectangles(gate.x, gate.y, 2 * gate.half_width, 0))
        yield "hostile" if gate.harmful else "prize", line
