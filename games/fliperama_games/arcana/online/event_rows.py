"""The rules' events as rows of a table, so that guests see and hear what the host does.

A row stays in several snapshots, in case some are lost: briefly for combat effects, and for some
seconds for announcements.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import astuple, dataclass, fields, replace
from itertools import groupby
from typing import Any, get_args, get_type_hints

import numpy as np

from fliperama.net import require
from fliperama.sim import Events
from fliperama_games.arcana.online.snapshots import FLAG, Field, Rows, one_of
from fliperama_games.arcana.online.tables import (
    AMOUNT,
    EVENT_DETAILS,
    EVENTS,
    LONGEST_WARNING,
    PLACE,
    POWER_KINDS,
    RADIUS,
    SEAT,
)
from fliperama_games.arcana.rules import content, events
from fliperama_games.arcana.rules.patterns import AREAS, VOLLEYS
from fliperama_games.arcana.rules.state import THIEF

_FLEETING_SNAPSHOTS, _LASTING_SNAPSHOTS = 2, 60
_MOST_HITS, _MOST_IMPACTS, _MOST_JOINTS = 2, 14, 16
"""How many of a tick's are sent. Hits are counted for each player."""
_ANY_SEAT, _AIM, _TALLY = Field(-1, SEAT.high), Field(-1, 1, 16), Field(0, 100_000)

Detail = Field | tuple[object, ...]
"""A number, or one of some values."""


@dataclass(frozen=True)
class _Joint:
    """A corner of a `Lightning`."""

    seat: int
    source: str
    first: bool
    x: float
    y: float


@dataclass(frozen=True)
class _Ray:
    """A `Beam`."""

    seat: int
    x: float
    y: float
    end_x: float
    end_y: float


@dataclass(frozen=True)
class _Meeting:
    """A `Convergence`."""

    seat: int
    other: int
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class _Offer:
    """An `Offered`. The powers are in the hero's own row."""

    seat: int
    rerolled: bool


@dataclass(frozen=True)
class _Chest:
    """A `ChestOpened`, with "" for each rank that it lacks."""

    seat: int
    first: str = ""
    second: str = ""
    third: str = ""
    fourth: str = ""


def _literal(kind: type, name: str) -> tuple[object, ...]:
    return get_args(get_type_hints(kind)[name])


_YES_OR_NO, _GUARDIANS = (False, True), tuple(content.GUARDIANS)
_CROWDS: dict[type, dict[str, Detail]] = {
    events.Hits: {"owner": SEAT, "amount": AMOUNT, "source": one_of(content.SOURCES)},
    events.Deaths: {
        "kind": one_of(content.ENEMY_KINDS),
        "rank": Field(0, THIEF),
        "radius": RADIUS,
        "facing_x": Field(-1, 1, 2),
    },
    events.Impacts: {"kind": one_of(content.SHOT_KINDS), "owner": SEAT},
    events.WarningsStruck: {
        "look": one_of(content.WARNING_LOOKS),
        "end_x": PLACE,
        "end_y": PLACE,
        "radius": RADIUS,
    },
}
_FLEETING: dict[type, dict[str, Detail]] = _CROWDS | {
    events.Cast: {
        "seat": SEAT,
        "source": _literal(events.Cast, "source"),
        "aim_x": _AIM,
        "aim_y": _AIM,
    },
    _Joint: {"seat": SEAT, "source": _literal(events.Lightning, "source"), "first": FLAG},
    _Ray: {"seat": SEAT, "end_x": PLACE, "end_y": PLACE},
    events.Blast: {"seat": _ANY_SEAT, "kind": _literal(events.Blast, "kind"), "radius": RADIUS},
    events.HostileFire: {"kind": content.HOSTILE_SHOT_KINDS},
    events.Combo: {"seat": SEAT, "key": content.COMBOS, "team": _YES_OR_NO, "count": _TALLY},
    events.Picked: {"seat": SEAT, "kind": content.DROP_KINDS, "count": _TALLY, "value": AMOUNT},
    events.Hurt: {"seat": SEAT, "amount": AMOUNT},
    events.Healed: {"seat": SEAT, "amount": AMOUNT},
    events.Dashed: {"seat": SEAT},
}
FORMS: dict[type, dict[str, Detail]] = _FLEETING | {
    events.SpecialCast: {"seat": SEAT, "key": tuple(content.SPECIALS), "radius": RADIUS},
    _Meeting: {"seat": SEAT, "other": SEAT, "radius": RADIUS},
    events.LevelUp: {"seat": SEAT, "level": _TALLY},
    _Offer: {"seat": SEAT, "rerolled": _YES_OR_NO},
    events.Chosen: {"seat": SEAT, "power": content.OPTIONS, "rank": _TALLY},
    _Chest: {"seat": SEAT} | {each.name: ("", *POWER_KINDS) for each in fields(_Chest)[1:]},
    events.SpecialReady: {"seat": SEAT},
    events.Downed: {"seat": SEAT},
    events.Revived: {"seat": SEAT, "by": SEAT},
    events.Pinged: {"seat": SEAT, "kind": content.PINGS},
    events.PresenceChanged: {"seat": SEAT, "change": _literal(events.PresenceChanged, "change")},
    events.EliteCame: {"creature": content.ENEMY_KINDS, "count": _TALLY},
    events.SwarmCame: {"count": _TALLY, "formation": get_args(content.Formation)},
    events.EncounterChanged: {
        "seat": _ANY_SEAT,
        "kind": content.ENCOUNTERS,
        "change": _literal(events.EncounterChanged, "change"),
    },
    events.GuardianCame: {"guardian": _GUARDIANS},
    events.GuardianAttacked: {"guardian": _GUARDIANS, "pattern": (*AREAS, *VOLLEYS)},
    events.Fury: {"guardian": _GUARDIANS, "fury": Field(0, 2)},
    events.GuardianFell: {"guardian": _GUARDIANS, "seconds": Field(0, 1e6, 30)},
    events.RealmEntered: {"realm": content.REALM_KINDS, "lap": _TALLY},
    events.Refused: {"seat": SEAT, "reason": get_args(events.Reason)},
    events.Sighted: {"key": content.DISCOVERIES},
    events.Finished: {"outcome": _literal(events.Finished, "outcome")},
}


