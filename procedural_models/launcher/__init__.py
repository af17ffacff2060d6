"""The arcade hall behind the launcher."""

from procedural_models.launcher import hall, kids, machines

MODELS = {
    model.__name__: model
    for model in (
        kids.cap_kid,
        kids.pigtail_kid,
        kids.headphone_kid,
        kids.crowd_kid,
        machines.cabinet,
        machines.pinball,
        machines.claw_machine,
        hall.room,
        hall.light_pool,
    )
}
