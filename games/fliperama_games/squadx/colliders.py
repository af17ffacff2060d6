"""The shapes that the rules test, for the F3 overlay."""

from fliperama.mesh.wires import Colliders, on_ground, ovals, rectangles
from fliperama_games.squadx.rules.balance import BOSS_HALF_WIDTH, ENEMY_RADIUS
from fliperama_games.squadx.rules.state import Spikes, World, Zone


def colliders(world: World) -> Colliders:
    squad, formation = world.squad, world.squad.formation
    middle = squad.y - formation.depth / 2
    yield (
        "player",
        on_ground(rectangles(squad.x, middle, 2 * formation.half_width, formation.depth)),
    )
    yield "hostile", on_ground(ovals(world.enemies.x, world.enemies.y, ENEMY_RADIUS))
    for threat in (*world.mines, *world.kegs, *world.missiles):
        yield "hostile", on_ground(ovals(threat.x, threat.y, threat.radius))
    areas: list[Spikes | Zone] = [*world.spikes, *world.zones]
    for area in areas:
        yield (
            "hostile",
            on_ground(rectangles(area.x, area.y, 2 * area.half_width, 2 * area.half_depth)),
        )
    if (boss := world.boss) and boss.awake:
        yield (
            "hostile",
            on_ground(rectangles(boss.x, boss.y, 2 * BOSS_HALF_WIDTH, 2 * BOSS_HALF_WIDTH)),
        )
    for barrel in world.barrels:
        yield "prize", on_ground(ovals(barrel.x, barrel.y, barrel.radius))
    for gate in world.gates:
        line = on_ground(rectangles(gate.x, gate.y, 2 * gate.half_width, 0))
        yield "hostile" if gate.harmful else "prize", line
