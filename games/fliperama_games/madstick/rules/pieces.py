"""Set pieces, laid one after another from left to right."""

from dataclasses import replace
from typing import Self

from fliperama_games.madstick.rules.anatomy import PROP_SIZES, PropKind
from fliperama_games.madstick.rules.layout import (
    Arena,
    Cue,
    District,
    Fixture,
    FixtureKind,
    Lesson,
    Level,
    Look,
    Place,
    Placed,
    Platform,
    Post,
)

CRATE, BARREL = PropKind.CRATE, PropKind.BARREL
DECK_HEIGHT, DECK_THICKNESS = 2.6, 0.45
BEAM_CLEARANCE = 1.5
START = -8.0
_WIDTHS: dict[FixtureKind, float] = {
    "load": 3.6, "slick": 5.0, "vent": 1.6, "ball": 10.0, "belt": 6.0,
    "press": 2.2, "glass": 0.2, "mine": 0.9, "chute": 1.2,
}  # fmt: skip
_MARKS: dict[str, FixtureKind] = {
    "L": "load", "~": "slick", "v": "vent", "O": "ball", "<": "belt", ">": "belt",
    "P": "press", "|": "glass", "m": "mine", "!": "chute",
}  # fmt: skip
_BELT_SPEED = 3.0


class Street:
    """Each piece takes its enemies as a string of kinds, and returns the street."""

    def __init__(self) -> None:
        self._x = 8.0
        self._platforms: list[Platform] = []
        self._props: list[Placed] = []
        self._posts: list[Post] = []
        self._arenas: list[Arena] = []
        self._cues: list[Cue] = []
        self._fixtures: list[Fixture] = []

    def teach(self, lesson: Lesson, length: float = 14.0) -> Self:
        left = max(self._x - 9, self._cues[-1].right) if self._cues else self._x - 9
        self._cues.append(Cue(left, left + length, lesson))
        return self

    def road(self, length: float, enemies: str = "") -> Self:
        self._guard(enemies, length / 2, length - 1)
        return self._advance(length)

    def hurdles(self, count: int, enemies: str = "") -> Self:
        for index in range(count):
            self._solid(2 + 8 * index, 1.2, 1.1 + 0.25 * (index % 2), "block")
        self._guard(enemies, 6, 8 * count - 1)
        return self._advance(8 * count + 4)

    def skittles(self, enemies: str) -> Self:
        """Crates to kick down a lane of enemies."""
        for offset in (2, 5.5):
            self._stack(CRATE, offset)
        self._guard(enemies, 12, 16)
        return self._advance(22)

    def pyramid(self, rows: int, enemies: str) -> Self:
        """A wall of crates, with a barrel behind it."""
        for column in range(2 * rows - 1):
            self._stack(CRATE, 3 + 0.85 * column, high=rows - abs(column - rows + 1))
        self._stack(BARREL, 4 + 1.7 * rows)
        self._guard(enemies, 6 + 1.7 * rows, 16)
        return self._advance(22)

    def fuel_dump(self, barrels: int, enemies: str) -> Self:
        """Barrels near enough to chain, with guards among them."""
        for index in range(barrels):
            self._stack(BARREL, 8 + 3 * index)
        for index, kind in enumerate(enemies.split()):
            self._posts.append(Post(kind, self._x + 9.5 + 3 * index, 0))
        return self._advance(14 + 3 * barrels)

    def underpass(self, count: int, enemies: str = "") -> Self:
        """Beams to roll under."""
        for index in range(count):
            self._solid(3 + 9 * index, 2.0, 6.5, "beam", bottom=BEAM_CLEARANCE)
        self._guard(enemies, 9 * count + 3, 9 * count + 7)
        return self._advance(9 * count + 10)

    def containers(self, storeys: tuple[int, ...], enemies: str) -> Self:
        """A hill of containers. Its guards stand on the last ones."""
        for index, high in enumerate(storeys):
            for storey in range(high):
                self._solid(3 + 6 * index, 6, 1.7 * (storey + 1), "container", bottom=1.7 * storey)
        for back, kind in enumerate(enemies.split(), 1):
            index = len(storeys) - back
            self._posts.append(Post(kind, self._x + 6 + 6 * index, 1.7 * storeys[index]))
        return self._advance(6 * len(storeys) + 9)

    def stairs(self, steps: int, enemies: str) -> Self:
        """Up to a terrace with crates, to be kicked on those below."""
        for index in range(steps):
            self._solid(2 + 1.5 * index, 1.5, 0.4 * (index + 1), "block")
        edge, top = 2 + 1.5 * steps, 0.4 * steps
        self._solid(edge, 6, top, "block")
        self._stack(CRATE, edge + 4, top)
        self._guard(enemies, edge + 13, edge + 17)
        return self._advance(edge + 20)

    def gantry(self, spans: int, above: str, below: str = "") -> Self:
        """A high road and a low one."""
        self._solid(1, 1.5, 1.2, "block")
        for index in range(spans):
            self._deck(5.5 + 9 * index, 6.5)
        for back, kind in enumerate(above.split(), 1):
            self._posts.append(Post(kind, self._x + 6.5 + 9 * (spans - back), DECK_HEIGHT))
        self._stack(BARREL, 9 * spans)
        self._guard(below, 12, 9 * spans + 3)
        return self._advance(9 * spans + 9)

    def tower(self, sniper: str, below: str = "") -> Self:
        """A lookout who stands by a barrel."""
        self._deck(9, 3.5, 3.4)
        self._stack(BARREL, 9.5, 3.4)
        self._posts.append(Post(sniper, self._x + 11, 3.4))
        self._guard(below, 13, 17)
        return self._advance(20)

    def trench(self, enemies: str) -> Self:
        """A pit between two banks, with barrels at the bottom."""
        self._solid(1, 1.5, 0.9, "block")
        self._solid(2.5, 5, 1.8, "block")
        self._solid(19.5, 4, 1.8, "block")
        self._stack(BARREL, 15)
        self._stack(BARREL, 18)
        self._guard(enemies, 13, 16.5)
        return self._advance(28)

    def barricades(self, enemies: str) -> Self:
        """A guard behind each low wall, with only his head showing. The last has a barrel."""
        kinds = enemies.split()
        for index, kind in enumerate(kinds):
            self._solid(7 + 7 * index, 0.8, 0.95, "block")
            self._posts.append(Post(kind, self._x + 8.8 + 7 * index, 0))
        self._stack(BARREL, 3.2 + 7 * len(kinds))
        return self._advance(10 + 7 * len(kinds))

    def loft(self, enemies: str) -> Self:
        """Crates and a barrel on a deck, to be brought down on those who shelter under it."""
        self._deck(9, 5, 3.0)
        self._stack(BARREL, 9.6, 3.0)
        for offset, high in ((10.8, 2), (11.8, 3), (13.4, 2)):
            self._stack(CRATE, offset, 3.0, high)
        self._guard(enemies, 10.5, 16)
        return self._advance(22)

    def causeway(self, enemies: str) -> Self:
        """A raised lane with no cover but its crates, which slide its whole length when kicked."""
        self._solid(1, 1.5, 0.6, "block")
        self._solid(2.5, 24, 1.2, "block")
        self._solid(26.5, 1.5, 0.6, "block")
        for offset in (6, 8.5, 11):
            self._stack(CRATE, offset, 1.2)
        self._stack(BARREL, 25, 1.2)
        self._guard(enemies, 17, 23.5)
        return self._advance(33)

    def lookout(self, enemy: str) -> Self:
        """One who stands out of a kick's reach, and has to be shot."""
        self._deck(15, 3, 3.0)
        self._posts.append(Post(enemy, self._x + 15.5, 3.0))
        return self._advance(26)

    def storeys(self, low: str, middle: str, high: str) -> Self:
        """Three floors, each with its guards. Steps lead up, and crates wait at the edges."""
        self._solid(1, 2, 1.3, "block")
        for bay in range(4):
            self._deck(5.5 + 5.5 * bay, 5.5)
        self._solid(9, 2, DECK_HEIGHT + 1.3, "block", bottom=DECK_HEIGHT)
        for bay in range(3):
            self._deck(13.5 + 5.5 * bay, 5.5, 2 * DECK_HEIGHT)
        self._stack(CRATE, 14, DECK_HEIGHT)
        self._stack(CRATE, 17, 2 * DECK_HEIGHT)
        self._stack(BARREL, 29, 2 * DECK_HEIGHT)
        self._guard(low, 20, 32)
        for floor, kinds in enumerate((middle, high), 1):
            for index, kind in enumerate(kinds.split()):
                self._posts.append(Post(kind, self._x + 22 + 2.5 * index, floor * DECK_HEIGHT))
        return self._advance(38)

    def climb(self, heights: tuple[float, ...], above: str, below: str = "") -> Self:
        """Walls too high to jump, each on the last. Only a kick off the wall gets up them."""
        for index, top in enumerate(heights):
            self._solid(4 + 7 * index, 7, top, "block")
        end = 4 + 7 * len(heights)
        self._stack(CRATE, end - 5, heights[-1])
        self._guard(above, end - 3, end - 1)
        self._guard(below, end + 7, end + 11)
        return self._advance(end + 15)

    def lane(self, floor: str, enemies: str, width: float = 24.0) -> Self:
        """A stretch pictured as an arena is, with an enemy at each `e`."""
        kinds = iter(enemies.split())
        for offset, mark in self._furnish(floor, width):
            if mark == "e":
                self._posts.append(Post(next(kinds), self._x + offset, 0.0))
        return self._advance(width + 3)

    def _furnish(self, floor: str, width: float) -> list[tuple[float, str]]:
        marks = [(width * (index + 0.5) / len(floor), mark) for index, mark in enumerate(floor)]
        for offset, mark in marks:
            if mark in "cCb":
                self._stack(BARREL if mark == "b" else CRATE, offset, high=1 + (mark == "C"))
            elif mark in "_=":
                self._deck(offset - 2, 4)
                if mark == "=":
                    self._deck(offset + 1, 4, 2 * DECK_HEIGHT)
            elif mark == "#":
                self._solid(offset - 1.25, 2.5, 0.5, "block")
            elif mark == "H":
                self._solid(offset - 0.4, 0.8, 1.9, "steel")
            elif mark == "T":
                self._solid(offset - 3, 6, 5.1, "steel", bottom=4.7)
            elif kind := _MARKS.get(mark):
                speed = _BELT_SPEED * ((mark == ">") - (mark == "<"))
                self._fixtures.append(Fixture(kind, self._x + offset, _WIDTHS[kind], speed))
        return marks

    def arena(self, floor: str, *waves: str, width: float = 26.0) -> Self:
        """`floor` is a picture of it.

        c is a crate, C two, b a barrel, _ a deck, = two decks, # a block, H a steel wall and T a
        steel roof. The fixtures' marks are in `_MARKS`.
        """
        self._furnish(floor, width)
        kinds = tuple(tuple(wave.split()) for wave in waves)
        self._arenas.append(Arena(self._x, self._x + width, kinds))
        return self._advance(width + 6)

    def level(self, number: int, district: District, place: Place, *, boss: bool = False) -> Level:
        return Level(
            number=number,
            district=district,
            left=START,
            right=self._x + 14,
            goal=None if boss else self._x + 4,
            platforms=tuple(self._platforms),
            props=tuple(self._props),
            posts=tuple(sorted(self._posts, key=lambda post: post.x)),
            arenas=tuple(self._arenas),
            cues=tuple(self._cues),
            fixtures=tuple(self._fixtures),
            place=place,
        )

    def pit(self, district: District, place: Place, floor: str, width: float) -> Level:
        """One arena around the start, which never opens."""
        self._x = -width / 2
        level = self.arena(floor, width=width).level(0, district, place, boss=True)
        return replace(level, left=-width / 2 - 1, right=width / 2 + 1)

    def _advance(self, length: float) -> Self:
        self._x += length
        return self

    def _solid(self, at: float, width: float, top: float, look: Look, bottom: float = 0.0) -> None:
        self._platforms.append(Platform(self._x + at, self._x + at + width, bottom, top, look))

    def _deck(self, at: float, width: float, top: float = DECK_HEIGHT) -> None:
        self._solid(at, width, top, "deck", bottom=top - DECK_THICKNESS)

    def _stack(self, kind: PropKind, at: float, z: float = 0.0, high: int = 1) -> None:
        height = PROP_SIZES[kind].height
        self._props += [Placed(kind, self._x + at, z + height * row) for row in range(high)]

    def _guard(self, enemies: str, first: float, last: float) -> None:
        kinds = enemies.split()
        for index, kind in enumerate(kinds):
            x = self._x + first + (last - first) * index / max(1, len(kinds) - 1)
            under = [
                p.top for p in self._platforms if p.left - 0.3 < x < p.right + 0.3 and not p.bottom
            ]
            self._posts.append(Post(kind, x, max(under, default=0.0)))