def _bounds(form: dict[str, Detail]) -> list[tuple[float, float, float]]:
    details = [each if isinstance(each, Field) else one_of(each) for each in form.values()]
    padded = details + [Field(0, 0)] * (EVENT_DETAILS - len(details))
    return [(each.low * each.scale, each.high * each.scale, each.scale) for each in padded]


_KINDS = list(FORMS)
_NUMBER = {kind: n for n, kind in enumerate(FORMS)}
_LOW, _HIGH, _SCALE = np.array([_bounds(form) for form in FORMS.values()]).T
_PLACED = np.array(["x" in get_type_hints(kind) for kind in FORMS])
_PADDING = [0] * EVENT_DETAILS


class EventLog:
    """The host's recent events, as rows. `flush` ends the ticks that one snapshot covers."""

    def __init__(self) -> None:
        self._open: Events = []
        self._next_id = 1
        self._fleeting: deque[Rows] = deque(maxlen=_FLEETING_SNAPSHOTS)
        self._lasting: deque[Rows] = deque(maxlen=_LASTING_SNAPSHOTS)
        self.flush()

    def add(self, happened: Events) -> None:
        self._open += happened

    def flush(self) -> None:
        fleeting: list[list[float]] = []
        lasting: list[list[float]] = []
        for event in self._open:
            for flat in _flattened(event):
                (fleeting if type(flat) in _FLEETING else lasting).extend(_rows(flat))
        self._open = []
        self._fleeting.append(self._packed(fleeting))
        self._lasting.append(self._packed(lasting))
        self.fleeting: Rows = np.concatenate(self._fleeting, axis=1)[:, -EVENTS.most :]
        self.lasting: Rows = np.concatenate(self._lasting, axis=1)[:, -EVENTS.most :]
        form = self.fleeting[1]
        self.placeless = ~_PLACED[form]
        # A damage number is for its author. Each run's first goes to all, for the sound.
        own = (form == _NUMBER[events.Hits]) & (form == np.concatenate([[-1], form[:-1]]))
        self.audience = np.where(own, self.fleeting[4], -1)
        """The one seat that each fleeting row is for, or -1."""

    def _packed(self, rows: list[list[float]]) -> Rows:
        if not rows:
            return EVENTS.empty
        lines = np.array(rows, np.float64).T
        form, first = lines[0].astype(int), self._next_id
        lines[3:] = np.minimum(
            np.maximum(lines[3:] * _SCALE[:, form], _LOW[:, form]), _HIGH[:, form]
        )
        self._next_id += len(rows)
        return EVENTS.pack(np.concatenate([[np.arange(first, self._next_id)], lines]))


