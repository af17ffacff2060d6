"""The ball on the pitch."""

import math

import fliperama as fl
from fliperama.sim import Events, ticks_in
from fliperama_games.horizonte.rules import balance, plan
from fliperama_games.horizonte.rules.conduct import record
from fliperama_games.horizonte.rules.events import Did
from fliperama_games.horizonte.rules.state import Act, Offer, World
from fliperama_games.horizonte.rules.verbs import Pose, Verb

RADIUS = 0.3
KICK_OFF = fl.Vec3(*next(at for at, kind in plan.LANDMARKS.items() if kind == "pitch"), RADIUS)
GOAL_LINE, _HALF_MOUTH, _CROSSBAR = 12.0, 2.6, 2.35

_TOUCHLINE = 13.5


def put_ball(world: World) -> None:
    if world.ball:
        world.ball.remove()
    rigid = fl.Rigid(mass=0.6, bounce=0.6, damping=0.35, spin_damping=0.6, layer="litter")
    world.ball = world.space.add(fl.Sphere(RADIUS), KICK_OFF, body=rigid)
    world.ball_out_ticks = 0


def kick(world: World, offer: Offer, events: Events) -> None:
    """Away from him, and bent towards the way that he faces."""
    body, ball = world.body, world.ball
    away = fl.Vec3(ball.x - body.x, ball.y - body.y, 0).normalized()
    way = (away + fl.Vec3(math.sin(body.heading), -math.cos(body.heading), 0) * 0.9).normalized()
    ball.velocity = way * balance.KICK_SPEED + (0, 0, balance.KICK_RISE)
    world.act = Act(Pose.KICK, ticks_in(0.5), heading=math.atan2(way.x, -way.y))
    record(world, "kick")
    events.append(Did(Verb.KICK))


def referee(world: World, events: Events) -> None:
    if world.ball_out_ticks:
        world.ball_out_ticks += 1
        if world.ball_out_ticks > balance.BALL_RETURN_TICKS:
            put_ball(world)
        return
    x, y, z = map(abs, world.ball.position - KICK_OFF)
    if GOAL_LINE < x < _TOUCHLINE and y < _HALF_MOUTH and z < _CROSSBAR:
        world.visit.goals += 1
        world.ball_out_ticks = 1
        record(world, "goal")
        events.append(Did(Verb.GOAL, amount=world.visit.goals))
    elif max(x, y) > _TOUCHLINE:
        world.ball_out_ticks = 1
