"""A level's beats, in order. They follow from its number alone."""

from dataclasses import dataclass
from functools import cache

from fliperama.sim import TICK_SECONDS, Stream
from fliperama_games.squadx.rules import balance, patterns
from fliperama_games.squadx.rules.content import MECHANICS, Mechanic, Style
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.pieces import BarrelPlan, Beat

# G gates, B barrels, H a horde, T traps, R an air raid (a horde before there are any).
_SCRIPTS: dict[Style, tuple[str, ...]] = {
    "gates": ("GGHBGTHGBHGH", "GHGBTGHGRBGH", "GGBHGRGHBTGH"),
    "barrels": ("GBHBTGHBBHGH", "GBHGBRBHTBGH", "BGHBGTBHRBGH"),
    "mixed": ("GBHGTBHGRBGH", "GGHBRGBHTGBH", "BGHGBTGHBHGH"),
}
_MECHANIC_BEATS: dict[Mechanic, str] = {
    "wind": "GB",
    "moving_gates": "GG",
    "fork": "GG",
    "ice": "GBT",
    "collapse": "GGH",
}
"""The kinds of beat that each mechanic comes with, in a level of its own world."""
_FIRST_BEAT_SECONDS = 3.6
_BEAT_SECONDS = {"G": 3.4, "B": 3.9, "H": 4.1, "T": 3.6}
_HORDE_RUN_UP_SECONDS = 1.0
"""A horde comes to meet the squad, so it stands that much further off."""
_FORK_SECONDS, _SLAB_SECONDS = 2.2, 0.9
_FINALE_WEIGHT = 1.5
_EARLY_GROWTH = 1.5
"""The squad grows this much sooner than evenly, so that it is a crowd for most of a level."""
_SHARE_BEFORE_LAST_GATES = 0.42
"""Of the squad's full size. The last row doubles it, which lets a battered squad recover."""


@dataclass(frozen=True)
class Layout:
    beats: tuple[Beat, ...]
    length: float
    speed: float
    planned_soldiers: tuple[int, ...]
    """A first guess at the squad at each beat and at the finish, until a bot has measured it."""

    @property
    def coin_barrels(self) -> int:
        pieces = (piece for beat in self.beats for piece in beat.pieces)
        return sum(isinstance(piece, BarrelPlan) and piece.prize == "coins" for piece in pieces)


@cache
def layout_of(level: Level) -> Layout:
    chance = Stream(level.number, "layout")
    speed = balance.RUSH_SPEED if level.trait == "rush" else balance.MARCH_SPEED
    start = balance.STARTING_SOLDIERS + 0.9 * level.number
    peak = (215 + 1.5 * level.number) * (0.7 if level.trait == "scarcity" else 1)
    draft = patterns.Draft(level, chance, start)
    script = _script(level, chance)
    mechanics = _mechanics(level, script, chance)
    last_gates = script.rindex("G")
    beats, planned, seconds = [], [], _FIRST_BEAT_SECONDS
    for index, letter in enumerate(script):
        progress = (index + 1) / len(script)
        if index < last_gates:
            grown = min(1.0, _EARLY_GROWTH * (index + 1) / last_gates)
            growth = (start + (_SHARE_BEFORE_LAST_GATES * peak - start) * grown) / draft.soldiers
        else:
            growth = 2.0 if index == last_gates else 1.0
        planned.append(round(draft.soldiers))
        mechanic = mechanics.get(index)
        length = _BEAT_SECONDS.get(letter, 0.0) + _FORK_SECONDS * (mechanic == "fork")
        seconds += _SLAB_SECONDS * (mechanic == "collapse")
        match letter:
            case "G":
                pieces = patterns.gates(draft, growth, mechanic)
            case "B":
                pieces = patterns.barrels(draft, growth)
            case "H":
                finale = progress == 1 and not level.boss
                weight = _FINALE_WEIGHT if finale else _horde_weight(level, progress)
                pieces = patterns.horde(draft, weight, finale=finale)
                seconds += _HORDE_RUN_UP_SECONDS
            case "T":
                pieces = patterns.hazard(draft)
            case _:
                raid = patterns.raid(draft)
                pieces = (raid,)
                seconds -= 2
                length = raid.passes * balance.RAID_PASS_TICKS * TICK_SECONDS + 3
        beats.append(Beat(seconds * speed, pieces + patterns.ground(draft, mechanic)))
        seconds += length
    return Layout(tuple(beats), seconds * speed, speed, (*planned, round(draft.soldiers)))


def _horde_weight(level: Level, progress: float) -> float:
    return (0.27 + 0.2 * progress) * (1 + 0.25 * max(0, level.world_index - 1))


def _script(level: Level, chance: Stream) -> str:
    scripts = _SCRIPTS[level.style]
    script = scripts[0] if level.number < 3 else scripts[chance.below(len(scripts))]
    if level.number < balance.FIRST_RAID_LEVEL:
        script = script.replace("HR", "H").replace("R", "H")
    elif level.number == balance.FIRST_RAID_LEVEL and "R" not in script:
        script = script.replace("T", "R")
    if level.trait == "traps":
        script = f"{script[:4]}T{script[4:]}".replace("H", "T", 1)
    if level.forgiving and "R" in script:
        script = script.replace("R", "")
        gates = script.index("G", 2)
        script = f"{script[:gates]}R{script[gates:]}"
    return script


def _mechanics(level: Level, script: str, chance: Stream) -> dict[int, Mechanic]:
    """By beat. The second half of a world also brings back one of an earlier world's."""
    if level.mechanic is None:
        return {}
    wanted = [(letter, level.mechanic) for letter in _MECHANIC_BEATS[level.mechanic]]
    if level.world_index and (level.number - 1) % balance.LEVELS_A_WORLD >= balance.LEVELS_A_BOSS:
        earlier = MECHANICS[chance.below(level.world_index)]
        wanted.append((_MECHANIC_BEATS[earlier][-1], earlier))
    found: dict[int, Mechanic] = {}
    for letter, mechanic in wanted:
        if free := [n for n in range(1, len(script)) if script[n] == letter and n not in found]:
            found[free[chance.below(len(free))]] = mechanic
    return found