def _flattened(event: object) -> Iterator[object]:
    if isinstance(event, events.Lightning):
        for n, (x, y) in enumerate(event.path):
            yield _Joint(event.seat, event.source, n == 0, x, y)
    elif isinstance(event, events.Beam):
        yield _Ray(event.seat, *event.start, *event.end)
    elif isinstance(event, events.Convergence):
        yield _Meeting(*event.seats, event.x, event.y, event.radius)
    elif isinstance(event, events.Offered):
        yield _Offer(event.seat, event.rerolled)
    elif isinstance(event, events.ChestOpened):
        yield _Chest(event.seat, *event.powers)
    else:
        yield event


def _rows(event: Any) -> list[list[float]]:
    kind = type(event)
    form, padding = FORMS[kind], _PADDING[len(FORMS[kind]) :]
    if kind not in _CROWDS:
        place = (event.x, event.y) if hasattr(event, "x") else (0, 0)
        values = ((getattr(event, name), detail) for name, detail in form.items())
        details = [
            each.index(value) if isinstance(each, tuple) else value for value, each in values
        ]
        return [[_NUMBER[kind], *place, *details, *padding]]
    shown: Any = slice(_MOST_IMPACTS if kind is events.Impacts else None)
    if kind is events.Hits:
        order = np.lexsort((-event.amount, event.owner))
        owners = event.owner[order]
        shown = order[np.arange(len(order)) - owners.searchsorted(owners) < _MOST_HITS]
    lines = [getattr(event, name)[shown].tolist() for name in ("x", "y", *form)]
    return [[_NUMBER[kind], *values, *padding] for values in zip(*lines, strict=True)]


def check_events(rows: Rows) -> None:
    require((rows[1] < len(FORMS)).all(), "an unknown event")
    within = (rows[4:] >= _LOW[:, rows[1]]) & (rows[4:] <= _HIGH[:, rows[1]])
    require(within.all(), "an event out of bounds")


def read_events(rows: Rows) -> Events:
    """The events in rows that `check_events` has passed."""
    lines = np.concatenate([rows[1:4], rows[4:] / _SCALE[:, rows[1]]])
    happened: Events = []
    for number, run in groupby(lines.T.tolist(), key=lambda row: int(row[0])):
        kind = _KINDS[number]
        if kind in _CROWDS:
            happened.append(_crowd(kind, np.array(list(run)).T))
        else:
            for row in run:
                _restore(_single(kind, row), happened)
    return happened


def _crowd(kind: type, lines: Any) -> object:
    given = dict(zip(("x", "y", *FORMS[kind]), lines[1:], strict=False))
    for name in given.keys() & {"kind", "rank", "look", "owner", "source"}:
        given[name] = given[name].astype(int)
    if kind is events.WarningsStruck:
        for axis in "xy":
            ends = given[axis] - LONGEST_WARNING, given[axis] + LONGEST_WARNING
            given[f"end_{axis}"] = given[f"end_{axis}"].clip(*ends)
    untold = {each.name: np.zeros(lines.shape[1], int) for each in fields(kind)}
    return kind(**untold | given)


def _single(kind: type, row: list[float]) -> object:
    given: dict[str, object] = {"x": row[1], "y": row[2]} if _PLACED[_NUMBER[kind]] else {}
    for (name, detail), value in zip(FORMS[kind].items(), row[3:], strict=False):
        if isinstance(detail, tuple):
            given[name] = detail[int(value)]
        else:
            given[name] = int(value) if detail.scale == 1 else value
    return kind(**given)


def _restore(flat: Any, happened: Events) -> None:
    last = happened[-1] if happened else None
    match flat:
        case _Joint() if isinstance(last, events.Lightning) and not flat.first:
            happened[-1] = replace(last, path=(*last.path, (flat.x, flat.y))[:_MOST_JOINTS])
        case _Joint():
            source: Any = flat.source
            happened.append(events.Lightning(flat.seat, source, ((flat.x, flat.y),)))
        case _Ray():
            happened.append(events.Beam(flat.seat, (flat.x, flat.y), (flat.end_x, flat.end_y)))
        case _Meeting():
            happened.append(
                events.Convergence((flat.seat, flat.other), flat.x, flat.y, flat.radius)
            )
        case _Offer():
            happened.append(events.Offered(flat.seat, (), flat.rerolled))
        case _Chest():
            happened.append(events.ChestOpened(flat.seat, tuple(filter(None, astuple(flat)[1:]))))
        case _:
            happened.append(flat)
