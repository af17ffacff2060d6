"""How what he is busy with goes on and ends."""

from fliperama.sim import Events, ticks_in
from fliperama_games.horizonte.rules import balance, fishing
from fliperama_games.horizonte.rules.conduct import record
from fliperama_games.horizonte.rules.events import Did, Reason, Refused
from fliperama_games.horizonte.rules.pastimes import ASLEEP_AT
from fliperama_games.horizonte.rules.state import MINUTES_A_DAY, Act, World
from fliperama_games.horizonte.rules.timetable import settle
from fliperama_games.horizonte.rules.verbs import Pose, Verb
from fliperama_games.horizonte.rules.walking import wants_to_move

_FISHING = Pose.CAST, Pose.FISH, Pose.REEL


def carry_on(world: World, events: Events) -> None:
    if not (act := world.act):
        return
    act.age += 1
    act.ticks += act.stand is None
    if act.pose is Pose.SLEEP and act.ticks == ASLEEP_AT:
        _wake(world, events)
    if act.length and act.ticks >= act.length:
        world.act = None
        if act.pose in _FISHING:
            fishing.go_on(world, act, events)
    elif wants_to_move(world.body) and act.age > balance.ACT_GRACE_TICKS:
        interrupt(world, events)


def interrupt(world: World, events: Events) -> None:
    """A fish in his hands is sold, so that walking off loses nothing."""
    if world.act and world.act.pose is Pose.SHOW:
        fishing.sell(world, None, events)
    if world.act and world.act.pose is not Pose.SLEEP:
        world.act = None


def emote(world: World, pose: Pose, events: Events) -> bool:
    interrupt(world, events)
    if not world.hero or world.body.swimming or world.act:
        events.append(Refused(Reason.NOT_ON_FOOT))
        return False
    world.act = Act(pose, ticks_in(2) * (pose is Pose.WAVE))
    if pose is Pose.DANCE:
        record(world, "dance")
    return True


def _wake(world: World, events: Events) -> None:
    clock = world.clock
    clock.minutes_slept += (balance.WAKING_MINUTE - clock.minute - 1) % MINUTES_A_DAY + 1
    settle(world)
    events.append(Did(Verb.WAKE))
