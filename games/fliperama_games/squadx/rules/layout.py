"""A level's beats, in order. They follow from its number alone."""

import math
from dataclasses import dataclass
from functools import cache

from fliperama.sim import TICK_SECONDS, Stream
from fliperama_games.squadx.rules import balance, patterns
from fliperama_games.squadx.rules.content import Style
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.pieces import BarrelPlan, Beat

# G gates, B barrels, H a horde, T traps, R an air raid (a horde before there are any).
_SCRIPTS: dict[Style, tuple[str, ...]] = {
    "gates": ("GGHBGTHGBHGH", "GHGBTGHGRBGH", "GGBHGRGHBTGH"),
    "barrels": ("GBHBTGHBBHGH", "GBHGBRBHTBGH", "BGHBGTBHRBGH"),
    "mixed": ("GBHGTBHGRBGH", "GGHBRGBHTGBH", "BGHGBTGHBHGH"),
}
_FIRST_BEAT_SECONDS = 3.6
_BEAT_SECONDS = {"G": 3.7, "B": 4.3, "H": 4.6, "T": 4.2}
_HORDE_RUN_UP_SECONDS = 1.0
"""A horde comes to meet the squad, so it stands that much further off."""
_FINALE_WEIGHT = 1.5
_EARLY_PEAK = 1.2
"""The squad is meant to reach its full size a little before the end."""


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
    start = balance.STARTING_SOLDIERS + 4 * math.sqrt(max(0, level.number - 2))
    peak = (150 + 2.5 * level.number) * (0.7 if level.trait == "scarcity" else 1)
    draft = patterns.Draft(level, chance, start)
    script = _script(level, chance)
    beats, planned, seconds = [], [], _FIRST_BEAT_SECONDS
    for index, letter in enumerate(script):
        progress = (index + 1) / len(script)
        growth = (start + (peak - start) * min(1.0, _EARLY_PEAK * progress)) / draft.soldiers
        planned.append(round(draft.soldiers))
        length = _BEAT_SECONDS.get(letter, 0.0)
        match letter:
            case "G":
                pieces = patterns.gates(draft, growth)
            case "B":
                pieces = patterns.barrels(draft, growth)
            case "H":
                finale = progress == 1 and not level.boss
                weight = _FINALE_WEIGHT if finale else 0.6 + 0.4 * progress
                pieces = patterns.horde(draft, weight, finale=finale)
                seconds += _HORDE_RUN_UP_SECONDS
            case "T":
                pieces = patterns.hazard(draft)
            case _:
                raid = patterns.raid(draft)
                pieces = (raid,)
                seconds -= 2
                length = raid.passes * balance.RAID_PASS_TICKS * TICK_SECONDS + 3
        beats.append(Beat(seconds * speed, pieces))
        seconds += length
    return Layout(tuple(beats), seconds * speed, speed, (*planned, round(draft.soldiers)))


def _script(level: Level, chance: Stream) -> str:
    scripts = _SCRIPTS[level.style]
    script = scripts[0] if level.number < 3 else scripts[chance.below(len(scripts))]
    if level.number < balance.FIRST_RAID_LEVEL:
        script = script.replace("HR", "H").replace("R", "H")
    elif level.number == balance.FIRST_RAID_LEVEL and "R" not in script:
        script = script.replace("T", "R")
    if level.trait == "traps":
        script = f"{script[:4]}T{script[4:-2]}T{script[-2:]}"
    return script
