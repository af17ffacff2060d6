"""Reads where bodies touch out of a Bullet world."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from panda3d import bullet
from panda3d.core import BitMask32, LPoint3f, PandaNode

from fliperama.physics.bodies import Body, Touch
from fliperama.physics.colliders import TOUCHING

Bodies = Mapping[PandaNode, Body]
Contacts = dict[tuple[Body, Body], Touch]


def collect(
    world: bullet.BulletWorld, bodies: Bodies, watched: Collection[int], contacts: Contacts
) -> None:
    """Add this substep's to the tick's. Each is listed under the body that is watched."""
    for manifold in world.get_manifolds():
        if not manifold.get_num_manifold_points():
            continue
        first, second = (bodies[it] for it in (manifold.node0, manifold.node1))
        if first.number not in watched and second.number not in watched:
            continue
        points = [
            it for it in manifold.manifold_points if it.distance < TOUCHING or it.applied_impulse
        ]
        if not points:
            continue
        hardest = max(points, key=bullet.BulletManifoldPoint.get_applied_impulse)
        impulse = sum(each.applied_impulse for each in points)
        for body, other, side in ((first, second, 1), (second, first, -1)):
            if known := contacts.get((body, other)):
                contacts[body, other] = known._replace(amount=known.amount + impulse)
            elif body.number in watched:
                point, normal = hardest.position_world_on_b, hardest.normal_world_on_b * side
                contacts[body, other] = Touch(other, point, normal, impulse)


def touching(
    world: bullet.BulletWorld, bodies: Bodies, node: Any, mask: BitMask32, gap: float
) -> Iterator[Touch]:
    # Panda3D's contacts all share one point, the last that was found. So each pair is tested
    # again alone, which leaves a mesh with only one of its triangles' points.
    contacts = world.contact_test(node).get_contacts()
    for met in dict.fromkeys(it.node1 if it.node0 == node else it.node0 for it in contacts):
        if not (other := bodies[met]).group.has_bits_in_common(mask):
            continue
        *earlier, last = world.contact_test_pair(node, met).get_contacts()
        point, side = last.manifold_point, 1 if last.node0 == node else -1
        if point.distance <= gap or (earlier and gap >= 0):
            place, normal = LPoint3f(point.position_world_on_b), point.normal_world_on_b * side
            yield Touch(other, place, normal, -point.distance)
