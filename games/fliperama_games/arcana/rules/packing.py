"""A table's rows as a few strings, so that storing thousands of them stalls no frame.

Each column goes under its name, as base64 of little-endian numbers. A column of kinds goes with
the names that it counts, so a later release may add or reorder them.
"""

from base64 import b64decode, b64encode
from dataclasses import dataclass, field

import numpy as np

from fliperama.sim import Array, Table
from fliperama_games.arcana.rules.content import (
    ATTACKERS,
    DROP_KINDS,
    ENEMY_KINDS,
    HOSTILE_SHOT_KINDS,
    SOURCES,
    WARNING_LOOKS,
    ZONE_KINDS,
)

Layout = dict[str, str | tuple[str, ...]]
"""For each stored column, its numpy type or the names that it is an index into."""

_FARTHEST = 1e12


def _layout(floats: str, ticks: str, **kinds: tuple[str, ...]) -> Layout:
    return {**dict.fromkeys(floats.split(), "<f4"), **dict.fromkeys(ticks.split(), "<i4"), **kinds}


LAYOUTS = {
    "enemies": _layout(
        "x y facing_x facing_y radius health max_health speed damage xp",
        "state_until slowed_until frozen_until rooted_until burning_until attacked_at ready_at",
        kind=ENEMY_KINDS,
        rank=("common", "elite", "thief"),
        state=("walking", "winding_up", "charging", "fusing", "casting"),
    ),
    "drops": _layout("x y value", "born ends_at", kind=DROP_KINDS),
    "hostile_shots": _layout(
        "x y vx vy damage", "born ends_at", kind=HOSTILE_SHOT_KINDS, attacker=ATTACKERS
    ),
    "warnings": _layout(
        "x y end_x end_y radius damage",
        "born strikes_at ends_at",
        look=WARNING_LOOKS,
        attacker=ATTACKERS,
    ),
    "zones": _layout("x y radius damage", "born ends_at", kind=ZONE_KINDS, source=SOURCES),
}
"""The world's tables that a checkpoint keeps."""


@dataclass(frozen=True)
class Packed:
    columns: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    """For each column of kinds, their names between spaces."""


def pack(table: Table, layout: Layout) -> Packed:
    columns, names = {}, {}
    for name, form in layout.items():
        if isinstance(form, tuple):
            names[name] = " ".join(form)
        values = getattr(table, name).astype("u1" if isinstance(form, tuple) else form)
        columns[name] = b64encode(values.tobytes()).decode()
    return Packed(columns, names)


def unpack(packed: Packed, layout: Layout) -> dict[str, Array]:
    """The columns. Raises ValueError if they are not what `pack` makes."""
    columns: dict[str, Array] = {}
    for name, form in layout.items():
        try:
            data = b64decode(packed.columns[name])
            if isinstance(form, tuple):
                kinds = np.array([form.index(key) for key in packed.names[name].split()])
                columns[name] = kinds[np.frombuffer(data, "u1")]
            else:
                columns[name] = np.frombuffer(data, form)
        except (KeyError, IndexError, ValueError) as error:
            raise ValueError(f"the stored column {name} is damaged") from error
        if not (abs(columns[name]) < _FARTHEST).all():
            raise ValueError(f"the stored column {name} is out of bounds")
    if len({len(values) for values in columns.values()}) > 1:
        raise ValueError("the stored columns differ in length")
    return columns
