"""How people notice him, greet him and answer what he says."""

import math
import re

import numpy as np

from fliperama.sim import Events, ticks_in
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.chat import plain
from fliperama_games.horizonte.rules.conduct import judge, record
from fliperama_games.horizonte.rules.events import Did, Remarked
from fliperama_games.horizonte.rules.state import Act, Citizen, Offer, World
from fliperama_games.horizonte.rules.verbs import Pose, Verb

_SALUTED = ("Polícia", "Exército")

# The first topic that has one of a line's words, without case or accents.
TOPICS = {
    "rude": "idiota|burr[oa]|otari[oa]|cala a boca|fei[oa]|chat[oa]|idiot|stupid|shut up|ugly",
    "time": "horas?|horario|what time|the time",
    "tip": "fazer|dicas?|aonde|passear|tedio|to do|tips?|bored",
    "fish": "peixes?|pesca\\w*|pier|fish\\w*",
    "food": "fome|comer|comida|pastel|coco|sede|feira|hungry|eat|food|thirsty|market",
    "beach": "praia|mar|nadar|sol|beach|sea|swim|sunset",
    "music": "musica|dancar?|forro|samba|festa|music|dance|party",
    "drive": "garagem|lambreta|carro|moto|bicicleta|kombi|onibus|dirigir|"
    "garage|scooter|car|bike|van|bus|drive",
    "home": "casa|dormir|alugar|aluguel|sono|home|sleep|rent|flat",
    "view": "mirante|vista|morro|serra|lookout|view|hill",
    "football": "futebol|bola|gol|time|football|soccer|ball",
    "money": "dinheiro|trabalh\\w*|emprego|banco|money|work|job|bank",
    "mayor": "prefeit\\w*|voto|votar|thalliss?on|mayor|vote",
    "thanks": "obrigad[oa]|valeu|por favor|desculp\\w*|parabens|thanks?|please|sorry",
    "well": "tudo bem|como vai|beleza|how are you",
    "hello": "oi+|ola|opa|e ai|salve|bom dia|boa tarde|boa noite|hi|hello|hey|good \\w+",
    "where": "onde|cade|where",
    "bye": "tchau|adeus|ate logo|falou|bye|goodbye",
}
_PATTERNS = {topic: re.compile(rf"\b(?:{words})\b") for topic, words in TOPICS.items()}
_KIND = "thanks", "well", "hello"


def greeting(citizen: Citizen) -> tuple[Pose, str]:
    """The gesture and the topic that he gets."""
    if citizen.karma <= balance.SHUNNED:
        return Pose.SHUN, "shunned"
    if citizen.skin in _SALUTED:
        return Pose.SALUTE, "saluted"
    return (Pose.CHEER, "loved") if citizen.karma >= balance.LOVED else (Pose.WAVE, "hello")


def notice(world: World, events: Events) -> None:
    people, clock = world.people, world.clock
    people.gesture_ticks -= people.gesture_ticks > 0
    if clock.tick % 10 or not world.hero or world.citizen.invisible:
        return
    for row in _near(world, balance.NOTICE_WITHIN):
        if (
            people.queue[row] < 0
            and clock.tick - people.greeted_at[row] > balance.GREETING_PAUSE_TICKS
        ):
            if not _sees_him(world, row):
                continue
            pose, topic = greeting(world.citizen)
            _gesture(world, row, pose)
            if clock.allows("remark", ticks_in(6)):
                events.append(Remarked(row, topic))
            return


def within_greeting(world: World) -> int | None:
    return None if world.citizen.invisible else next(iter(_near(world, balance.GREET_WITHIN)), None)


def greet(world: World, offer: Offer, events: Events) -> None:
    people, body, row = world.people, world.body, offer.index
    heading = math.atan2(people.x[row] - body.x, body.y - people.y[row])
    world.act = Act(Pose.WAVE, ticks_in(1.2), heading=heading)
    pose, topic = greeting(world.citizen)
    _gesture(world, row, pose if pose is Pose.SHUN else Pose.TALK)
    record(world, "greet")
    events.append(Remarked(row, topic if pose is Pose.SHUN else "tip", is_reply=True))
    judge(world, "greeted", events)


def honk(world: World, offer: Offer, events: Events) -> None:
    events.append(Did(Verb.HONK, offer.subject))
    for row in _near(world, balance.EARSHOT)[:3]:
        _gesture(world, row, greeting(world.citizen)[0])


def hear(world: World, line: str, events: Events) -> None:
    """The nearest person answers."""
    if not (near := _near(world, balance.EARSHOT)):
        return
    words = " ".join(plain(line).split())
    topic = next((topic for topic, pattern in _PATTERNS.items() if pattern.search(words)), "other")
    if topic == "rude" or topic in _KIND:
        judge(world, "rude" if topic == "rude" else "kind", events)
    if world.citizen.invisible:
        topic = "ghost"
    elif topic == "hello":
        topic = greeting(world.citizen)[1]
    _gesture(world, near[0], Pose.SHUN if topic in ("rude", "shunned") else Pose.TALK)
    record(world, "talk")
    events.append(Remarked(near[0], topic, is_reply=True))


def join_in(world: World, pose: Pose) -> None:
    """Those near him wave back, or dance along, unless they shun him."""
    if pose is Pose.SIT_DOWN or world.citizen.invisible:
        return
    shunned = greeting(world.citizen)[0] is Pose.SHUN
    for row in _near(world, balance.EARSHOT)[:5]:
        _gesture(world, row, Pose.SHUN if shunned else pose, 3 if pose is Pose.DANCE else 1)


def _sees_him(world: World, row: int) -> bool:
    people, body = world.people, world.body
    way = people.x[row] - body.x, people.y[row] - body.y, people.z[row] - body.z + 1e-3
    return not world.space.ray((body.x, body.y, body.z + 1.6), way, math.hypot(*way), layer="wall")


def _gesture(world: World, row: int, pose: Pose, times: int = 1) -> None:
    people = world.people
    people.gesture[row], people.gesture_ticks[row] = pose, balance.GESTURE_TICKS * times
    people.greeted_at[row] = world.clock.tick


def _near(world: World, reach: float) -> list[int]:
    """Nearest first."""
    people, body = world.people, world.body
    squares = np.square(people.x - body.x) + np.square(people.y - body.y)
    rows = np.flatnonzero((squares < reach * reach) & people.present)
    if len(rows):
        rows = rows[np.abs(people.z[rows] - body.z) < 2.5]
        rows = rows[np.argsort(squares[rows], kind="stable")]
    found: list[int] = rows.tolist()
    return found
