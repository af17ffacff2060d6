"""The usual names of animations, by which one pack's clips are matched to another's."""

import re
from collections.abc import Sequence

# For each purpose, the words that name it, the likeliest first.
_WORDS = {
    "idle": ("idle", "stand", "survey", "breathe", "breathing", "rest"),
    "run": ("run", "running", "sprint", "gallop", "jog", "walk", "walking", "move", "fly", "swim"),
    "walk": ("walk", "walking", "stroll", "move", "run", "running", "fly", "swim"),
    "shoot": ("shoot", "shooting", "fire", "attack", "throw", "punch", "bite"),
    "attack": ("attack", "stab", "slash", "punch", "bite", "kick", "shoot", "roar"),
    "hit": ("hit", "hurt", "damage"),
    "die": ("die", "death", "dead", "dying", "defeat"),
    "jump": ("jump", "jumping", "fall"),
    "cheer": ("cheer", "victory", "win", "dance", "wave"),
    "work": ("work", "interact", "use", "talk"),
}


def idle_clip(names: Sequence[str]) -> int:
    """The one that plays when none has been asked for: an idle one, or else the first."""
    return _best(names, _WORDS["idle"]) or 0


def closest_clip(wanted: str, names: Sequence[str]) -> int:
    """The one that serves the same purpose as a clip of another model's."""
    word = wanted.casefold()
    purposes = [
        *filter(None, [_WORDS.get(word)]),
        *(it for it in _WORDS.values() if word in it[:3]),
    ]
    found = _best(names, (word, *(purposes[0] if purposes else ())))
    return idle_clip(names) if found is None else found


def _best(names: Sequence[str], words: Sequence[str]) -> int | None:
    """Of those that hold the likeliest word, the one with the fewest others."""
    split = [re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", it).lower()) for it in names]
    for word in words:
        if found := [number for number, parts in enumerate(split) if word in parts]:
            return min(found, key=lambda number: len(split[number]))
    return None
