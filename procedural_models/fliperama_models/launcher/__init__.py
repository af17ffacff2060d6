"""The arcade hall behind the launcher."""

from fliperama.mesh import Registry, by_name
from fliperama_models.launcher import hall, kids, machines

MODELS = Registry(
    __name__,
    {
        "characters": by_name(kids.cap_kid, kids.pigtail_kid, kids.headphone_kid, kids.crowd_kid),
        "items": by_name(machines.cabinet, machines.pinball, machines.claw_machine),
        "scenery": by_name(hall.room),
        "marks": by_name(hall.light_pool),
    },
)
